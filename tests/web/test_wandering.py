"""A player on two devices does anything in any order, over the API, and never loses a game."""

import json
import sqlite3
from contextlib import closing
from itertools import count

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from tests.support.client import Client, quick_move
from tests.support.server import NO_GRADING, Server
from tests.support.waiting import TIMEOUT

PASSWORD = "correct horse"
ACCOUNT_NUMBERS = count()
OPEN_WITH_PEOPLE = """
    SELECT id, status FROM tables JOIN seats ON table_id = id
    WHERE player_id = ? AND status IN ('waiting', 'playing') AND kind <> 'hank'
"""
UNSEEN = "SELECT table_id FROM results WHERE player_id = ? AND unseen"
which = st.integers(0, 5)


class Device(Client):
    """It has a player, and an open feed."""

    def __init__(self, server):
        self.server, self.token, self.responses, self.feed = server, None, [], None
        self.become(self.ok("POST", "/guests", {}))

    def become(self, session):
        self.token, self.player = session["token"], session["player"]
        self.reconnect()

    def reconnect(self):
        self.close()
        self.feed, self.games = self.socket(None), None

    def close(self):
        if self.feed:
            self.feed.close()

    def wait_for_games(self, holds):
        """Only the socket is read, so a change that it was never sent times out here."""
        while not (self.games and holds(self.games)):
            message = json.loads(self.feed.recv(TIMEOUT))
            self.games = message if message["type"] == "games" else self.games


