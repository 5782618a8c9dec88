"""The feed and moves as they go over real sockets."""

import json

import pytest
from pydantic import TypeAdapter
from websockets.exceptions import ConnectionClosed, InvalidStatus

from ginrummy.web.api.messages import ServerMessage
from tests.support.client import Client, next_message, two_at_a_table, two_in_play
from tests.support.waiting import TIMEOUT, until


def until_pong(socket):
    """Every message up to the answer to a ping, each checked against its type."""
    socket.send('{"type": "ping"}')
    messages = []
    while json.loads(text := socket.recv(TIMEOUT))["type"] != "pong":
        TypeAdapter(ServerMessage).validate_json(text, strict=True, extra="forbid")
        messages.append(json.loads(text))
    return messages


def test_a_tables_socket_sends_the_feed_only_when_asked(server):
    table_id, ann, _ = two_at_a_table(server)
    with ann.socket(table_id) as plain, ann.socket(table_id, query="?games=1") as with_feed:
        assert next_message(with_feed, "games") == {"type": "games", **ann.ok("GET", "/me/tables")}
        other = ann.open("person", private=True)
        assert next_message(with_feed, "games")["tables"][0]["id"] == other
        ann.ok("PATCH", "/me", {"merge_settings": {"sound": True}})
        assert next_message(with_feed, "me")["settings"] == {"sound": True}
        assert {message["type"] for message in until_pong(plain)} <= {"table", "aside"}


def test_a_socket_that_asks_for_changes_is_sent_each_game_once(server):
    table_id, ann, _ = two_at_a_table(server)
    with ann.socket(None, query="?changes=1") as socket:
        first = next_message(socket, "game-changes")
        other = ann.open("person", private=True)
        TypeAdapter(ServerMessage).validate_json(text := socket.recv(TIMEOUT), extra="forbid")
    sent = [[row["id"] for row in each["tables"]] for each in (first, json.loads(text))]
    assert sent == [[table_id], [other]]


def test_the_players_socket_needs_a_session_and_ends_with_it(server):
    ann = Client(server)
    elsewhere = {"Cookie": f"ginrummy={ann.token}", "Origin": "http://elsewhere.test"}
    for headers in ({}, elsewhere):
        with pytest.raises(InvalidStatus):
            ann.socket(None, headers)
    with ann.socket(None) as socket:
        assert json.loads(socket.recv(TIMEOUT)) == {"type": "games", "tables": [], "ended": []}
        socket.send('{"type": "move", "version": 0, "move": "ready"}')
        assert next_message(socket, "error")["error"]["code"] == "malformed"
        ann.ok("POST", "/logout")
        with pytest.raises(ConnectionClosed, match="1008"):
            socket.recv(TIMEOUT)


def test_a_move_is_refused_or_acknowledged_by_its_id(server):
    table_id, mover, _ = two_in_play(server)
    move = {"type": "move", "version": 3, "move": "pass", "ack": True}
    with mover.socket(table_id) as socket:
        next_message(socket)
        for id in (7, 8):
            socket.send(json.dumps(move | {"id": id}))
        answers = [(message["type"], message.get("id")) for message in until_pong(socket)]
    assert answers == [("table", None), ("accepted", 7), ("error", 8)]


def test_an_ending_is_seen_by_fetching_it_or_by_a_socket_that_does_not_opt_out(server):
    def unseen(client):
        return [ended["id"] for ended in client.ok("GET", "/me/tables")["ended"]]

    for query in ("", "?games=1&seen=0"):
        table_id, ann, ben = two_in_play(server)
        with ann.socket(table_id, query=query) as socket:
            next_message(socket)
            ben.move(table_id, "resign")
            assert next_message(socket)["table"]["status"] == "finished"
            assert unseen(ben) == []
            if query:
                until_pong(socket)
                assert unseen(ann) == [table_id]
                ann.table(table_id)
            until(lambda ann=ann: unseen(ann) == [])


def test_a_handoff_link_can_name_its_table(server):
    ann = Client(server)
    table_id = ann.open()
    assert ann.ok("POST", "/handoffs", {"table": table_id})["url"].endswith(f"?table={table_id}")
    assert "?" not in ann.ok("POST", "/handoffs", {})["url"]
    url = ann.ok("POST", "/handoffs", {"table": table_id, "in_fragment": True})["url"]
    sent, _, code = url.partition("#")
    assert sent == f"{server.url}/continue/?table={table_id}"
    ann.ok("POST", "/handoffs/redeem", {"code": code})
