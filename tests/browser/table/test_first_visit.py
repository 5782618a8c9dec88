import re

from playwright.sync_api import expect

from tests.browser.driving import (
    await_turn,
    button,
    choose,
    held,
    make,
    open_table,
    radio,
    table_id,
    table_of,
)
from tests.browser.staging import Guest


def test_the_page_can_be_added_to_a_home_screen(new_page):
    page = open_table(new_page())
    manifest = page.request.get(page.locator("[rel=manifest]").get_attribute("href")).json()
    assert (manifest["display"], manifest["start_url"]) == ("standalone", "/")
    apple = page.locator("[rel=apple-touch-icon]").get_attribute("href")
    for icon in [apple, *(icon["src"] for icon in manifest["icons"])]:
        assert page.request.get(icon).headers["content-type"].startswith("image/")


def test_settings_are_remembered_and_rules_apply_from_the_next_game(new_page):
    page = open_table(new_page())
    button(page, "Settings").click()
    page.get_by_label("Sorting").select_option("rank")
    radio(page, "Deck", "Four-colour").check()
    page.get_by_label("Hank’s level").select_option("beginner")
    page.get_by_label("Rules", exact=True).select_option("classic")
    button(page, "Change house rules").click()
    page.get_by_label("Knock limit").fill("5")
    button(page, "Done").click()
    expect(button(page, "Change house rules")).to_have_text("Change (1 set)")

    open_table(page)
    expect(page.locator("html")).to_have_attribute("data-deck", "four-colour")
    assert held(page) == sorted(held(page), key=lambda card: "A23456789TJQK".index(card[0]))
    assert table_of(page)["view"]["rules"]["preset"] == "standard"
    choose(page, "Resign")
    button(page, "Resign").click()
    button(page, "Play again").click()
    expect(page.locator(".count")).to_contain_text("Knock at 5")
    table = await_turn(page)
    assert (table["view"]["rules"]["preset"], table["setup"]["level"]) == ("classic", "beginner")


def test_hanks_level_changes_at_once_unless_a_game_is_under_way(new_page):
    page = open_table(new_page())

    def pick(level):
        page.get_by_role("button", name="change his level").click()
        page.get_by_role("dialog").get_by_role("button", name=level).click()

    pick("Strong")
    expect(button(page, "Strong Hank: change his level")).to_be_visible()
    await_turn(page)
    make(page, "take")
    under_way = table_id(page)
    pick("Expert")
    button(page, "From the next game").click()
    expect(page.locator(".bubble")).to_have_text("From the next game, my level is Expert.")
    page.get_by_role("button", name="change his level").click()
    expect(page.locator(".levels i")).to_have_text(["", "", "This game", "Next game"])
    assert table_id(page) == under_way
    page.get_by_role("button", name="Beginner").click()
    button(page, "New game now").click()
    expect(button(page, "Beginner Hank: change his level")).to_be_visible()
    button(page, "Play").click()
    expect(page.locator(".lists.first")).to_contain_text(re.compile("Strong.*Your turn", re.S))
    page.goto("/guide")
    button(page, "Play").click()
    expect(page.get_by_role("link", name="My games")).to_have_attribute("href", "/?open=menu")


def test_settings_follow_an_account_to_another_device(website, new_page):
    ann = Guest(website, "Ann").signs_up("Roaming Ann")
    here = ann.opens(new_page(), "/")
    button(here, "Settings").click()
    with here.expect_response(lambda answer: answer.request.method == "PATCH"):
        radio(here, "Deck", "Four-colour").check()
    there = ann.opens(new_page(), "/")
    expect(there.locator("html")).to_have_attribute("data-deck", "four-colour")


def test_the_players_own_words_begin_each_cut(new_page):
    page = open_table(new_page())
    page.goto("/fair")
    page.get_by_label("Your words in each cut").fill("Café au lait!")
    button(page, "Save").click()
    expect(page.get_by_label("Your words in each cut")).to_have_value("Cafeaulait")
    open_table(page)
    with page.expect_request("**/moves") as sent:
        choose(page, "New game")
    assert re.fullmatch("ready Cafeaulait[0-9a-f]{32}", sent.value.post_data_json["move"])
