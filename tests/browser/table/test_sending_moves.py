"""A move on its way to the server, and what the status line says meanwhile."""

import re

from playwright.sync_api import expect

from tests.browser.driving import (
    await_confirmation,
    await_turn,
    button,
    buttons_for,
    card,
    card_name,
    choose,
    go_offline,
    held,
    make,
    pile,
    status,
    stock,
    wait_until,
)
from tests.browser.staging import Guest, Match, Relay, to_discard, to_draw, won_by


def through_relay(match, page):
    relay = Relay(page)
    relay.await_socket(match.shown_on(page))
    return relay


def watch_posts(page):
    posts = []
    page.on("request", lambda sent: sent.url.endswith("/moves") and posts.append(sent.url))
    return posts


def worst_card(match):
    after = match.table()["hand"]["after"]
    return max(after, key=after.get)


def discard(page, thrown):
    for target in buttons_for(page, f"discard {thrown}"):
        target.click()


def history(match):
    return [move for _, move in match.table()["view"]["history"]]


def cuts_taken(page):
    notes = page.evaluate("JSON.parse(localStorage['ginrummy.deals']).value")
    return [each["hand"] for each in notes if each["cutTaken"]]


def test_moves_go_over_the_socket_and_only_a_cut_asks_for_an_answer(website, new_page):
    match, page = Match(website, rules={"target": 500}).deal_until(won_by(0)), new_page()
    relay, posts = through_relay(match, page), watch_posts(page)
    make(page, "ready")
    assert cuts_taken(page) == [2]
    match.rival_plays("ready")
    if match.table()["view"]["turn"] == 1:
        match.rival_plays("pass")
    expect(button(page, "Take")).to_be_visible()
    make(page, "take")
    make(page, f"discard {worst_card(match)}")
    assert [move.get("ack") for move in relay.moves] == [True, None, None]
    assert posts == []


def test_a_move_shows_at_once_is_marked_when_slow_and_is_taken_back_if_refused(website, new_page):
    match, page = Match(website).deal_until(to_draw), new_page()
    relay, view = through_relay(match, page), match.table()["view"]
    relay.on_move = lambda move: None
    page.route("**/moves", lambda route: route.abort())
    before, top = held(page), view["discards"][-1]

    pile(page).click()
    expect(card(page, top)).to_contain_class("unconfirmed")
    assert [each for each in held(page) if each != top] == before
    expect(status(page)).to_contain_text("Your move is waiting")
    relay.refuse(relay.moves[-1], "illegal", "Not that one.")
    expect(status(page)).to_have_text("Not that one.")
    assert held(page) == before
    expect(pile(page)).to_have_accessible_name(f"Discard pile, {card_name(top)}")
    noted = page.evaluate("JSON.parse(localStorage['ginrummy.deals']).value.at(-1)")
    assert noted["history"] == view["history"]
    assert list(noted["held"].values()) == [view["cards"]]

    stock(page).click()
    expect(page.locator(".hand .back")).to_be_visible()
    expect(stock(page)).to_have_accessible_name(f"Stock, {view['stock'] - 1} left")
    relay.forward(relay.moves[-1])
    await_confirmation(page)
    expect(card(page, match.table()["view"]["drawn"])).to_be_visible()
    expect(page.locator(".hand .back")).to_have_count(0)


def test_a_move_made_offline_waits_and_is_sent_unless_the_table_has_moved_on(website, new_page):
    page = new_page()
    for has_moved_on in (False, True):
        match = Match(website, move_seconds=600).deal_until(to_discard)
        thrown = worst_card(match)
        match.shown_on(page).context.set_offline(True)
        discard(page, thrown)
        expect(pile(page)).to_have_accessible_name(f"Discard pile, {card_name(thrown)}")
        expect(status(page)).to_contain_text("Your move is waiting to be sent.")
        expect(page.get_by_role("timer")).to_contain_text("Your time")
        if has_moved_on:
            match.rival_plays("resign")
        page.context.set_offline(False)
        expect(status(page)).to_contain_text(
            "Your move wasn’t played" if has_moved_on else "Bob’s turn."
        )
        assert (history(match)[-1] != f"discard {thrown}") == has_moved_on


def test_a_move_that_is_waiting_to_be_sent_outlasts_a_reload(website, new_page):
    match, page = Match(website).deal_until(to_discard), new_page()
    relay, thrown = through_relay(match, page), worst_card(match)
    relay.on_move = lambda move: None
    page.route("**/moves", lambda route: route.abort())
    discard(page, thrown)
    expect(status(page)).to_contain_text("Your move is waiting to be sent.")
    page.goto("about:blank")
    assert history(match)[-1] != f"discard {thrown}"

    relay.on_move = relay.forward
    page.unroute("**/moves")
    expect(status(match.shown_on(page))).to_contain_text("You discarded")
    await_confirmation(page)
    assert history(match)[-1] == f"discard {thrown}"


def test_the_clock_ignores_the_wall_clock_and_is_fetched_again_after_sleep(website, new_page):
    match = Match(website, move_seconds=600).deal_until(to_draw)
    page = match.shown_on(new_page())
    timer, fetches = page.get_by_role("timer"), []
    page.route(f"**/api/tables/{match.id}", lambda route: fetches.append(route))
    with page.expect_request(f"**/api/tables/{match.id}"):
        page.evaluate("{ const now = Date.now; Date.now = () => now() + 3600_000 }; null")
    assert re.search(r"Your time\s+(9|10):\d\d", timer.inner_text())

    table = match.table()
    table["clock"]["left"][0] = 200
    button(page, "Chat").click()
    fetches[0].fulfill(json=table)
    expect(timer).to_have_text(re.compile(r"Your time\s+3:\d\d"))


def test_an_error_about_the_connection_goes_when_the_connection_is_back(website, new_page):
    page = new_page()
    page.clock.install()
    choose(Match(website).deal_until(to_draw).shown_on(page), "Resign")  # which fetches the menus
    go_offline(page)
    expect(status(page)).to_contain_text("Reconnecting…")
    button(page, "Resign").click()
    expect(page.get_by_text("isn’t answering").first).to_be_visible()
    page.evaluate("{ const now = performance.now(); performance.now = () => now }; null")
    page.context.set_offline(False)
    expect(page.get_by_text("isn’t answering")).to_have_count(0)


def test_a_refusal_gives_way_to_the_turn(website, new_page):
    page = new_page()
    page.clock.install()
    Match(website).deal_until(to_discard).shown_on(page)
    stock(page).click(force=True)
    expect(status(page)).to_have_text("You have drawn. Now discard.")
    page.clock.run_for(5000)
    expect(status(page)).to_contain_text("Your turn")


def test_what_the_socket_has_shown_can_be_acted_on_before_the_request_is_answered(
    website, new_page
):
    page, unanswered = new_page(), []
    relay = Relay(page)
    relay.await_socket(Guest(website, "Ann").opens(page, "/"))
    await_turn(page)
    make(page, "take")
    page.route("**/moves", lambda route: unanswered.append(route.fetch()), times=2)
    button(page, "Undo").click()
    expect(button(page, "Pass")).to_be_visible()
    choose(page, "Resign")
    button(page, "Resign").click()
    wait_until(page, lambda: len(unanswered) == 2)
    button(page, "Play again").click()
    expect(button(page, "Pass")).to_be_visible()
