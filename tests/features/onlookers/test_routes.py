"""The onlookers' routes and socket, on a real server."""

import json
from contextlib import ExitStack

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from ginrummy.features.onlookers import routes
from ginrummy.features.onlookers.socket import OnlookerMessage
from ginrummy.service.limits import MOVES, SOCKETS_A_PLAYER
from tests.features.onlookers.watching import visitor, watch
from tests.support.client import Client, next_message, refusal, two_in_play
from tests.support.server import Server
from tests.support.typed import CheckedClient, check, routes_of
from tests.support.waiting import TIMEOUT

CODE = "open sesame"


def test_every_answer_and_message_is_of_its_type(server):
    checked = set()
    ann, ben = CheckedClient(server, checked), Client(server)
    table_id = ann.open("person")
    ben.ok("POST", f"/tables/{table_id}/join", {})
    assert table_id in [game["id"] for game in ann.ok("GET", "/lobby")["watchable"]]
    for client, move in [(ann, "ready"), (ben, "ready"), (ben, "resign")]:
        ann.ok("GET", f"/tables/{table_id}/watch")
        client.move(table_id, move)
    link = ann.ok("POST", f"/tables/{table_id}/share")["link"]
    assert ann.ok("GET", f"/tables/{table_id}/share") == {"shareable": True, "link": link}
    for part in ("", "/hands/1"):
        ann.ok("GET", f"/replays/{link['url'].split('/r/')[1]}{part}")
    assert ann.ok("POST", f"/tables/{table_id}/unshare")["link"] is None
    assert checked >= routes_of(routes)

    with watch(visitor(server), table_id) as socket:
        check(OnlookerMessage, socket.recv(TIMEOUT))
        for sent, kind in [('{"type": "ping"}', "pong"), ("nonsense", "error"), (b"\xff", "error")]:
            socket.send(sent)
            check(OnlookerMessage, json.dumps(next_message(socket, kind)))


def test_an_onlooker_can_do_nothing_at_the_table(server):
    table_id, mover, _ = two_in_play(server, watchable=True)
    eve, version = Client(server), mover.table(table_id)["version"]
    with watch(eve, table_id) as socket:
        socket.send(json.dumps({"type": "move", "version": version, "move": "take"}))
        assert next_message(socket, "error")["error"]["code"] == "malformed"
        for part in ("chat", "share", "unshare"):
            answer = eve.ask("POST", f"/tables/{table_id}/{part}", {"text": "Psst"})
            assert refusal(answer) == (403, "not-seated")
        assert refusal(eve.ask("GET", f"/tables/{table_id}/share")) == (403, "not-seated")
    assert mover.table(table_id)["version"] == version


def test_only_a_table_that_allows_it_is_watched_and_only_from_our_pages(server):
    private, ann, _ = two_in_play(server)
    for table_id, why in [
        (private, (403, "not-allowed")),
        (ann.open("bot"), (403, "not-allowed")),
        ("nowhere", (404, "not-found")),
    ]:
        assert refusal(ann.ask("GET", f"/tables/{table_id}/watch")) == why
        with pytest.raises(InvalidStatus):
            watch(ann, table_id)
    allowed, *_ = two_in_play(server, watchable=True)
    with watch(visitor(server), allowed, origin=server.url) as socket:
        assert next_message(socket)["table"]["id"] == allowed
    with pytest.raises(InvalidStatus):
        watch(visitor(server), allowed, origin="http://elsewhere.test")


def test_a_blocked_player_is_refused_as_if_the_table_were_private(server):
    (table_id, ann, _), eve = two_in_play(server, watchable=True), Client(server)
    with watch(eve, table_id) as socket:
        next_message(socket)
        ann.ok("PUT", f"/me/blocks/{eve.ok('GET', '/me')['player']['id']}")
        assert close_code(socket) == 1008
    with pytest.raises(InvalidStatus):
        watch(eve, table_id)
    hidden, private = (eve.ask("GET", f"/tables/{id}/watch") for id in (table_id, ann.open()))
    assert (hidden.status_code, hidden.text) == (403, private.text)


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    """With an entry code, and with its limits on."""
    with Server(tmp_path_factory.mktemp("club"), "--entry-code", CODE) as running:
        yield running
    assert "Traceback" not in running.log, running.log


def member(club):
    return Client(club, token=visitor(club).ok("POST", "/guests", {"code": CODE})["token"])


def close_code(socket):
    with pytest.raises(ConnectionClosed) as closed:
        next_message(socket, "none such")
    return closed.value.rcvd.code


def test_a_site_with_an_entry_code_is_watched_by_members_for_as_long_as_they_are(club):
    table_id, eve = member(club).open("person"), member(club)
    for path in (f"/tables/{table_id}/watch", "/replays/any", "/replays/any/hands/1"):
        assert refusal(visitor(club).ask("GET", path)) == (401, "unknown-player")
    with pytest.raises(InvalidStatus):
        watch(visitor(club), table_id)
    with watch(eve, table_id) as leaving, watch(member(club), table_id) as staying:
        next_message(leaving)
        eve.ok("POST", "/logout", {})
        assert close_code(leaving) == 1008
        staying.send('{"type": "ping"}')
        next_message(staying, "pong")


def test_a_players_sockets_and_a_sockets_messages_are_bounded(club):
    eve = member(club)
    table_id = eve.open("person")
    with ExitStack() as sockets:
        for _ in range(SOCKETS_A_PLAYER):
            socket = sockets.enter_context(watch(eve, table_id))
            next_message(socket)
        with watch(eve, table_id) as surplus:
            assert close_code(surplus) == 1008
        for _ in range(10 * MOVES.burst):
            socket.send('{"type": "ping"}')
        assert next_message(socket, "error")["error"]["code"] == "too-fast"
