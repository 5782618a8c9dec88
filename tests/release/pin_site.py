"""Filling a new site with one of everything that a database can hold."""

from tests.release.pinned_site import play
from tests.support.client import Client

HOUSE_RULES = {"preset": "classic", "target": 30, "gin_bonus": 40, "next_dealer": "winner"}
SHORT = {"target": 5}


def mid_hand(table):
    return table["view"]["turn"] is not None and len(table["view"]["history"]) >= 4


def between_hands(table):
    return table["view"]["result"] is not None


class NewSite:
    def __init__(self, server):
        self.server, self.clients, self.players, self.tables = server, {}, {}, {}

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
        self.tables[label] = {"id": table_id, "players": [host], "join": join, "chat": False}
        return table_id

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
        return {"players": self.players, "tables": self.tables}


def fill(server):
    """Returns the players and the tables, as site.json lists them."""
    site = NewSite(server)
    for name in ("Gus", "Zoë 🂡", "Ida"):
        site.guest(name)
    for name in ("Ann", "Ben", "Cy", "Di", "Eve", "Flo", "Gone"):
        site.account(name)
    settings = {"level": "strong", "deck": "four-colour", "rules": HOUSE_RULES}
    site.clients["Ann"].ok("PATCH", "/me", {"settings": settings})
    for add in (_finished, _practice, _playing, _waiting):
        add(site)
    return site.listed()


def _finished(site):
    site.table("finished, Hank", "Gus", opponent="bot", level="expert", rules=SHORT)
    site.play("finished, Hank")

    site.ranked("finished, ranked", "Ann", "Ben")
    site.play("finished, ranked")
    site.say("finished, ranked", "Ben", "Well played!")

    site.between("finished, house rules", "Ann", "Zoë 🂡", private=True, rules=HOUSE_RULES)
    site.play("finished, house rules")

    site.table("resigned, Hank", "Flo", opponent="bot", level="strong", rules="oklahoma")
    site.play("resigned, Hank", mid_hand)
    site.move("resigned, Hank", "Flo", "resign")

    site.between("deleted opponent", "Ben", "Gone", private=True)
    site.play("deleted opponent", mid_hand)
    site.clients["Gone"].ok("POST", "/me/delete", {"password": site.players["Gone"]["password"]})
    site.tables["deleted opponent"]["players"].remove("Gone")
    del site.players["Gone"]

    site.table("called off", "Ida", opponent="person")
    site.move("called off", "Ida", "resign")


def _practice(site):
    site.table("tutorial", "Ida", "/tutorial")
    site.move("tutorial", "Ida", "take")
    site.table("tutorial, finished", "Gus", "/tutorial")
    site.play("tutorial, finished")
    retry = f"/tables/{site.tables['finished, Hank']['id']}/retry"
    site.table("retry", "Gus", retry, hand=1, seat=1)
    site.play("retry", lambda table: True)


def _playing(site):
    site.table("Hank, not dealt", "Ida", opponent="bot", level="beginner", rules=SHORT)
    site.table("Hank, mid-hand", "Gus", opponent="bot", level="strong", rules=HOUSE_RULES)
    site.play("Hank, mid-hand", mid_hand)
    site.table("Hank, between hands", "Ann", opponent="bot", rules={"target": 50})
    site.play("Hank, between hands", between_hands)

    site.between("private, no clock", "Zoë 🂡", "Ben", private=True, rules=SHORT)
    site.play("private, no clock", mid_hand)
    site.say("private, no clock", "Ben", "Hello!")
    site.say("private, no clock", "Zoë 🂡", "Ça va? <b>100%</b> it's my 7♥")

    site.between("public, clock", "Gus", "Ida", move_seconds=3600, rules={"target": 50})
    site.play("public, clock", between_hands)
    site.say("public, clock", "Ida", "Good luck!")

    site.ranked("ranked", "Ben", "Cy")
    site.play("ranked", lambda table: mid_hand(table) and max(table["view"]["scores"]) >= 75)


def _waiting(site):
    rematch = f"/tables/{site.tables['finished, house rules']['id']}/rematch"
    site.table("waiting, rematch", "Ann", rematch, join=["Zoë 🂡", rematch, {}])
    by_name = ["Ida", "/join", {"name": "cafe NOIR"}]
    private = {"opponent": "person", "private": True, "name": "Café Noir", "rules": SHORT}
    site.table("waiting, private", "Di", join=by_name, **private)
    site.table(
        "waiting, public", "Eve", join=["Gus", "/anyone", {}], opponent="person", rules=SHORT
    )
    site.table("waiting, ranked", "Di", "/ranked", join=["Ann", "/ranked", {}])
