"""A server is killed as a round ends, and the next round opens exactly once."""

import signal
from contextlib import suppress

import httpx
from sqlalchemy import func, select

from ginrummy.store.connect import connect, locate, reading
from ginrummy.store.schema.games import tables
from tests.support.client import Client
from tests.support.server import NO_GRADING, Server
from tests.support.waiting import TIMEOUT, until

# The worst moment: the round's last result is stored, and the next has tables but no pairings.
_DIES_WHILE_SEATING = """
import itertools, os, signal

from ginrummy.features.tournaments import writing

add_pairings, calls = writing.add_pairings, itertools.count(1)


def die_in_the_second_round(*arguments):
    if next(calls) == 2:
        os.kill(os.getpid(), signal.SIGKILL)
    return add_pairings(*arguments)


writing.add_pairings = die_in_the_second_round
"""


class RoundRobin:
    """Of four players, so of three rounds with two tables each."""

    def __init__(self, server):
        clients = [Client(server) for _ in range(4)]
        self.database, self.organiser = server.database, clients[0]
        account = {"name": "Olive", "password": "long enough"}
        self.organiser.token = self.organiser.ok("POST", "/accounts", account)["token"]
        tournament = self.organiser.ok(
            "POST", "/events", {"name": "Friday", "format": "round-robin"}
        )
        self.path = f"/events/{tournament['id']}"
        self.players = {client.ok("GET", "/me")["player"]["id"]: client for client in clients}
        for client in clients:
            client.ok("POST", f"{self.path}/join", {})
        self.organiser.ok("POST", f"{self.path}/start", {})

    def shown(self):
        return self.organiser.ok("GET", self.path)

    def play_round(self):
        """Each game is resigned. The answer to the last resignation may never come."""
        for game in self.shown()["rounds"][-1]:
            pair = [self.players[player_id] for player_id in game["players"]]
            for client in pair:
                client.move(game["table"], "ready")
            with suppress(httpx.TransportError):
                pair[1].move(game["table"], "resign")

    def check_opens_once(self, number):
        until(lambda: len(self.shown()["rounds"]) >= number)
        tournament = self.shown()
        assert [len(games) for games in tournament["rounds"]] == [2] * number
        assert sum(row["wins"] for row in tournament["standings"]) == 2 * (number - 1)
        for game in tournament["rounds"][-1]:
            for player_id in game["players"]:
                own = self.players[player_id].ok("GET", "/me/tables")["tables"]
                assert [row["id"] for row in own] == [game["table"]]
        engine = connect(locate(self.database))
        with reading(engine) as connection:
            assert connection.scalar(select(func.count()).select_from(tables)) == 2 * number
        engine.dispose()


def test_a_kill_while_the_next_round_is_being_seated(tmp_path, database):
    """On PostgreSQL the next round is then played across two servers, of which one is killed."""
    with Server(tmp_path, database=database, prelude=NO_GRADING + _DIES_WHILE_SEATING) as first:
        tournament = RoundRobin(first)
        tournament.play_round()
        assert first.process.wait(TIMEOUT) == -signal.SIGKILL
        first.prelude = NO_GRADING
        first.start()
        tournament.check_opens_once(2)
        if database.startswith("postgresql"):
            with Server(tmp_path / "second", database=database, prelude=NO_GRADING) as second:
                clients = list(tournament.players.values())
                for client in clients[::2]:
                    client.server = second
                tournament.play_round()
                first.kill()
                for client in clients:
                    client.server = second
                tournament.check_opens_once(3)
            assert "Traceback" not in second.log
    assert "Traceback" not in first.log
