"""Servers die in the middle of play, and no move that anybody saw is lost."""

import json
import random
import threading
import time
from contextlib import suppress

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.client import next_message, quick_move, send, two_at_a_table, two_in_play
from tests.support.server import Server
from tests.support.waiting import TIMEOUT, until


class Player(threading.Thread):
    """Moves as fast as it can until the line dies, and remembers the last table that it saw."""

    def __init__(self, client, table_id):
        super().__init__()
        self.client, self.table_id = client, table_id
        self.socket, self.saw, self.moves = client.socket(table_id), None, 0
        self.start()

    def run(self):
        with suppress(ConnectionClosed), self.socket:
            for text in self.socket:
                if (message := json.loads(text))["type"] == "table":
                    self.saw = table = message["table"]
                    if table["view"]["legal"]:
                        send(self.socket, table["version"], quick_move(table))
                        self.moves += 1

    def check_nothing_is_lost(self):
        now, saw = self.client.table(self.table_id), self.saw
        assert now["version"] >= saw["version"]
        if saw["view"]["history"]:
            in_play = [move for _, move in now["view"]["history"]]
            record = self.client.ok("GET", f"/tables/{self.table_id}/record")
            hands = [*(hand["moves"] for hand in record["hands"]), in_play]
            moves = hands[len(saw["sheet"]) - (saw["view"]["turn"] is None)]
            seen = [move for _, move in saw["view"]["history"]]
            assert moves[: len(seen)] == seen


def under_way(players):
    until(lambda: all(player.saw for player in players) and sum(p.moves for p in players) > 60)


def long_games(count, *servers):
    tables = [two_at_a_table(*servers, rules={"target": 500}) for _ in range(count)]
    return [(client, table_id) for table_id, *pair in tables for client in pair]


def test_kill_under_load_again_and_again_loses_no_move_that_was_seen(tmp_path, database):
    rng = random.Random(7)
    with Server(tmp_path, "--no-rate-limits", database=database) as server:
        seats = long_games(8, server)
        for _ in range(4):
            players = [Player(*seat) for seat in seats]
            under_way(players)
            time.sleep(rng.random() / 20)
            server.kill()
            server.start()
            for player in players:
                player.join()
                player.check_nothing_is_lost()


def test_when_one_of_two_servers_dies_its_players_go_on_at_the_other(tmp_path, postgres):
    first, second = (
        Server(tmp_path / name, "--no-rate-limits", database=url)
        for url in [postgres.new_database()]
        for name in "ab"
    )
    with first, second:
        players = [Player(*seat) for seat in long_games(4, first, second)]
        under_way(players)
        first.kill()
        moved = []
        for player in players[::2]:
            player.join()
            player.client.server = second
            player.check_nothing_is_lost()
            moved.append(Player(player.client, player.table_id))
        until(lambda: all(player.moves > 5 for player in moved))
    assert "Traceback" not in second.log


def test_sigterm_closes_sockets_cleanly_and_a_restart_lands_on_the_same_turn(tmp_path):
    server = Server(tmp_path)
    server.takes_shortcuts = False  # a forked one skips Python's own shutdown
    with server:
        table_id, mover, _ = two_in_play(server)
        with mover.socket(table_id) as socket:
            before = next_message(socket)["table"]
            assert server.stop() == 0
            with pytest.raises(ConnectionClosed) as closed:
                socket.recv(TIMEOUT)
        assert closed.value.rcvd.code == 1012
        assert len(server.log.splitlines()) == 6, server.log
        server.start()
        assert mover.table(table_id)["view"] == before["view"]
