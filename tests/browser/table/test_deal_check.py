import json
import re
from copy import deepcopy
from hashlib import sha256

from playwright.sync_api import expect

from ginrummy.engine.cards import NAMES
from ginrummy.engine.moves import DRAW
from ginrummy.engine.shuffle import commitment_to, shuffled
from tests.browser.driving import (
    await_turn,
    button,
    make,
    open_table,
    simple_move,
    table_id,
    table_of,
)
from tests.browser.looks import axe_violations
from tests.browser.staging import SOCKET, Guest, Match, finish_hand, player_of, won_by
from tests.browser.visiting import api, visit
from tests.support.tables import after, as_sent, opened, second_hand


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
    dialog.get_by_text("What this browser noted").click()
    expect(dialog).to_contain_text(hand["commitment"])
    expect(dialog).to_contain_text(hand["cuts"][0])
    assert axe_violations(page) == []

    second_tab = page.context.new_page()
    second_tab.goto(page.url)
    expect(button(second_tab, "Deal checked")).to_be_visible()


def redeal(hand):
    """A careful cheat leaves a record that agrees with itself."""
    hand["commitment"] = commitment_to(hand["secret"])
    hand["deck"] = " ".join(NAMES[card] for card in shuffled(hand["secret"], hand["cuts"]))


def another_secret(record, hand):
    hand["secret"] = "0" * 64
    redeal(hand)


def another_cut(record, hand):
    hand["cuts"][0] = "chosen"
    redeal(hand)


def a_cut_by_hank(record, hand):
    hand["cuts"][1] = "chosen"
    redeal(hand)


def two_cards_swapped(record, hand):
    first, *between, last = hand["deck"].split()
    hand["deck"] = " ".join([last, *between, first])


def another_dealer(record, hand):
    record["dealer"] = 1 - record["dealer"]


def no_secret(record, hand):
    del hand["secret"]


FORGERIES = {
    another_secret: "The secret is not the one",
    another_cut: "not the one that you made",
    a_cut_by_hank: "Hank cut the deck",
    two_cards_swapped: "The deck in the record",
    another_dealer: "The dealer is not",
    no_secret: "did not reveal its secret",
}


# The browser's part in a hand, without the table: note each view, then check the record.
_CHECK = """async ([tables, record]) => {
  const { noteTable } = await import("/static/table/deal-check/checker.js");
  const { notesOn } = await import("/static/table/deal-check/notes.js");
  const { checkDeal } = await import("/static/table/deal-check/verify.js");
  tables.forEach(noteTable);
  const hand = tables[0].hand_number;
  return checkDeal(record, hand, notesOn(tables[0], hand));
}"""


def check_of(tables):
    record = after(tables[-1], "resign").record(("Ann", "Hank")).to_json()
    return [[as_sent(table) for table in tables], record]


def test_a_card_that_was_shown_and_then_undone_is_checked_too(new_page):
    tables = [opened(1)]
    for move in ("ready", "take", "undo", "pass"):
        tables.append(after(tables[-1], move))
    seen, record = check_of(tables)
    assert visit(new_page(), "/fair").evaluate(_CHECK, [seen, record])["state"] == "uncut"
    seen[2]["view"]["cards"][0] = record["hands"][0]["deck"][-2:]
    assert visit(new_page(), "/fair").evaluate(_CHECK, [seen, record])["state"] == "failed"


def test_a_shared_deal_passes_whoever_deals_but_not_with_the_other_hand(new_page):
    for first_is_void in (False, True):
        seen, record = check_of([second_hand(first_is_void)])
        page = visit(new_page(), "/fair")
        assert page.evaluate(_CHECK, [seen, record])["state"] == "shared"
        deck = record["hands"][1]["deck"].split()
        record["hands"][1]["deck"] = " ".join(deck[10:20] + deck[:10] + deck[20:])
        seen[0]["view"]["cards"] = deck[:10] if seen[0]["view"]["dealer"] == 0 else deck[10:20]
        verdict = visit(new_page(), "/fair").evaluate(_CHECK, [seen, record])
        assert "you were dealt are not those" in verdict["why"]


