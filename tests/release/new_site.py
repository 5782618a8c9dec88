"""A new site, and a note of everything that is put in it."""

from tests.release.pinned_site import play
from tests.support.client import Client

SHORT = {"target": 5}


def mid_hand(table):
    return table["view"]["turn"] is not None and len(table["view"]["history"]) >= 4


def between_hands(table):
    return table["view"]["result"] is not None


class NewSite:
    def __init__(self, server):
        self.server, self.clients, self.players, self.tables = server, {}, {}, {}
        self.tournaments, self.questions = {}, {}

    def guest(self, name):
        self.clients[name] = Client(self.server, name)
        self.players[name] = {"token": self.clients[name].token}

    def account(self, name):
        password = f"{name} keeps a secret"
        body = {"name": name, "password": password}
        made = Client(self.server, name).ok("POST", "/accounts", body)
        self.clients[name] = Client(self.server, token=made["token"])
        self.players[name] = {key: made[key] for key in ("token", "recovery_code")} | body

    def table(self, label, host, path="/tables", join=None, **body):
        """`join` is the player, route and body that will take the free seat, after the pinning."""
        table_id = self.clients[host].ok("POST", path, body)["id"]
        self.note_table(label, table_id, [host], join)
        return table_id

    def note_table(self, label, table_id, players, join=None):
        self.tables[label] = {"id": table_id, "players": players, "join": join, "chat": False}

    def note_question(self, label, name, path):
        """A GET whose answer is to be pinned. With no name, a visitor asks it."""
        self.questions[label] = [name, path]

    def id_of(self, name):
        return self.clients[name].ok("GET", "/me")["player"]["id"]

    def between(self, label, host, other, **body):
        table_id = self.table(label, host, opponent="person", **body)
        self.sit(label, other, f"/tables/{table_id}/join")
        return table_id

    def ranked(self, label, host, other):
        self.table(label, host, "/ranked")
        self.sit(label, other, "/ranked")

    def sit(self, label, name, path):
        assert self.clients[name].ok("POST", path, {})["id"] == self.tables[label]["id"]
        self.tables[label]["players"].append(name)

    def play(self, label, stop=None):
        table = self.tables[label]
        clients = [self.clients[name] for name in table["players"]]
        shown = play(table["id"], clients, *[stop] if stop else [])
        assert shown["status"] == ("playing" if stop else "finished"), f"{label}: pin again"

    def move(self, label, name, move):
        self.clients[name].move(self.tables[label]["id"], move)

    def say(self, label, name, text):
        self.clients[name].ok("POST", f"/tables/{self.tables[label]['id']}/chat", {"text": text})
        self.tables[label]["chat"] = True

    def listed(self):
        for table in self.tables.values():
            sheet = self.clients[table["players"][0]].table(table["id"])["sheet"]
            table["finished_hands"] = len(sheet)
        return {
            "players": self.players,
            "tables": self.tables,
            "events": self.tournaments,
            "questions": self.questions,
        }
