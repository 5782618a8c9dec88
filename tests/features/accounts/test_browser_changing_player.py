"""Signing in and out, recovering, and continuing elsewhere leave the right games and settings."""

import sqlite3
from contextlib import closing

from playwright.sync_api import expect

from tests.browser.driving import button, choose, open_table, status, table_id, table_of, wait_until
from tests.browser.staging import Guest
from tests.browser.visiting import (
    PASSWORD,
    Member,
    api,
    heading,
    link,
    resigned_game,
    submit,
    unused,
    visit,
)
from tests.support.server import Server

_STORED = "Object.fromEntries(Object.entries(localStorage))"


def sign_in(page, member, password=PASSWORD):
    submit(page, "Sign in", {"Name": member.name, "Password": password})


def game_with_bob(server, player, **terms):
    table = player.post("/tables", opponent="person", private=True, **terms)["id"]
    bob = Guest(server, "Bob")
    bob.post(f"/tables/{table}/join")
    for each in (player, bob):
        each.post(f"/tables/{table}/moves", version=1, move="ready")
    return table


def test_a_new_device_gets_the_accounts_game_and_level_and_keeps_nothing_after(website, new_page):
    ann = Member(website, "Ann")
    chosen = {"speed": "instant", "level": "strong", "cutWords": "AnnsWords"}
    visit(new_page(settings=chosen), "/account", ann).wait_for_function(
        "() => localStorage['ginrummy.settings-pending']?.includes('{}')"
    )
    game = game_with_bob(website, ann, move_seconds=600)
    ann.post("/tables", opponent="bot")

    page = visit(open_table(new_page()), "/account?next=/")
    expect(heading(page, "Sign in")).to_be_visible()
    expect(page.get_by_role("checkbox")).to_have_count(0)
    sign_in(page, ann)
    assert table_id(page) == game
    choose(page, "New game")
    button(page, "Leave").click()
    expect(page.get_by_role("region", name="Opponent")).to_contain_text("Hank")
    hank = table_of(page)
    assert hank["setup"]["level"] == "strong"

    visit(page, "/account")
    expect(page.locator("#sign-out")).to_contain_text("The game against Bob has a clock")
    traces = ["AnnsWords", "strong", game, hank["id"], ann.get("/me")["player"]["id"]]
    assert all(trace in str(page.evaluate(_STORED)) for trace in traces)
    button(page, "Sign out").click()
    expect(page.locator(".confirmation")).to_have_text("You are signed out.")
    assert not any(trace in str(page.evaluate(_STORED)) for trace in traces)
    assert table_of(open_table(page))["setup"]["level"] == "casual"


def test_recovery_brings_a_guests_games_and_signs_out_the_other_devices(website, new_page):
    ann, guest = Member(website, "Ann"), Guest(website, "Visitor")
    own, brought = game_with_bob(website, ann), game_with_bob(website, guest)
    at_table, in_guide = ann.opens(new_page(), f"/t/{own}"), visit(new_page(), "/profile", ann)

    page = visit(new_page(), "/account?forgot", guest)
    expect(page.get_by_label("Bring along 1 game")).to_be_checked()
    entries = {"Name": ann.name, "Recovery code": ann.recovery_code, "New password": "a better one"}
    submit(page, "Set my new password", entries)
    first = page.locator("code").text_content()
    assert {row["id"] for row in page.request.get("/api/me/tables").json()["tables"]} == {
        own,
        brought,
    }
    page.reload()
    expect(page.get_by_text("can’t be shown again")).to_be_visible()
    submit(page, "Show a new code", {"Your password": "a better one"})
    assert page.locator("code").text_content() != first

    for device in (at_table, in_guide):
        expect(device.get_by_text("You were signed out")).to_be_visible()
        device.reload()
        expect(device.get_by_text("You were signed out")).to_be_visible()
    link(at_table, "Sign in").click()
    sign_in(at_table, ann, "a better one")
    assert table_id(at_table) == own
    in_guide.goto("/")
    button(in_guide, "Play as a new guest").click()
    expect(in_guide.locator(".hand")).to_be_visible()


def test_a_table_connects_again_at_once_after_signing_up_in_another_tab(website, new_page):
    page, frames = new_page(), []
    page.on(
        "websocket", lambda socket: socket.on("framereceived", lambda each: frames.append(each))
    )
    wait_until(open_table(page), lambda: frames)
    with page.expect_websocket(timeout=20_000) as connected:  # a surplus socket would wait 30 s
        api(page, "/accounts", {"name": unused("Ann"), "password": PASSWORD})
    assert table_id(page) in connected.value.url
    expect(status(page)).not_to_contain_text("Reconnecting")


def test_a_handoff_opens_that_game_with_the_settings_and_asks_an_account_first(website, new_page):
    ann, member = Guest(website, "Ann"), Member(website, "Cy")
    game = ann.post("/tables", opponent="bot")["id"]
    game_with_bob(website, ann)
    here = ann.opens(new_page(settings={"deck": "four-colour"}), f"/t/{game}")
    choose(here, "Continue on another device")
    address = here.get_by_label("Link", exact=True).input_value()
    assert address.partition("#")[0] == f"{website.url}/continue/?table={game}"

    there = member.opens(new_page(), address)
    expect(there.get_by_text(f"{member.name} is signed in here")).to_be_visible()
    button(there, "Sign out and continue").click()
    assert table_id(there) == game
    expect(there.locator("html")).to_have_attribute("data-deck", "four-colour")


def test_a_refused_download_a_deleted_table_and_a_ban_each_say_why(new_page, tmp_path):
    with Server(tmp_path) as server:
        ann = Member(server, "Ann")
        resigned_game(ann, Member(server, "Bob"))
        page = visit(new_page(server.url), "/profile", ann)
        for _ in range(3):
            with page.expect_download():
                link(page, "Download all my games").click()
        link(page, "Download all my games").click()
        expect(page.get_by_text("Too many downloads.")).to_be_visible()

        table_id(open_table(page))
        for change, words in [
            ("DELETE FROM tables WHERE kind = 'hank'", "This table was deleted"),
            ("UPDATE players SET banned = 1", "banned"),
        ]:
            server.stop()
            with closing(sqlite3.connect(server.database)) as database, database:
                database.execute("PRAGMA foreign_keys = ON")
                database.execute(change)
            server.start()
            page.evaluate("dispatchEvent(new Event('online'))")
            expect(page.get_by_text(words)).to_be_visible()


def test_the_profile_keeps_its_page_of_past_games(website, new_page):
    ann, page = Guest(website, "Ann"), new_page()
    while not ann.get("/me/games")["next"]:
        table = ann.post("/tables", opponent="bot")
        for move in ("ready", "resign"):
            table = ann.post(f"/tables/{table['id']}/moves", version=table["version"], move=move)
    button(visit(page, "/profile", ann), "Older").click()
    expect(page.get_by_text("Page 2")).to_be_visible()
    page.goto("/guide")
    page.go_back()
    expect(page.get_by_text("Page 2")).to_be_visible()
    expect(page.locator(".past-games .review")).to_have_count(1)
