"""What is asked of a pinned site: once of the release, and then of today's code, in this order."""

import time

from tests.release.tournament import Tournament
from tests.support.client import Client, next_message
from tests.support.waiting import TIMEOUT, until

_OPEN = ("waiting", "playing")
_PLAYER_PATHS = ["/me", "/me/tables", "/me/profile", "/me/games"]


def _plain_move(table):
    """Never takes, and knocks at the first chance. The pinned endings depend on these choices."""
    legal, after = table["view"]["legal"], table["hand"]["after"]
    if not after:
        return next(move for move in ("ready", "draw", "pass") if move in legal)
    card = min(sorted(after), key=after.get)
    return f"knock {card}" if f"knock {card}" in legal else f"discard {card}"


def play(table_id, clients, stop=lambda table: False):
    """Play until the game ends, or until `stop` is true of a table that waits for a person."""
    give_up = time.monotonic() + 3 * TIMEOUT
    while time.monotonic() < give_up:
        for client in clients:
            table = client.table(table_id)
            while table["view"]["legal"] and not stop(table):
                body = {"version": table["version"], "move": _plain_move(table)}
                table = client.ok("POST", f"/tables/{table_id}/moves", body)
            if table["view"]["legal"] or table["status"] == "finished":
                return table
        time.sleep(0.01 if len(clients) == 1 else 0)  # Hank is thinking
    raise AssertionError("The game never ended")


class PinnedSite:
    """A server, with the players, tables and tournaments that a release's site.json lists."""

    def __init__(self, server, listed):
        self.server, self.players, self.tables = server, listed["players"], listed["tables"]
        self.clients = {
            name: Client(server, token=player["token"]) for name, player in self.players.items()
        }
        self.visitor = Client(server, token="")
        self.tournaments = {
            label: Tournament(self.clients, **tournament)
            for label, tournament in listed.get("events", {}).items()
        }
        self._questions = listed.get("questions", {})

    def answers(self):
        """What every player is told, of themselves and of their tables. Changes nothing."""
        paths = ["/lobby", "/leaderboard", "/numbers"]
        return {
            "site": {path: self.visitor.ok("GET", path) for path in paths},
            "players": {name: self._own(client) for name, client in self.clients.items()},
            "tables": {label: self._seen(table) for label, table in self.tables.items()},
            "chat": {
                label: self._chat(table) for label, table in self.tables.items() if table["chat"]
            },
            "events": {
                label: tournament.answers() for label, tournament in self.tournaments.items()
            },
            "questions": {label: self._answer(*asked) for label, asked in self._questions.items()},
        }

    def _answer(self, name, path):
        answer = self.clients.get(name, self.visitor).ok("GET", path)
        if path == "/me/people":
            answer["people"].sort(key=lambda person: person["name"])
            for person in answer["people"]:
                del person["online"]
        elif path.startswith("/daily/") and answer["standings"]:
            del answer["standings"]["expert"]  # played anew, and a near tie may go the other way
        return answer

    def _own(self, client):
        own = {path: client.ok("GET", path) for path in _PLAYER_PATHS}
        # People met equally often come in whatever order the database gives.
        own["/me/profile"]["people"].sort(key=lambda person: person["name"])
        return own

    def _seen(self, table):
        path, first = f"/tables/{table['id']}", self.clients[table["players"][0]]
        return {
            "seats": {name: self.clients[name].ok("GET", path) for name in table["players"]},
            "preview": self.visitor.ok("GET", f"{path}/preview"),
            "record": first.ok("GET", f"{path}/record"),
        }

    def _chat(self, table):
        with self.clients[table["players"][0]].socket(table["id"]) as socket:
            return next_message(socket, "chat")["lines"]

    def permissions(self):
        """For each table and request: the refusal's code, or else what was allowed."""
        return {label: self._permissions(table) for label, table in self.tables.items()}

    def _permissions(self, table):
        def ask(method, route, body=None):
            client = self.clients[table["players"][0]]
            answer = client.ask(method, f"/tables/{table['id']}/{route}", body).json()
            if "error" in answer:
                return answer["error"]["code"]
            if "setup" in answer:
                return {key: answer[key] for key in ("status", "setup")} | {
                    "rules": answer["view"]["rules"]
                }
            return "allowed"

        return {
            "hint": ask("GET", "hint"),
            "review": ask("GET", "review"),
            "phrase": ask("POST", "chat", {"text": "Good luck!"}),
            "free text": ask("POST", "chat", {"text": "Back in a minute"}),
            "rematch": ask("POST", "rematch", {}),
            "retry": ask("POST", "retry", {"hand": 1, "seat": 1}),
        }

    def endings(self):
        """Play every open game to its end."""
        return {
            label: self._ending(table)
            for label, table in self.tables.items()
            if self.clients[table["players"][0]].table(table["id"])["status"] in _OPEN
        }

    def winners(self):
        """Play every open tournament to its end."""
        return {
            label: tournament.finish()["standings"][0]["player"]["name"]
            for label, tournament in self.tournaments.items()
            if tournament.read()["status"] in ("open", "playing")
        }

    def _ending(self, table):
        clients = [self.clients[name] for name in table["players"]]
        if table["join"]:
            clients.append(self._join(table, clients[0]))
        before = self._games_counted(clients)
        if table["join"] and table["join"][1] == "/ranked":  # a whole game to 100 would be slow
            play(table["id"], clients, lambda shown: shown["sheet"])
            clients[0].move(table["id"], "resign")
        else:
            play(table["id"], clients)
        shown = clients[0].table(table["id"])
        record = clients[0].ok("GET", f"/tables/{table['id']}/record")
        ending = {
            "status": shown["status"],
            "setup": shown["setup"],
            "counted": [b - a for a, b in zip(before, self._games_counted(clients), strict=True)],
            "ratings": shown["ratings"],
        }
        if shown["setup"]["opponent"] == "person":
            return ending | {"record": record, "final": shown["view"]["final"]}
        # Another processor may break a near tie of Hank's otherwise, so his moves are left out.
        last, next_deal = record["hands"][-1], record["hands"][table["finished_hands"]]
        return ending | {"deck": next_deal["deck"], "level": last.get("bot", {}).get("level")}

    def _join(self, table, host):
        """The site sends nobody to a table whose host has gone, so the host looks in first."""
        name, path, body = table["join"]
        if path == "/ranked":
            assert host.ok("POST", path, {})["id"] == table["id"]
        elif path == "/anyone":
            until(lambda: host.table(table["id"]) and host.ok("GET", "/lobby")["tables"])
        assert self.clients[name].ok("POST", path, body)["id"] == table["id"]
        return self.clients[name]

    def _games_counted(self, clients):
        """The site's count, and then each player's."""
        own = [client.ok("GET", "/me")["stats"]["games"] for client in clients]
        return [self.visitor.ok("GET", "/numbers")["games"], *own]
