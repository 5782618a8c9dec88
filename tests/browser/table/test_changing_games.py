"""Going from one game to another: the menu, the way back, and leaving a game."""

import re

from playwright.sync_api import expect

from tests.browser.driving import (
    await_turn,
    button,
    choose,
    held,
    make,
    stock,
    table_of,
)
from tests.browser.staging import PRIVATE, Guest, Match, to_draw
from tests.support.damage import add_unreadable_move


def test_a_player_returns_to_the_game_that_they_were_in(website, new_page):
    match = Match(website).deal_until(to_draw)
    page = match.you.opens(new_page(), "/?tutorial")
    choose(page, "New game")
    expect(button(page, "Hint")).to_be_visible()
    await_turn(page)
    make(page, "take")
    hanks, cards = await_turn(page)["id"], held(page)
    match.you.post("/tables", opponent="bot")

    for game in (hanks, match.id):
        match.you.opens(page, f"/t/{game}")
        page.goto("/?tutorial")
        lesson = table_of(page)
        match.you.post(f"/tables/{lesson['id']}/moves", version=lesson["version"], move="pass")
        button(page, "Play a real game").click()
        page.wait_for_url(f"**/t/{game}")

    match.you.opens(page, f"/t/{match.you.post('/tables', **PRIVATE)['id']}")
    button(page, "Play Hank meanwhile").click()
    page.wait_for_url(f"**/t/{hanks}")
    await_turn(page)
    assert held(page) == cards


def test_hank_deals_by_the_settings_wherever_they_were_changed(website, new_page):
    ann = Guest(website, "Ann")
    casual = ann.post("/tables", opponent="bot")["id"]
    waiting = ann.post("/tables", **PRIVATE)["id"]
    page = ann.opens(new_page(settings={"level": "beginner"}), f"/t/{waiting}")
    button(page, "Close the table").click()
    expect(page.get_by_role("region", name="Opponent")).to_contain_text("Beginner")

    ann.opens(page, f"/t/{casual}")
    expect(page.locator(".hand")).to_be_visible()
    choose(page, "Resign")
    button(page, "Resign").click()
    button(page, "Play again").click()
    page.wait_for_url(lambda url: casual not in url)
    assert table_of(page)["setup"]["level"] == "beginner"


def test_a_damaged_game_says_so_and_can_be_left_behind(website, new_page):
    match = Match(website).deal_until(to_draw)
    page = match.you.opens(new_page(), f"/t/{match.id}")
    await_turn(page)
    add_unreadable_move(website, match.id)
    stock(page).click()
    expect(page.get_by_text("the site’s copy of it is damaged")).to_be_visible()
    button(page, "Play another game").click()
    expect(button(page, "Hint")).to_be_visible()
    button(page, "Play").click()
    page.get_by_role("button", name=re.compile("Bob.*Damaged", re.S)).click()
    with page.expect_response("**/dismiss"):
        button(page, "Remove it").click()
    assert "damaged" not in match.you.get("/me/tables")
