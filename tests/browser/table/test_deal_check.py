"""The check of real deals. tests/frontend/deal-check.test.js has each way of failing it."""

import json
import re

from playwright.sync_api import expect

from ginrummy.engine.cards import NAMES
from tests.browser.driving import (
    await_turn,
    button,
    make,
    open_table,
    simple_move,
    table_id,
)
from tests.browser.looks import axe_violations
from tests.browser.staging import SOCKET, Guest, finish_hand, player_of
from tests.browser.visiting import api, visit, with_sources
from tests.support.tables import after, as_sent, second_hand


def resign(page):
    api(page, f"/tables/{table_id(page)}/moves", {"version": 0, "move": "resign"})


def explanation(page, badge):
    button(page, badge).click()
    return page.get_by_role("dialog")


def test_an_honest_deal_is_checked_on_a_plain_http_network(new_page, website):
    home = website.url.replace("127.0.0.1", "home.test")
    page = open_table(new_page(home, settings={"cutWords": "LuckySeven"}))
    assert page.evaluate("crypto.subtle === undefined")
    make(page, simple_move(await_turn(page)))
    page.reload()
    finish_hand(player_of(website, page), await_turn(page)["id"])

    [hand] = api(page, f"/tables/{table_id(page)}/record")["hands"]
    assert re.fullmatch("LuckySeven[0-9a-f]{32}", hand["cuts"][0])
    dialog = explanation(page, "Deal checked")
    dialog.get_by_text("Technical details").click()
    expect(dialog).to_contain_text(hand["commitment"])
    expect(dialog).to_contain_text(hand["cuts"][0])
    assert axe_violations(page) == []

    second_tab = page.context.new_page()
    second_tab.goto(page.url)
    expect(button(second_tab, "Deal checked")).to_be_visible()


# The browser's part in a hand, without the table: note a view, then check the record.
_CHECK = """async ([table, record]) => {
  const { noteTable } = await import("/source/table/deal-check/checker.js");
  const { notesOn } = await import("/source/table/deal-check/notes.js");
  const { checkDeal } = await import("/source/table/deal-check/verify.js");
  localStorage.clear();
  noteTable(table);
  return checkDeal(record, table.hand_number, notesOn(table, table.hand_number));
}"""


def test_a_shared_deal_passes_whoever_deals_but_not_with_the_other_hand(new_page):
    page = visit(with_sources(new_page()), "/fair")
    for first_is_void in (False, True):
        table = second_hand(first_is_void)
        seen, record = as_sent(table), after(table, "resign").record(("Ann", "Hank")).to_json()
        assert page.evaluate(_CHECK, [seen, record])["state"] == "shared"
        deck = record["hands"][1]["deck"].split()
        record["hands"][1]["deck"] = " ".join(deck[10:20] + deck[:10] + deck[20:])
        seen["view"]["cards"] = deck[:10] if seen["view"]["dealer"] == 0 else deck[10:20]
        verdict = page.evaluate(_CHECK, [seen, record])
        assert "you were dealt are not those" in verdict["why"]


def test_a_tampered_record_fails_the_check(new_page):
    page = open_table(new_page())
    resign(page)
    expect(button(page, "Deal checked")).to_be_visible()
    record, why = api(page, f"/tables/{table_id(page)}/record"), "The secret is not the one"
    record["hands"][0]["secret"] = "0" * 64
    page.route("**/record", lambda route: route.fulfill(json=record))
    page.reload()
    alert = page.get_by_role("alertdialog", name="Deal check failed")
    expect(alert).to_contain_text(why)
    assert axe_violations(page) == []

    page.route("**/record", lambda route: route.abort())
    button(page, "Close").click()
    button(page, "Deal check failed").click()
    expect(alert).to_contain_text(why)


def test_a_card_slipped_into_the_hand_fails_the_check_though_the_record_is_honest(new_page):
    def tampered(table):
        if held := table["view"]["cards"]:
            held[0] = next(card for card in NAMES.values() if card not in held)
        return table

    def relay(socket):
        def pass_on(text):
            message = json.loads(text)
            if "table" in message:
                tampered(message["table"])
            socket.send(json.dumps(message))

        socket.connect_to_server().on_message(pass_on)

    page = new_page()
    page.route_web_socket(SOCKET, relay)
    page.route("**/moves", lambda route: route.fulfill(json=tampered(route.fetch().json())))
    resign(open_table(page))
    expect(page.get_by_role("alertdialog")).to_contain_text("The cards that you were dealt")


def test_a_cut_that_came_too_late_is_not_a_failure(new_page, website):
    page, player = new_page(), Guest(website, "Ann")
    for first, mark, why in [
        ("ready Elsewhere", "Could not check this deal", "another device"),
        ("ready", "Dealt without your cut", "The cards match"),
    ]:
        table = player.post("/tables", opponent="bot")["id"]

        def overtake(route, _, table=table, first=first):
            player.post(f"/tables/{table}/moves", version=0, move=first)
            route.continue_()

        page.route("**/moves", overtake, times=1)
        with page.expect_response("**/moves"):
            player.opens(page, f"/t/{table}")
        resign(page)
        expect(explanation(page, mark)).to_contain_text(why)


def test_a_record_that_cannot_be_fetched_is_not_a_failure_and_is_asked_for_again(new_page):
    page = open_table(new_page())
    page.route("**/record", lambda route: route.abort(), times=1)
    resign(page)
    expect(explanation(page, "Could not check this deal")).to_contain_text("Deal checked")
