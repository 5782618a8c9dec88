"""All that a seat or an onlooker is sent through a game, against what the records reveal."""

import json
import re

import orjson
import pytest

from ginrummy.engine.cards import NAMES, names
from ginrummy.engine.hand import Hand
from ginrummy.engine.record import parse_record
from tests.features.onlookers.watching import watch
from tests.support.client import Client, quick_move, two_at_a_table
from tests.support.typed import ANSWERS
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


AT_A_TABLE = [path[4:] for path, verb in ANSWERS if verb == "get" and "{table_id}" in path]
CHAT, CUT = "Have you the seven?", "0urCut"


def play_before_an_onlooker(table_id, pair, eve):
    """A hand to its showdown and a turn of the next, which is given up.

    Returns each text that Eve was sent, and the hand and move that each version stands for.
    """
    places, socket = {}, watch(eve, table_id)
    pair[0].ok("POST", f"/tables/{table_id}/chat", {"text": CHAT})
    while True:
        tables = [player.table(table_id) for player in pair]
        table, view = tables[0], tables[0]["view"]
        dealt = len(table["sheet"]) + bool(view["upcard"] and not view["result"])
        places[table["version"]] = dealt, len(view["history"])
        is_over = table["status"] == "finished"
        eve.ask("GET", f"/tables/{table_id}/watch")
        if table["version"] % 16 == 0 or view["turn"] is None:
            for path in (*AT_A_TABLE, "/lobby"):
                eve.ask("GET", path.format(table_id=table_id))
            while True:
                eve.responses.append(socket.recv(TIMEOUT))
                if json.loads(eve.responses[-1])["table"]["version"] == table["version"]:
                    break
        if is_over:
            socket.close()
            return eve.responses, places
        seat = 0 if view["legal"] else 1
        move = quick_move(tables[seat]).replace("ready", f"ready {CUT}")
        pair[seat].move(table_id, "resign" if dealt == 2 and len(view["history"]) > 3 else move)


def face_up_after(played, moves):
    """The cards that have lain on the discard pile, and at a showdown those laid down."""
    hands = [played.rewound(so_far) for so_far in range(moves + 1)]
    seen = {NAMES[card] for hand in hands for card in hand.discards}
    if hands[-1].result and hands[-1].result.knocker is not None:
        seen.update(*map(names, hands[-1].held))
    return seen


@pytest.mark.parametrize("move_seconds", [None, 86_400], ids=["live", "slow"])
def test_an_onlooker_is_sent_only_what_has_lain_face_up(server, move_seconds):
    options = {"rules": {"target": 500}, "move_seconds": move_seconds, "watchable": True}
    table_id, *pair = two_at_a_table(server, **options)
    eve = Client(server)
    sent, places = play_before_an_onlooker(table_id, pair, eve)
    record = pair[0].ok("GET", f"/tables/{table_id}/record")
    hands = parse_record(record).game.hands
    private = [CHAT, CUT, pair[0].table(table_id)["setup"]["name"]]
    private += [hand["secret"] for hand in record["hands"]]

    shown = set()
    for text in sent:
        assert not [secret for secret in private if secret in text]
        answer = json.loads(text)
        table = answer.get("table", answer)
        dealt, moves = places[table["version"]] if "view" in table else (0, 0)
        if "view" in table:
            assert not {"hand", "cards", "drawn", "legal"} & {*table, *table["view"]}
        if before := table.pop("last_result", None):
            seen = face_up_after(hands[0], len(hands[0].history))
            assert dealt == 2
            assert set(CARD.findall(json.dumps(before))) <= seen
        cards = set(CARD.findall(json.dumps(answer)))
        assert cards == (face_up_after(hands[dealt - 1], moves) if dealt else set()), text
        shown.add(dealt)
    assert shown == {0, 1, 2}
