"""All that an onlooker is sent through a game, against what the record reveals."""

import json
import re

import pytest

from ginrummy.engine.cards import NAMES, names
from ginrummy.engine.record import parse_record
from tests.features.onlookers.watching import watch
from tests.support.client import Client, quick_move, two_at_a_table
from tests.support.typed import ANSWERS
from tests.support.waiting import TIMEOUT

CARD = re.compile(r'(?<=[" ])[A2-9TJQK][cdhs](?=[" ])')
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
