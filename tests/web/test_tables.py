import hashlib
import json

import pytest

from ginrummy.engine.cards import NAMES
from ginrummy.engine.record import parse_record
from ginrummy.engine.shuffle import shuffled
from tests.support.client import (
    HTTP,
    Client,
    next_message,
    refusal,
    send,
    two_at_a_table,
    two_in_play,
)


def test_a_game_against_hank_ends_in_a_record_that_replays_and_proves_each_deal(server):
    ann = Client(server)
    table_id = ann.open(level="Expert", rules={"preset": "classic", "target": 30})
    before = ann.table(table_id)
    assert (before["view"]["cards"], before["view"]["legal"]) == ([], ["ready"])
    ann.move(table_id, "READY MyCut7")
    assert ann.ok("GET", f"/tables/{table_id}/record")["hands"] == []
    legal = ann.wait_for_turn(table_id)["view"]["legal"]
    assert ann.ok("GET", f"/tables/{table_id}/hint")["move"] in legal

    final = ann.play_out(table_id)["view"]["final"]
    record = ann.ok("GET", f"/tables/{table_id}/record")
    assert parse_record(record).game.final.to_json() == final
    later = ann.ok("GET", f"/tables/{table_id}/record?after=1")
    assert later == record | {"hands": record["hands"][1:]}
    first = record["hands"][0]
    assert (first["commitment"], first["cuts"]) == (before["commitment"], ["MyCut7", ""])
    for hand in record["hands"]:
        assert hashlib.sha256(hand["secret"].encode()).hexdigest() == hand["commitment"]
        assert hand["deck"].split() == [
            NAMES[card] for card in shuffled(hand["secret"], hand["cuts"])
        ]
        assert (hand["bot"]["seat"], hand["bot"]["level"]) == (1, "expert")
        assert hand["bot"]["version"]


def test_a_bad_move_changes_nothing_and_says_why(server):
    table_id, mover, other = two_in_play(server)
    before = mover.table(table_id)["view"]
    for who, version, move, answer in [
        (mover, 3, "draw", (422, "illegal")),
        (other, 3, "take", (422, "illegal")),
        (mover, 3, "ready", (422, "illegal")),
        (mover, 3, "claim", (422, "illegal")),
        (mover, 3, "discard 1x", (422, "malformed")),
        (mover, 3, "timeout", (422, "malformed")),
        (mover, 3, "join", (422, "malformed")),
        (mover, 3, "ready né", (422, "malformed")),
        (mover, "3", "take", (422, "malformed")),
        (mover, 2, "take", (409, "stale")),
        (mover, 2, "nonsense", (409, "stale")),
        (mover, 4, "take", (409, "stale")),
        (other, 1, "ready", (409, "stale")),
        (Client(server), 3, "take", (403, "not-seated")),
        (Client(server, token="nobody"), 3, "take", (401, "unknown-player")),
    ]:
        assert refusal(who.try_move(table_id, version, move)) == answer, move
    assert (mover.table(table_id)["version"], mover.table(table_id)["view"]) == (3, before)


def test_resigning_may_name_any_version_and_before_the_deal_calls_the_table_off(server):
    table_id, mover, _ = two_in_play(server)
    assert mover.try_move(table_id, 0, "resign").json()["view"]["final"]["reason"] == "resigned"
    table_id, _, ben = two_at_a_table(server)
    table = ben.try_move(table_id, 0, "resign").json()
    assert (table["status"], table["view"]["final"]) == ("cancelled", None)


def test_between_people_there_is_no_hint_and_no_review_until_the_end(server):
    table_id, mover, _ = two_in_play(server)
    assert refusal(mover.ask("GET", f"/tables/{table_id}/hint")) == (403, "not-allowed")
    assert refusal(mover.ask("GET", f"/tables/{table_id}/review")) == (409, "not-now")
    retry = {"hand": 1, "seat": 0}
    assert refusal(mover.ask("POST", f"/tables/{table_id}/retry", retry)) == (409, "not-now")
    better = {"hand": 1, "move": 1, "instead": "pass"}
    assert refusal(mover.ask("POST", f"/tables/{table_id}/review", better)) == (409, "not-now")


