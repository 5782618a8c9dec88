"""Reloads, restarts and bad connections all end on the same turn."""

from playwright.sync_api import expect

from ginrummy.engine.moves import DRAW
from ginrummy.store.connect import connect, locate
from tests.browser.driving import (
    await_turn,
    button,
    held,
    make,
    open_table,
    simple_move,
    status,
    table_id,
)
from tests.browser.staging import Match, first_offer, to_discard, to_draw, won_by
from tests.support.backups import back_up, restore
from tests.support.server import Server

PHASES = {
    "the first up-card": (first_offer, 100),
    "two passes": (lambda view: view.legal == (DRAW,), 100),
    "to draw": (to_draw, 100),
    "to discard": (to_discard, 100),
    "the opponent's turn": (lambda view: view.turn == 1 and len(view.history) > 3, 100),
    "the showdown": (won_by(1, high=50), 100),
    "the last showdown": (won_by(1), 1),
}


def seen(page):
    """The table as a screen reader has it, less what changes by the second."""
    parts = ".score, .piles, .count, .hand, .shown, .sum > p, .workings, .actions"
    expect(page.locator(".actions")).to_be_visible()
    return [part.aria_snapshot() for part in page.locator(parts).all()]


def test_a_reload_changes_nothing_in_any_phase(website, new_page):
    page = new_page()
    for phase, (wanted, target) in PHASES.items():
        match = Match(website, rules={"target": target}).deal_until(wanted)
        before, version = seen(match.shown_on(page)), match.table()["version"]
        page.reload()
        assert (seen(page), match.table()["version"]) == (before, version), phase
    page.goto("/")
    assert seen(page) == before


def test_a_restarted_browser_lands_on_the_same_turn(new_page, tmp_path):
    page = open_table(new_page(profile=tmp_path))
    await_turn(page)
    make(page, "take")
    await_turn(page)
    before, table = seen(page), table_id(page)
    page.context.close()

    page = open_table(new_page(profile=tmp_path))
    assert (seen(page), table_id(page)) == (before, table)


def test_play_goes_on_after_the_server_is_killed_and_after_a_restore(new_page, tmp_path):
    with Server(tmp_path) as server:
        page = open_table(new_page(server.url))
        first, dealt, engine = await_turn(page), held(page), connect(locate(server.database))
        back_up(engine, tmp_path / "gin.backup")
        make(page, "take")
        table, before = await_turn(page), held(page)
        engine.dispose()
        server.kill()
        expect(status(page)).to_contain_text("Reconnecting")
        server.start()
        expect(status(page)).to_contain_text("Your turn")
        assert held(page) == before
        make(page, simple_move(table))
        assert await_turn(page)["version"] > table["version"]

        server.stop()
        restore(engine, tmp_path / "gin.backup")
        engine.dispose()
        server.start()
        expect(button(page, "Pass")).to_be_visible()
        assert (await_turn(page)["version"], sorted(held(page))) == (
            first["version"],
            sorted(dealt),
        )


def test_two_tabs_keep_in_step(website, new_page):
    match = Match(website).deal_until(to_draw)
    one = match.shown_on(new_page())
    other = match.shown_on(one.context.new_page())
    make(other, "draw")
    expect(one.locator(".hand button")).to_have_count(11)
    make(one, match.table()["view"]["legal"][0])
    expect(status(other)).to_contain_text("You discarded")
    assert held(one) == held(other)


def test_a_game_put_aside_is_found_in_the_menu(new_page):
    page = open_table(new_page())
    await_turn(page)
    make(page, "take")
    await_turn(page)
    first, cards = table_id(page), held(page)
    button(page, "Play").click()
    button(page, "New game").click()
    button(page, "Put it aside").click()
    expect(page.locator(".hand button")).to_have_count(10)
    assert table_id(page) != first
    button(page, "Play").click()
    page.get_by_role("button", name="Your turn").click()
    expect(page.locator(".hand button")).to_have_count(11)
    assert (table_id(page), held(page)) == (first, cards)
