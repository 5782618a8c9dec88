"""A page that the browser translates says what it would have said, in the other language."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.driving import await_turn, button, make, status
from tests.browser.staging import Guest, Match, to_draw
from tests.browser.visiting import Member, visit

_SCRIPT = Path(__file__).with_name("translator.js").read_text()


@pytest.fixture(params=["chrome", "firefox"])
def translated(request, new_page):
    page = new_page()
    page.add_init_script(f"{{ const translateAs = {request.param!r}; {_SCRIPT} }}")
    return page


def named(name):
    return re.compile(re.escape(name), re.IGNORECASE)


def words(locator):
    return "".join("".join(locator.all_text_contents()).upper().split())


def test_the_table_keeps_up_and_names_and_cards_are_left_alone(website, new_page, translated):
    match = Match(website, move_seconds=600).deal_until(to_draw)
    page, plain = match.shown_on(translated), match.shown_on(new_page())
    expect(status(page)).to_contain_text("DRAW")
    clock = page.get_by_role("timer")
    expect(clock).not_to_have_text(clock.text_content())

    before = words(page.locator(".status p, .count, .piles"))
    plain.get_by_role("button", name=re.compile("^Stock")).click()
    for each in (page, plain):
        expect(each.locator(".hand button")).to_have_count(11)
    make(plain, await_turn(plain)["view"]["legal"][0])
    expect(status(page)).to_have_text(named(status(plain).inner_text()))
    after = words(page.locator(".status p, .count, .piles"))
    assert before != after == words(plain.locator(".status p, .count, .piles"))

    expect(page.locator(".score")).to_contain_text(re.compile("YOU.*Bob", re.DOTALL))
    assert page.locator(".deck").evaluate("deck => deck.parentElement.translate") is False
    button(page, "Settings").click()
    page.get_by_role("radio", name=named("Large print")).check()
    button(page, "Close").click()
    match.rival_plays("resign")
    expect(page.locator(".tally")).to_contain_text("RESIGNED")


def test_the_other_pages_keep_up(website, translated):
    page, cy = translated, Member(website, "Cy")
    event = cy.post("/events", name="Spring cup", format="swiss")["id"]
    visit(page, f"/e/{event}", cy)
    for count, name in enumerate(["Ann", "Bob"], 1):
        Guest(website, name).post(f"/events/{event}/join")
        expect(page.locator("main")).to_contain_text(re.compile(f"{count} PLAYER"))
        expect(page.locator("main")).to_contain_text(name)

    match = Match(website, private=False).deal_until(to_draw)
    visit(page, f"/w/{match.id}")
    expect(page.locator("main")).to_contain_text("IT’S ANN’S TURN")
    match.rival_plays("resign")
    expect(page.locator("main")).to_contain_text("RESIGNED")
    expect(page.locator("main")).not_to_contain_text("IT’S ANN’S TURN")