def assert_check_fails(page, tables, record, why):
    verdict = page.evaluate(_CHECK, [tables, record])
    assert verdict["state"] == "failed"
    assert why in verdict["why"]


def forged(honest, forge):
    record = deepcopy(honest)
    forge(record, record["hands"][0])
    return record


def test_a_tampered_record_fails_the_check(new_page):
    page = open_table(new_page())
    resign(page)
    expect(button(page, "Deal checked")).to_be_visible()
    table, honest = table_of(page), api(page, f"/tables/{table_id(page)}/record")
    for forge, why in FORGERIES.items():
        assert_check_fails(page, [table], forged(honest, forge), why)

    page.route("**/record", lambda route: route.fulfill(json=forged(honest, another_secret)))
    page.reload()
    alert = page.get_by_role("alertdialog", name="Deal check failed")
    expect(alert).to_contain_text(FORGERIES[another_secret])
    assert axe_violations(page) == []

    page.route("**/record", lambda route: route.abort())
    button(page, "Close").click()
    button(page, "Deal check failed").click()
    expect(alert).to_contain_text(FORGERIES[another_secret])


def card_not_in(view):
    return next(card for card in NAMES.values() if card not in view["cards"])


def swap_a_dealt_card(view):
    if view["cards"]:
        view["cards"][0] = card_not_in(view)


def swap_the_drawn_card(view):
    if view["history"][-1:] == [[0, "draw"]]:
        view["cards"][view["cards"].index(view["drawn"])] = card_not_in(view)


def swap_a_card_shown_down(view):
    if view["result"]:
        result = view["result"]
        (result["unmelded"][1] or result["melds"][1][0])[0] = view["cards"][0]


SWAPS = {
    swap_a_dealt_card: "The cards that you were dealt are not",
    swap_the_drawn_card: "A card in your hand did not come",
    swap_a_card_shown_down: "Your opponent showed cards",
}


def watched_hand(server):
    """Every table that seat 0 was sent in a hand, and its record."""
    match, tables = Match(server, rules={"target": 500}), []
    for player in (match.you, match.rival):

        def post(path, send=player.post, **body):
            tables.append(match.table())
            return send(path, **body)

        player.post = post
    match.deal_until(lambda view: won_by(0)(view) and (0, DRAW) in view.history)
    return [*tables, match.table()], match.you.get(f"/tables/{match.id}/record")


def test_every_card_seen_is_compared_with_the_deck(new_page, website):
    page, (honest, record) = visit(new_page(), "/fair"), watched_hand(website)
    assert "The cards match." in page.evaluate(_CHECK, [honest, record])["why"]
    for swap, why in SWAPS.items():
        tables = deepcopy(honest)
        for table in tables:
            swap(table["view"])
        page.evaluate("localStorage.clear()")
        assert_check_fails(page, tables, record, why)


def test_a_card_slipped_into_the_hand_fails_the_check_though_the_record_is_honest(new_page):
    def tampered(table):
        swap_a_dealt_card(table["view"])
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


def test_only_the_latest_hands_are_kept(new_page, website):
    kept = visit(new_page(), "/fair").evaluate(
        """async (table) => {
          const { noteTable } = await import("/static/table/deal-check/checker.js");
          for (let n = 0; n < 100; n++) noteTable({ ...table, id: `${n}` });
          return JSON.parse(localStorage["ginrummy.deals"]).value.map((notes) => notes.table);
        }""",
        Match(website).table(),
    )
    assert kept == [str(number) for number in range(40, 100)]


def test_the_browsers_sha256_agrees_with_pythons_across_block_edges(new_page):
    texts = ["7♥é🂡" * (length % 2) + "a" * length for length in range(260)]
    page = visit(new_page(), "/fair")
    hashed = """async (texts) => {
      const { sha256 } = await import("/static/table/deal-check/sha256.js");
      return texts.map(sha256);
    }"""
    assert page.evaluate(hashed, texts) == [sha256(text.encode()).hexdigest() for text in texts]