@pytest.mark.parametrize("seat", [0, 1])
def test_trying_a_deal_again_gives_that_seats_cards_and_counts_for_nothing(server, seat):
    table_id, *pair = two_at_a_table(server)
    for client in pair:
        client.move(table_id, "ready")
    cards, ann = pair[seat].table(table_id)["view"]["cards"], pair[0]
    ann.move(table_id, "resign")
    again = ann.ok("POST", f"/tables/{table_id}/retry", {"hand": 1, "seat": seat})
    assert again["view"]["cards"] == cards
    assert len(ann.play_out(again["id"])["sheet"]) == 1
    assert ann.ok("GET", "/me")["stats"]["games"] == 1


@pytest.mark.parametrize("path", ["", "/record", "/review", "/hint", "/invitation"])
def test_only_the_two_players_get_anything(server, path):
    table_id, _, _ = two_in_play(server)
    assert refusal(Client(server).ask("GET", f"/tables/{table_id}{path}")) == (403, "not-seated")


def test_fetching_an_invitation_takes_no_seat(server):
    ann = Client(server)
    table_id = ann.open("person", private=True)
    invitation = ann.ok("GET", f"/tables/{table_id}/invitation")
    assert (invitation["reach"], "--host" in invitation["note"]) == ("computer", True)
    assert HTTP.get(invitation["url"], headers=Client(server).headers).status_code == 200
    assert ann.table(table_id)["status"] == "waiting"
    assert HTTP.get(f"{server.url}/t/unknown").status_code == 404


def test_clocks_are_on_at_public_tables_and_off_at_private_ones_unless_asked(server):
    def seconds(**options):
        ann = Client(server)
        return ann.move(ann.open("person", **options), "resign")["setup"]["move_seconds"]

    assert [seconds(), seconds(move_seconds=None)] == [60, None]
    assert [seconds(private=True), seconds(private=True, move_seconds=5)] == [None, 5]


def test_free_text_is_for_private_tables_and_phrases_for_all(server):
    for private, status in ((True, 200), (False, 403)):
        table_id, ann, ben = two_at_a_table(server, private=private)
        chat = f"/tables/{table_id}/chat"
        with ben.socket(table_id) as socket:
            ann.ok("POST", chat, {"text": "Good luck!"})
            assert [line["text"] for line in next_message(socket, "chat")["lines"]] == [
                "Good luck!"
            ]
        assert ann.ask("POST", chat, {"text": "<b>hi</b>"}).status_code == status
        assert ann.ask("POST", chat, {"text": "x" * 201}).status_code == 422


def test_a_socket_gets_every_change_and_the_other_players_comings_and_goings(server):
    table_id, mover, other = two_in_play(server)
    with other.socket(table_id) as watching:
        seat = 1 - next_message(watching)["table"]["view"]["seat"]
        with mover.socket(table_id) as moving:
            assert next_message(watching, "aside")["table"]["players"][seat]["here"]
            send(moving, 3, "take")
            send(moving, 3, "take")
            assert next_message(watching)["table"]["version"] == 4
            assert next_message(moving, "error")["error"]["code"] == "stale"
            moving.send(json.dumps({"type": "ping"}))
            assert next_message(moving, "pong") == {"type": "pong"}
        assert not next_message(watching, "aside")["table"]["players"][seat]["here"]


def test_a_stranger_who_leaves_is_told_that_it_is_off_and_the_host_waits_on(server):
    table_id, ann, ben = two_at_a_table(server, private=False)
    left = ben.move(table_id, "leave")
    assert (left["status"], left["called_off"]) == ("cancelled", {"seat": 1, "reason": "left"})
    assert refusal(ben.try_move(table_id, 0, "leave")) == (403, "not-seated")
    assert ann.table(table_id)["status"] == "waiting"
    ann.move(table_id, "leave")
