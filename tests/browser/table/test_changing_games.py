"""Going from one game to another: the menu, the way back, and leaving a game."""

import re

import httpx
from playwright.sync_api import expect

from tests.browser.driving import (
    await_turn,
    button,
    choose,
    held,
    make,
    stock,
    table_id,
    table_of,
)
from tests.browser.staging import PRIVATE, Guest, Match, status_of, to_draw
from tests.support.damage import add_unreadable_move
from tests.support.server import Server


def test_the_menu_has_every_game_and_every_public_table(new_page, tmp_path):
    with Server(tmp_path, "--no-rate-limits") as server:
        match = Match(server, move_seconds=600).deal_until(to_draw)
        ann, bob = match.you, match.rival
        for _ in range(30):
            ann.post("/tables", opponent="bot")
        for _ in range(7):
            ann.post("/tables", **PRIVATE)
        with httpx.Client(trust_env=False, headers={"Authorization": f"Bearer {bob.token}"}) as web:
            for _ in range(299):
                web.post(f"{server.url}/api/tables", json={"opponent": "person"}).raise_for_status()
        house = bob.post("/tables", opponent="person", rules={"knock_limit": 5})["id"]
        own = ann.post("/tables", opponent="person", rules={"gin_bonus": 31})["id"]

        page = ann.opens(new_page(server.url), f"/t/{own}")
        expect(page.locator(".terms")).to_contain_text(re.compile(r"Gin bonus\s*31"))
        button(page, "Play").click()
        mine, public = (page.locator(".lists ul").nth(n).get_by_role("button") for n in (0, 1))
        expect(mine.first).to_have_text(re.compile(r"Bob.*0 to 0 · \d+:\d\d left.*Your turn", re.S))
        button(page, "Show 4 more games").click()
        expect(mine).to_have_count(1 + 7 + 1)
        expect(public).to_have_count(301)
        expect(public.first).to_contain_text("Yours")
        public.last.click()
        expect(button(page, "Sit down")).to_be_visible()
        assert (table_id(page), status_of(ann, house)) == (house, "waiting")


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


def test_resigning_a_ranked_game_at_once_says_whose_rating_changes(website, new_page):
    ann, bob = (Guest(website, name).signs_up(f"Hasty {name}") for name in ("Ann", "Bob"))
    page = ann.opens(new_page(), "/?ranked")
    bob.post(f"/tables/{bob.post('/ranked')['id']}/moves", version=1, move="ready")
    expect(page.locator(".hand")).to_be_visible()
    choose(page, "Resign")
    expect(page.get_by_role("dialog")).to_contain_text("Theirs stays as it is")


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