class Wandering(RuleBasedStateMachine):
    def __init__(self, server):
        super().__init__()
        self.server, self.friend = server, Client(server)
        self.devices = [Device(server), Device(server)]  # the first is in hand
        self.account = self.recovery_code = None
        self.owners = {}  # whose each open game should be
        self.unseen = {}  # and each ending that they have not seen
        self.tokens = {}  # a way back in to each player

    @property
    def device(self):
        return self.devices[0]

    @property
    def is_guest(self):
        return self.device.player["kind"] == "guest"

    def own(self, games, pick):
        ids = [id for id, owner in games.items() if owner == self.device.player["id"]]
        return ids[pick % len(ids)] if ids else None

    @rule()
    def switch_devices(self):
        self.devices.reverse()

    @rule()
    def open_another_page(self):
        self.device.reconnect()

    @rule(private=st.booleans())
    def wait_at_a_table(self, private):
        table_id = self.device.open("person", private=private, move_seconds=3600)
        self.owners[table_id] = self.device.player["id"]

    @rule()
    def join_a_friend(self):
        table_id = self.friend.open("person", private=True)
        self.device.ok("POST", f"/tables/{table_id}/join")
        self.owners[table_id] = self.device.player["id"]

    @rule()
    def look_at_a_deal_of_hanks(self):
        self.device.open()

    @rule(pick=which)
    def play_on(self, pick):
        """The friend sits down if need be, and each makes a move if they can."""
        if table_id := self.own(self.owners, pick):
            self.friend.ok("POST", f"/tables/{table_id}/join")
            for client in (self.friend, self.device):
                table = client.table(table_id)
                if table["view"]["legal"]:
                    client.move(table_id, quick_move(table))

    @rule(pick=which)
    def leave(self, pick):
        if table_id := self.own(self.owners, pick):
            self.device.move(table_id, "resign")
            del self.owners[table_id]

    @rule(pick=which)
    def the_friend_resigns(self, pick):
        if table_id := self.own(self.owners, pick):
            self.friend.ok("POST", f"/tables/{table_id}/join")
            for client in (self.friend, self.device):
                if client.table(table_id)["view"]["legal"] == ["ready"]:
                    client.move(table_id, "ready")
            self.friend.move(table_id, "resign")
            self.unseen[table_id] = self.owners.pop(table_id)

    @rule(pick=which, accepted=st.booleans())
    def see_an_ending_and_ask_for_a_rematch(self, pick, accepted):
        if table_id := self.own(self.unseen, pick):
            self.device.table(table_id)
            rematch = self.device.ok("POST", f"/tables/{table_id}/rematch")["id"]
            self.owners[rematch] = self.unseen.pop(table_id)
            if accepted:
                self.friend.ok("POST", f"/tables/{table_id}/rematch")

    @precondition(lambda self: self.account is None)
    @rule()
    def sign_up(self):
        self.account = {"name": f"Wanderer {next(ACCOUNT_NUMBERS)}", "password": PASSWORD}
        self.start(self.device, "/accounts", self.account, brings=False)

    @precondition(lambda self: self.account)
    @rule(brings=st.booleans())
    def sign_in(self, brings):
        self.start(self.device, "/login", self.account | {"bring_games": brings}, brings)

    @precondition(lambda self: self.account)
    @rule(brings=st.booleans())
    def recover(self, brings):
        body = {
            "recovery_code": self.recovery_code,
            "new_password": PASSWORD,
            "bring_games": brings,
        }
        self.start(self.device, "/recover", self.account | body, brings)

    @precondition(lambda self: not self.is_guest)
    @rule()
    def sign_out(self):
        self.device.ok("POST", "/logout")
        self.start(self.device, "/guests", {}, brings=False)

    @precondition(lambda self: self.is_guest)
    @rule()
    def continue_on_the_other_device(self):
        code = self.device.ok("POST", "/handoffs", {})["url"].rpartition("/")[2]
        self.start(self.devices[1], "/handoffs/redeem", {"code": code}, brings=True)

    def start(self, device, path, body, brings):
        """A new session on one device. If that ends the other's, it starts again as a guest."""
        before = device.player
        self.tokens[before["id"]] = device.token
        session = device.ok("POST", path, body)
        device.become(session)
        self.recovery_code = session.get("recovery_code", self.recovery_code)
        if brings and before["kind"] == "guest":
            for games in (self.owners, self.unseen):
                games.update({id: device.player["id"] for id in games if games[id] == before["id"]})
        for other in self.devices:
            if other.ask("GET", "/me").status_code == 401:
                other.become(other.ok("POST", "/guests", {}))

    @invariant()
    def each_feed_agrees_with_the_database(self):
        for device in self.devices:
            player = [device.player["id"]]
            with closing(sqlite3.connect(self.server.database)) as database:
                stored = dict(database.execute(OPEN_WITH_PEOPLE, player))
                unseen = {id for (id,) in database.execute(UNSEEN, player)}
            assert set(stored) == {id for id, owner in self.owners.items() if [owner] == player}
            assert unseen == {id for id, owner in self.unseen.items() if [owner] == player}
            turns = {id: bool(device.table(id)["view"]["legal"]) for id in stored}
            expected = {id: (status, turns[id]) for id, status in stored.items()}, unseen, True
            device.wait_for_games(lambda games, expected=expected: summary(games) == expected)

    @invariant()
    def no_game_is_out_of_reach(self):
        """One that is on neither device was left with a guest by choice, or with the account."""
        elsewhere = set(self.owners.values()) - {device.player["id"] for device in self.devices}
        for owner in elsewhere:
            client = Client(self.server, token=self.tokens.get(owner, "none"))
            if client.ask("GET", "/me").status_code == 401:
                client.token = self.tokens[owner] = client.ok("POST", "/login", self.account)[
                    "token"
                ]
            listed = {table["id"] for table in client.ok("GET", "/me/tables")["tables"]}
            assert {id for id in self.owners if self.owners[id] == owner} <= listed

    def teardown(self):
        for device in self.devices:
            device.close()


def summary(games):
    with_people = {
        table["id"]: (table["status"], table["your_turn"])
        for table in games["tables"]
        if table["setup"]["opponent"] == "person"
    }
    at_most_one_deal = len(games["tables"]) - len(with_people) <= 1
    return with_people, {ended["id"] for ended in games["ended"]}, at_most_one_deal


@pytest.fixture
def own_server(tmp_path):
    with Server(tmp_path, "--no-rate-limits", prelude=NO_GRADING) as server:
        yield server
    assert "Traceback" not in server.log, server.log


def test_a_wandering_player(own_server):
    runs = settings(max_examples=7, stateful_step_count=30)
    run_state_machine_as_test(lambda: Wandering(own_server), settings=runs)
