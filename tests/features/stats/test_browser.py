"""The profile, the leaderboard and the site's numbers."""

import re
import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.driving import button
from tests.browser.visiting import Member, assert_looks_right, heading, resigned_game, visit

GAMES, WINS = 21, 11


@pytest.fixture(scope="module")
def regulars(website):
    """Two accounts, with the worst of names, who have taken turns to beat each other."""
    both = Member(website, "<b>Ann</b>"), Member(website, "<img src=x>WWWWWWWW")
    games = []
    for number in range(GAMES):
        games.append(resigned_game(both[number % 2], both[1 - number % 2], turns=2))
        make_a_day_older(website, games)
    return *both, games


def make_a_day_older(server, games):
    """Only five games a day between the same two are rated."""
    with closing(sqlite3.connect(server.database)) as database, database:
        older = "UPDATE results SET at = at - 86400 WHERE table_id = ?"
        database.executemany(older, [[game] for game in games])


def tile(page, label):
    return page.locator(".tiles div", has=page.get_by_text(label, exact=True)).locator("dd")


def test_the_profile_shows_the_record_and_pages_through_past_games(new_page, regulars):
    ann, rival, games = regulars
    page = visit(new_page(), "/profile", ann)
    expect(page.locator("h1")).to_have_text(ann.name)
    expect(tile(page, "Games")).to_have_text(str(GAMES))
    expect(tile(page, "Wins")).to_have_text(f"{WINS} 52%")
    expect(page.locator(".bars div", has_text=rival.name)).to_contain_text(f"won {WINS} of {GAMES}")
    chart = re.compile(f"{GAMES} ranked games: first 1662.*last {ann.get('/me')['rating']}")
    expect(page.get_by_role("img", name=chart)).to_be_visible()
    expect(page.locator("img, h1 b")).to_have_count(0)
    assert_looks_right(page)

    links = page.locator(".past-games .review")
    expect(links).to_have_count(20)
    expect(links.first).to_have_attribute("href", f"/review/{games[-1]}")
    page.route("**/games?before=*", lambda route: route.abort(), times=1)
    button(page, "Older").click()
    expect(page.locator("[role=alert]:not(:empty)")).to_contain_text("isn’t answering")
    button(page, "Older").click()
    expect(links).to_have_count(1)
    expect(links).to_have_attribute("href", f"/review/{games[0]}")
    expect(button(page, "Older")).to_be_disabled()
    button(page, "Newer").click()
    expect(links).to_have_count(20)


def test_the_leaderboard_ranks_settled_players_above_provisional_ones(new_page, website, regulars):
    newcomer = Member(website, "Cy")
    resigned_game(newcomer, Member(website, "Di"), turns=2)
    page = visit(new_page(), "/leaderboard")
    settled, provisional = page.locator("tbody").all()
    for regular in regulars[:2]:
        row = settled.get_by_role("row", name=regular.name)
        expect(row).to_contain_text(re.compile(r"^\s*\d+\s"))
    expect(provisional).to_contain_text("Provisional")
    expect(provisional.get_by_role("row", name=newcomer.name)).to_contain_text("1662?")
    expect(page.locator("img")).to_have_count(0)
    assert_looks_right(page)


def test_the_numbers_page_shows_the_servers_count_once_it_answers(new_page, regulars):
    page = new_page()
    page.route("**/api/numbers", lambda route: route.abort(), times=1)
    expect(heading(visit(page, "/numbers"), "This page didn’t load")).to_be_visible()
    with page.expect_response("**/api/numbers") as answer:
        button(page, "Try again").click()
    numbers = answer.value.json()
    assert numbers["games"] >= GAMES
    expect(tile(page, "Games")).to_have_text(f"{numbers['games']:,}")
    assert_looks_right(page)
