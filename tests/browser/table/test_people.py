"""Meeting another person, and playing them."""

import re
import sqlite3
from contextlib import closing

from playwright.sync_api import expect

from tests.browser.driving import (
    await_turn,
    button,
    choose,
    expect_opponent,
    go_offline,
    held,
    host,
    make,
    open_table,
    play_together,
    see_tally,
    simple_move,
    status,
    table_id,
    table_of,
)
from tests.browser.fixtures import ENTRY_CODE
from tests.browser.staging import Match, run_down_clocks, to_discard, to_draw
from tests.support.server import Server

MARKUP = "<img src=x onerror=a()>"


def test_two_people_meet_by_link_play_a_game_and_a_rematch(website, new_page):
    ann, bob = new_page(settings={"rules": {"target": 10}}), new_page()
    host(ann, "Ann", private=True)
    button(ann, "Invite players").click()
    expect(ann.get_by_role("dialog")).to_contain_text("--host")
    link = ann.get_by_label("Link", exact=True).input_value()

    bob.goto(link)
    expect(bob.get_by_role("heading", name="Ann (guest) invites you")).to_be_visible()
    table = table_of(ann)
    assert (table["status"], table["setup"]["private"], table["clock"]) == ("waiting", True, None)
    bob.get_by_label("Your name").fill("Bob")
    button(bob, "Sit down").click()
    expect_opponent(ann, "Bob guest here")
    expect_opponent(bob, "Ann guest here")
    expect(ann.get_by_role("dialog")).to_have_count(0)
    expect(button(ann, "Hint")).to_have_count(0)

    table = play_together(ann, bob)
    winner, loser = (bob, ann) if table["view"]["final"]["winner"] else (ann, bob)
    expect(see_tally(winner).get_by_role("heading", name="You win!")).to_be_visible()
    expect(see_tally(loser).get_by_role("heading", name=" wins")).to_be_visible()

    button(bob, "Play again").click()
    expect(status(ann)).to_have_text("Bob would like to play again.")
    button(ann, "Play again").click()
    expect_opponent(ann, "Bob")
    expect_opponent(bob, "Ann")
    rematch = table_of(ann)
    assert rematch["id"] == table_id(bob) != table["id"]
    assert rematch["view"]["rules"] == table["view"]["rules"]

    bob.goto(link)
    expect(bob.locator(".tally")).to_be_visible()
    button(bob, "Next game").click()
    bob.wait_for_url(f"**/t/{rematch['id']}")
    choose(loser, "Resign")
    button(loser, "Resign").click()
    expect(winner.locator(".tally")).to_contain_text("Games won: 2 to 0")


def test_the_title_and_a_sound_say_that_it_is_your_turn(website, new_page):
    match = Match(website).deal_until(lambda view: view.turn == 1 and len(view.history) == 4)
    page = match.shown_on(new_page(settings={"sound": True}))
    page.evaluate("""() => {
        window.pitches = [];
        OscillatorNode.prototype.start = function () { pitches.push(this.frequency.value) };
        OscillatorNode.prototype.stop = () => {};
    }""")
    status(page).click()
    expect(page).to_have_title("Gin Rummy")
    while (view := match.rival.get(f"/tables/{match.id}")["view"])["legal"]:
        match.rival_plays(view["legal"][0])
    expect(page).to_have_title("Your turn · Gin Rummy")
    assert page.evaluate("pitches")[-2:] == [659, 880]


def test_a_player_who_drops_offline_mid_turn_catches_up_unaided(website, new_page):
    match = Match(website).deal_until(to_discard)
    ann = new_page()
    ann.clock.install()
    match.shown_on(ann)
    bob = match.rival.opens(new_page(), f"/t/{match.id}")
    expect(bob.locator(".presence")).to_have_text("here")
    throw = match.table()["view"]["legal"][0]

    go_offline(ann)
    expect(status(ann)).to_contain_text("Reconnecting")
    ann.context.set_offline(False)
    make(ann, throw)
    go_offline(ann)
    expect(status(ann)).to_contain_text("Reconnecting")
    await_turn(bob)
    expect(bob).to_have_title(re.compile("^Your turn"))
    make(bob, "draw")
    make(bob, await_turn(bob)["view"]["legal"][0])
    ann.context.set_offline(False)

    expect(status(ann)).to_contain_text("Bob drew, then discarded")
    make(ann, simple_move(await_turn(ann)))
    ann.close()
    expect(bob.locator(".presence")).to_have_text("away")


