"""All that a seat is sent through a game, against what the records reveal."""

import json
import re

import orjson

from ginrummy.engine.cards import NAMES, names
from ginrummy.engine.hand import Hand
from ginrummy.engine.record import parse_record
from tests.support.client import quick_move, two_at_a_table
from tests.support.waiting import TIMEOUT

SEAT = 0
CARD = re.compile(r'(?<=[" ])[A2-9TJQK][cdhs](?=[" ])')


def play_and_record(table_id, ann, ben):
    """Play a game. Returns each text that Ann was sent, with the hand and move it followed."""
    sent, socket = [], ann.socket(table_id)
    table = ben.table(table_id)
    while True:
        ann.responses.clear()
        if table["version"] % 7 == 0:
            socket.close()
            socket = ann.socket(table_id)
        while True:
            ann.responses.append(socket.recv(TIMEOUT))
            if json.loads(ann.responses[-1])["table"]["version"] == table["version"]:
                break
        if table["version"] % 3 == 0:
            for path in ("/record", "/hint", "/preview"):
                ann.ask("GET", f"/tables/{table_id}{path}")
            ann.ask("GET", "/me/tables")
            ann.try_move(table_id, table["version"], "big-gin please")
        hers = ann.table(table_id)
        view = table["view"]
        hands_dealt = len(table["sheet"]) + (view["turn"] is not None)
        sent += [(hands_dealt, len(view["history"]), text) for text in ann.responses]
        if table["status"] == "finished":
            socket.close()
            return sent
        mover, sees = (ann, hers) if hers["view"]["legal"] else (ben, ben.table(table_id))
        table = mover.try_move(table_id, sees["version"], quick_move(sees)).json()
        if mover is ann:
            view = table["view"]
            hands_dealt = len(table["sheet"]) + (view["turn"] is not None)
            sent.append((hands_dealt, len(view["history"]), ann.responses[-1]))


def known_after(played, moves):
    """The cards that Ann has held or seen face up, and whether the hand is over."""
    hand = Hand.deal(played.rules, played.dealer, played.deck)
    known = {NAMES[hand.upcard], *names(hand.held[SEAT])}
    for _, move in played.history[:moves]:
        hand = hand.play(move)
        known |= {*names(hand.held[SEAT]), *(NAMES[card] for card in hand.discards)}
    return known, hand.result is not None


def check(sent, record):
    hands, checked = parse_record(record).game.hands, 0
    for dealt, moves, text in sent:
        known, over = known_after(hands[dealt - 1], moves) if dealt else (set(), True)
        finished = record["hands"][: dealt if over else dealt - 1]
        for hand in record["hands"][len(finished) :]:
            assert hand["secret"] not in text
        if "hands" in json.loads(text):
            assert json.loads(text)["hands"] == finished
        elif not (over and dealt):
            shown = text.replace("discard 7h, knock 7h", "")
            if dealt > 1:  # `last_result` has the cards of the hand before, and nothing else may
                shown = shown.replace(orjson.dumps(hands[dealt - 2].result.to_json()).decode(), "")
            assert set(CARD.findall(shown)) <= known, text
            checked += bool(CARD.search(text))
    return checked


def test_no_card_or_secret_reaches_a_seat_before_its_time(server):
    table_id, ann, ben = two_at_a_table(server, rules={"target": 50})
    for _ in ("game", "rematch"):
        sent = play_and_record(table_id, ann, ben)
        record = ann.ok("GET", f"/tables/{table_id}/record")
        assert check(sent, record) > 4
        assert not any(hand["secret"] in server.log for hand in record["hands"])
        [table_id] = {
            client.ok("POST", f"/tables/{table_id}/rematch")["id"] for client in (ann, ben)
        }
    assert ann.token not in server.log
