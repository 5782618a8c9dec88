"""Finding an opponent: by a table's name, in the list, by "Play anyone", and ranked."""

import re

from playwright.sync_api import expect

from tests.browser.driving import (
    button,
    choose,
    expect_opponent,
    host,
    open_table,
    panel,
    table_id,
    take_a_turn_each,
)
from tests.browser.looks import axe_violations, layout_faults
from tests.browser.staging import PRIVATE, Guest, Match, status_of, to_draw
from tests.browser.visiting import Member, resigned_game
from tests.support.server import Server


def test_a_private_table_is_joined_by_its_name_however_it_is_typed(new_page):
    ann, bob = new_page(), new_page()
    host(ann, "Ann", private=True)
    name = ann.locator(".table-name b").inner_text()
    choose(open_table(bob), "Join private")
    bob.get_by_label("Table name").fill("no such table")
    button(bob, "Join").click()
    expect(bob.get_by_role("alert")).to_contain_text("No table called")
    bob.get_by_label("Table name").fill(f" {name.upper()} ")
    button(bob, "Join").click()
    expect_opponent(bob, "Ann")


def test_a_host_who_plays_hank_meanwhile_is_found_in_the_list_and_notified(new_page):
    ann, bob = new_page(), new_page()
    button(open_table(bob), "Play").click()
    host(ann, "Listed Ann", private=False)
    waiting = table_id(ann)
    button(ann, "Play Hank meanwhile").click()
    expect_opponent(ann, "Hank")
    ann.reload()
    button(ann, "Play").click()
    expect(ann.get_by_role("button", name="Waiting for a player")).to_be_visible()
    button(ann, "Close").click()

    listed = bob.get_by_role("button", name="Listed Ann")
    expect(listed).to_contain_text("Standard to 100 · 60 s a move")
    expect(bob.get_by_role("heading", name="Public tables")).to_contain_text("people online")
    expect(button(bob, "Play anyone")).to_contain_text(re.compile(r"\d tables? open"))
    listed.click()
    expect(ann).to_have_title(re.compile("^Your table is ready"))
    button(ann, "Go to the table").click()
    expect_opponent(bob, "Listed Ann")
    assert table_id(ann) == table_id(bob) == waiting
    expect(ann.get_by_role("timer")).to_be_visible()


def test_play_anyone_opens_a_table_or_takes_the_one_that_waits(website, new_page):
    clearer = Guest(website, "Clearer")
    for left_over in clearer.get("/lobby")["tables"]:
        clearer.post(f"/tables/{left_over['id']}/join")
    ann, bob = (Guest(website, name).opens(new_page(), "/") for name in ("Ann", "Bob"))
    choose(ann, "Play anyone")
    expect(ann.get_by_role("heading", name="Waiting for a player")).to_be_visible()
    choose(bob, "Play anyone")
    expect_opponent(ann, "Bob")
    expect_opponent(bob, "Ann")


def test_a_ranked_wait_can_be_cancelled_and_a_ranked_game_moves_the_rating(website, new_page):
    ann, bob = (Guest(website, name).signs_up(name) for name in ("Ranked Ann", "Ranked Bob"))
    page = ann.opens(new_page(), "/?ranked")
    button(page, "Cancel").click()
    expect_opponent(page, "Hank")
    choose(page, "Ranked")
    expect(page.get_by_role("heading", name="Waiting for an opponent")).to_be_visible()
    other = bob.opens(new_page(), "/?ranked")
    expect_opponent(page, "Ranked Bob here")
    take_a_turn_each(page, other)
    choose(other, "Resign")
    button(other, "Resign").click()
    expect(page.locator(".tally")).to_contain_text("Your rating: 1500 to 1662 (+162)")
    expect(other.locator(".tally")).to_contain_text("Your rating: 1500 to 1338 (−162)")


def has_cut(player, table):
    table = player.get(f"/tables/{table}")
    return table["players"][table["view"]["seat"]]["ready"]


def test_play_anyone_shows_unusual_terms_first_and_leaving_frees_the_seat(new_page, tmp_path):
    with Server(tmp_path) as server:
        ann, bob = Guest(server, "Ann"), Guest(server, "Bob")
        page = ann.opens(new_page(server.url), "/")
        table = bob.post("/tables", opponent="person", rules={"knock_limit": 5})["id"]
        host, passer_by = bob.opens(new_page(server.url), f"/t/{table}"), new_page(server.url)
        choose(Guest(server, "Cy").opens(passer_by, "/"), "Play anyone")
        expect(panel(host)).to_contain_text("If Cy isn’t ready in time, you go on waiting")
        expect(panel(passer_by)).to_contain_text("you give up the seat")
        button(passer_by, "Leave").click()
        expect(passer_by.get_by_role("region", name="Opponent")).to_contain_text("Hank")
        expect(button(host, "Invite players")).to_be_visible()

        choose(page, "Play anyone")
        expect(panel(page)).to_contain_text(re.compile(r"Knock limit\s*5"))
        expect(panel(host)).to_contain_text("If Ann isn’t ready in time")
        page.reload()
        expect(button(page, "Deal")).to_be_visible()
        assert axe_violations(page) + layout_faults(page) == []
        assert not has_cut(ann, table)
        button(page, "Deal").click()
        expect(page.locator(".count")).to_contain_text("Knock at 5")


def test_a_rating_that_stays_is_explained_before_the_game_and_after(new_page, tmp_path):
    with Server(tmp_path, "--no-rate-limits") as server:
        ann, bob = Member(server, "Ann"), Member(server, "Bob")
        *_, last = (resigned_game(ann, bob) for _ in range(5))
        page = ann.opens(new_page(server.url), f"/t/{last}")
        expect(page.locator(".standing")).to_contain_text("stays at 1500: the game ended before")

        table = bob.post("/ranked")["id"]
        button(page, "Play again").click()
        expect(panel(page)).to_contain_text("This game won’t change your rating")
        assert not has_cut(ann, table)
        bob.post(f"/tables/{table}/moves", version=1, move="ready")
        button(page, "Deal").click()
        expect(page.locator(".hand")).to_be_visible()
        bob.post(f"/tables/{table}/moves", version=1, move="resign")
        expect(page.locator(".standing")).to_contain_text("Your rating stays as it is")


def test_the_menu_has_every_game_and_every_public_table(new_page, tmp_path):
    with Server(tmp_path, "--no-rate-limits") as server:
        match = Match(server, move_seconds=600).deal_until(to_draw)
        ann, bob = match.you, match.rival
        for _ in range(30):
            ann.post("/tables", opponent="bot")
        for _ in range(7):
            ann.post("/tables", **PRIVATE)
        for _ in range(299):
            bob.post("/tables", opponent="person")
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


def test_resigning_a_ranked_game_at_once_says_whose_rating_changes(website, new_page):
    ann, bob = (Guest(website, name).signs_up(f"Hasty {name}") for name in ("Ann", "Bob"))
    page = ann.opens(new_page(), "/?ranked")
    bob.post(f"/tables/{bob.post('/ranked')['id']}/moves", version=1, move="ready")
    expect(page.locator(".hand")).to_be_visible()
    choose(page, "Resign")
    expect(page.get_by_role("dialog")).to_contain_text("Theirs stays as it is")