def test_markup_in_names_and_chat_stays_text_and_mute_hides_it(website, new_page):
    match = Match(website, MARKUP).deal_until(to_draw)
    ann = match.shown_on(new_page())
    bob = match.rival.opens(new_page(), f"/t/{match.id}")
    expect_opponent(ann, MARKUP)
    button(bob, "Chat").click()
    bob.get_by_label("Message", exact=True).fill(f"<b>hi</b> {MARKUP}")
    button(bob, "Send").click()
    expect(bob.get_by_label("Message", exact=True)).to_have_value("")
    button(ann, "Chat unread").click()
    expect(ann.get_by_role("log")).to_contain_text(f"<b>hi</b> {MARKUP}")
    assert ann.locator("img").count() == bob.locator("img").count() == 0

    ann.get_by_role("switch", name="Mute").check()
    expect(ann.get_by_role("log")).not_to_contain_text("<b>hi</b>")
    button(ann, "Well played!").click()
    expect(bob.get_by_role("log")).to_contain_text("Ann: Well played!")


def test_the_clock_warns_and_counts_down_the_reserve(website, new_page):
    match = Match(website, move_seconds=600).deal_until(to_draw)
    page = match.shown_on(new_page())
    timer = page.get_by_role("timer")
    expect(timer).to_have_text(re.compile(r"Your time\s+\d:\d\d"))
    run_down_clocks(page)
    page.reload()
    expect(timer).to_have_text(re.compile(r"Reserve\s+1\d:\d\d"))
    expect(timer).to_contain_class("urgent")
    expect(status(page)).to_contain_text("Move now, or lose on time.")


def test_a_game_is_claimed_from_an_opponent_who_has_gone(new_page, tmp_path):
    with Server(tmp_path) as server:
        match = Match(server).deal_until(lambda view: view.turn == 1)
        page = match.shown_on(new_page(server.url))
        expect(page.get_by_role("timer")).to_contain_text("Your claim in")
        server.stop()
        with closing(sqlite3.connect(server.database)) as database, database:
            database.execute("UPDATE entries SET at = at - 700")
            database.execute("UPDATE seats SET seen_at = seen_at - 700")
        server.start()
        button(page, "Claim game").click()
        expect(page.locator(".tally")).to_contain_text("Bob left the game.")


def test_a_link_is_shared_or_copied_even_without_the_clipboard_api(website, new_page):
    page = new_page(website.url.replace("127.0.0.1", "home.test"))
    page.add_init_script("navigator.share = async ({ url }) => { window.shared = url }")
    host(page, "Ann", private=True)
    assert page.evaluate("[navigator.clipboard, crypto.subtle]") == [None, None]
    button(page, "Invite players").click()
    link = page.get_by_label("Link", exact=True).input_value()
    button(page, "Share").click()
    assert page.evaluate("shared") == link
    button(page, "Copy").click()
    expect(page.get_by_role("dialog")).to_contain_text("Copied.")
    button(page, "Close").click()
    choose(page, "Join private")
    page.keyboard.press("ControlOrMeta+V")
    expect(page.get_by_label("Table name")).to_have_value(link)


def test_a_link_to_no_seat_says_why(website, new_page):
    match, page = Match(website).deal_until(to_draw), new_page()
    page.goto(f"/t/{match.id}")
    expect(page.get_by_role("heading", name="This table is full")).to_be_visible()
    match.rival_plays("resign")
    page.reload()
    expect(page.get_by_role("heading", name="This game is over")).to_be_visible()
    page.goto("/t/nothing")
    expect(page.get_by_role("heading", name="No table here")).to_be_visible()
    page.get_by_role("link", name="Play Hank").click()
    expect_opponent(page, "Hank")


def test_a_guest_continues_on_another_device_by_pressing_a_button(new_page):
    here, preview, there = open_table(new_page()), new_page(), new_page()
    choose(here, "Continue on another device")
    link = here.get_by_label("Link", exact=True).input_value()
    preview.goto(link)
    expect(button(preview, "Continue on this device")).to_be_visible()
    there.goto(link)
    button(there, "Continue on this device").click()
    expect_opponent(there, "Hank")
    assert (table_id(there), held(there)) == (table_id(here), held(here))
    button(preview, "Continue on this device").click()
    expect(preview.get_by_role("alert")).not_to_be_empty()


def test_a_members_only_site_asks_for_its_code_unless_the_invitation_has_it(new_page, club_site):
    ann, bob = new_page(club_site.url), new_page(club_site.url)
    ann.goto("/?code=wrong")
    ann.get_by_label("Entry code").fill(ENTRY_CODE)
    button(ann, "Come in").click()
    expect_opponent(ann, "Hank")
    host(ann, "Ann", private=True)
    button(ann, "Invite players").click()
    link = ann.get_by_label("Link", exact=True).input_value()

    address, requested = link.partition("#")[0], []
    bob.on("request", lambda request: requested.append(request.url))
    for closed in (f"{address}?code=old", address):
        bob.goto(closed)
        expect(bob.get_by_label("Entry code")).to_be_visible()
        expect(bob.get_by_text("Ann")).to_have_count(0)
    bob.goto(link)
    button(bob, "Sit down").click()
    expect_opponent(bob, "Ann")
    assert "sesame" not in bob.url + "".join(requested)
