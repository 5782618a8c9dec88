"""Wherever players are on the site, they are told which of their games need them."""

import re

from playwright.sync_api import expect

from tests.browser.driving import (
    button,
    choose,
    notices,
    table_id,
)
from tests.browser.looks import axe_violations
from tests.browser.staging import PRIVATE, Guest, Match, to_draw
from tests.browser.visiting import heading, resigned_game, visit
from tests.support.server import Server
from tests.support.waiting import until

_RECORD_NOTES = """
window.pitches = [];
OscillatorNode.prototype.start = function () { pitches.push(this.frequency.value) };
OscillatorNode.prototype.stop = () => {};
"""


def sockets_of(page):
    opened = []
    page.on("websocket", lambda socket: opened.append(socket))
    return opened


def is_called_from_the_guide(page, ann, bob):
    older, _newer = (ann.post("/tables", **PRIVATE)["id"] for _ in "ab")
    sockets = sockets_of(page)
    page.add_init_script(_RECORD_NOTES)
    with page.expect_websocket() as opening:
        visit(page, "/guide", ann)
    page.get_by_role("heading", level=1).click()
    assert opening.value.url.partition("?")[0].endswith("/api/me/socket")

    bob.post(f"/tables/{older}/join")
    expect(notices(page)).to_contain_text("Your table is ready Bob has the other seat.")
    expect(page).to_have_title(re.compile(r"^Your table is ready \(1\) · "))
    expect(button(page, "Play")).to_have_accessible_description("1 game is waiting for you")
    assert page.evaluate("pitches") == [784, 988, 784, 988]
    assert len(sockets) == 1
    assert axe_violations(page) == []

    page.goto("/nowhere")
    button(page, "Go to the table").click()
    assert table_id(page) == older
    bob.post(f"/tables/{older}/moves", version=1, move="ready")
    expect(page.locator(".hand button")).to_have_count(10)
    expect(notices(page)).to_have_count(0)


def test_a_player_who_waits_at_two_tables_and_reads_the_guide_is_called_to_the_older(
    website, new_page
):
    page = new_page(settings={"sound": True})
    is_called_from_the_guide(page, Guest(website, "Ann"), Guest(website, "Bob"))


def test_on_postgresql_the_call_comes_through_another_process(new_page, postgres, tmp_path):
    database = postgres.new_database()
    first, second = (Server(tmp_path / name, database=database) for name in "ab")
    with first, second:
        page = new_page(first.url, settings={"sound": True})
        is_called_from_the_guide(page, Guest(first, "Ann"), Guest(second, "Bob"))


def test_a_visitor_has_no_socket_and_a_player_at_an_invitation_has_one(website, new_page):
    page, bob = new_page(), Guest(website, "Bob")
    invitation, sockets = f"/t/{bob.post('/tables', **PRIVATE)['id']}", sockets_of(page)
    with page.expect_event("requestfinished", lambda request: request.url.endswith("/api/site")):
        page.goto("/guide")
    # Time to act on that answer. An idle callback would not do, since it need never come.
    page.evaluate("fetch('/healthz').then((answer) => answer.text())")
    page.goto(invitation)
    expect(button(page, "Sit down")).to_be_visible()
    assert sockets == page.context.cookies() == []

    match = Match(website, move_seconds=600).deal_until(to_draw)
    match.you.opens(page, invitation)
    expect(notices(page)).to_contain_text(re.compile(r"clock is running.*\d+:\d\d left", re.S))
    before = notices(page).locator(".time").inner_text()
    expect(notices(page).locator(".time")).not_to_have_text(before)
    assert len(sockets) == 1


def test_a_pending_rematch_names_the_opponent_and_calls_when_it_is_accepted(website, new_page):
    ann, bob = Guest(website, "Ann"), Guest(website, "Bob")
    game = resigned_game(ann, bob, "/tables", **PRIVATE)
    page = ann.opens(new_page(), f"/t/{game}")
    button(page, "Play again").click()
    expect(button(page, "Play again")).to_be_disabled()
    choose(page, "New game")
    expect(page.locator(".hand")).to_be_visible()
    choose(page, "Waiting for Bob")
    expect(heading(page, "Waiting for Bob")).to_be_visible()
    expect(button(page, "Invite players")).to_have_count(0)
    button(page, "Play Hank meanwhile").click()
    expect(page.locator(".hand")).to_be_visible()

    rematch = bob.post(f"/tables/{game}/rematch")["id"]
    expect(notices(page)).to_contain_text("Your rematch is ready")
    expect(button(page, "Play")).to_have_accessible_description("1 game is waiting for you")
    label_off_centre = button(page, "Play").evaluate(
        """(button) => {
          const label = document.createRange();
          label.selectNode([...button.childNodes].find((node) => node.data === "Play"));
          const middle = (box) => box.y + box.height / 2;
          return middle(label.getBoundingClientRect()) - middle(button.getBoundingClientRect());
        }"""
    )
    assert abs(label_off_centre) < 2
    page.goto("about:blank")
    bob.post(f"/tables/{rematch}/moves", version=1, move="resign")
    page.goto("/guide")
    expect(notices(page)).to_contain_text("A game with Bob was called off")
    button(page, "Dismiss").click()
    expect(notices(page)).to_have_count(0)


def test_an_offer_of_a_rematch_is_told_on_any_page_and_stays_in_the_menu(website, new_page):
    ann, bob = Guest(website, "Ann"), Guest(website, "Bob")
    game = resigned_game(ann, bob, "/tables", **PRIVATE)
    ann.get(f"/tables/{game}")
    page = visit(new_page(), "/guide", ann)
    rematch = bob.post(f"/tables/{game}/rematch")["id"]
    expect(notices(page)).to_contain_text("Play again? Bob would like to play again.")
    button(page, "Dismiss").click()

    ann.opens(page, "/")
    choose(page, "Play again?")
    button(page, "Play again").click()
    page.wait_for_url(f"**/t/{rematch}")


def test_endings_are_told_until_they_are_seen_or_dismissed(website, new_page):
    ann, bob = Guest(website, "Ann"), Guest(website, "Bob")
    games = [resigned_game(ann, bob, "/tables", **PRIVATE) for _ in range(6)]
    page = visit(new_page(), "/guide", ann)
    expect(notices(page)).to_have_count(2)
    expect(notices(page).first).to_contain_text("You won against Bob They resigned.")
    expect(notices(page).last).to_contain_text("4 more games have ended.")
    button(page, "See the game").first.click()
    assert table_id(page) == games[-1]
    button(page, "Dismiss all").click()
    until(lambda: ann.get("/me/tables")["ended"] == [])


def test_an_ending_on_screen_counts_as_seen_only_once_the_page_is_in_sight(website, new_page):
    match = Match(website).deal_until(to_draw)
    page = match.shown_on(new_page())
    expect(page.locator(".hand")).to_be_visible()
    page.evaluate("Object.defineProperty(document, 'hidden', {value: true, configurable: true})")
    match.rival.post(f"/tables/{match.id}/moves", version=0, move="resign")
    expect(page.locator(".tally")).to_be_visible()
    assert len(match.you.get("/me/tables")["ended"]) == 1
    with page.expect_response(f"**/api/tables/{match.id}"):
        page.evaluate(
            "delete document.hidden; document.dispatchEvent(new Event('visibilitychange'))"
        )
    assert match.you.get("/me/tables")["ended"] == []
