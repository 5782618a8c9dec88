"""A program that plays over HTTP and the socket, as an outsider's would."""

import json
from typing import Any

import httpx
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.support.waiting import TIMEOUT, until

# Shared by everybody, so it keeps no cookies. It speaks plain HTTP, so it loads no certificates.
# The server closes a connection after 5 idle seconds, and would lose a request that came just then.
_LIMITS = httpx.Limits(keepalive_expiry=2)
HTTP = httpx.Client(timeout=TIMEOUT, verify=False, trust_env=False, limits=_LIMITS)
HTTP.cookies.jar.set_cookie = lambda _: None


def quick_move(table: dict[str, Any]) -> str:
    """Knock when possible, and otherwise throw whatever leaves the least deadwood."""
    legal, after = table["view"]["legal"], table["hand"]["after"]
    if not after:
        return legal[-1]
    card = min(after, key=after.get)
    return f"knock {card}" if f"knock {card}" in legal else f"discard {card}"


def refusal(response):
    return response.status_code, response.json()["error"]["code"]


class Client:
    def __init__(self, server, name=None, token=None):
        self.server, self.token = server, token
        self.responses = []
        if token is None:
            self.token = self.ok("POST", "/guests", {"name": name})["token"]

    @property
    def headers(self):
        return {"Authorization": f"Bearer {self.token}"} if self.token else {}

    def ask(self, method, path, body=None):
        response = HTTP.request(
            method,
            f"{self.server.url}/api{path}",
            content=None if body is None else json.dumps(body),
            headers=self.headers | {"Content-Type": "application/json"},
        )
        self.responses.append(response.text)
        return response

    def ok(self, method, path, body=None):
        response = self.ask(method, path, body)
        assert response.status_code == 200, response.text
        return response.json()

    def open(self, opponent="bot", **options):
        return self.ok("POST", "/tables", {"opponent": opponent, **options})["id"]

    def table(self, table_id):
        return self.ok("GET", f"/tables/{table_id}")

    def try_move(self, table_id, version, move):
        return self.ask("POST", f"/tables/{table_id}/moves", {"version": version, "move": move})

    def move(self, table_id, move=None):
        table = self.table(table_id)
        body = {"version": table["version"], "move": move or quick_move(table)}
        return self.ok("POST", f"/tables/{table_id}/moves", body)

    def wait_for_turn(self, table_id):
        def mine():
            table = self.table(table_id)
            return table if table["view"]["legal"] or table["status"] == "finished" else None

        return until(mine)

    def play_out(self, table_id):
        while (table := self.wait_for_turn(table_id))["status"] != "finished":
            self.move(table_id)
        return table

    def socket(self, table_id, headers=None, query=""):
        """With no table, the player's own."""
        path = f"tables/{table_id}" if table_id else "me"
        url = f"ws://127.0.0.1:{self.server.port}/api/{path}/socket{query}"
        headers = self.headers if headers is None else headers
        return connect(url, additional_headers=headers, proxy=None, legacy=True)


def next_message(socket, kind="table"):
    """The next message of that type."""
    while (message := json.loads(socket.recv(TIMEOUT)))["type"] != kind:
        pass
    return message


def made_whole(message, before):
    """As frontend/net/table-changes.js does, for a socket with `changes=1`."""
    table = message["table"]
    if message["type"] == "moved":
        history = [*before["view"]["history"], message["move"]]
        view = {**before["view"], **message["view"], "history": history}
        return {"type": "table", "table": {**before, **table, "view": view}}
    kept = before["sheet"][: message["lines_kept"]] if message.get("lines_kept") else []
    return {"type": message["type"], "table": {**table, "sheet": kept + table["sheet"]}}


def closed_with(socket):
    try:
        while True:
            socket.recv(TIMEOUT)
    except ConnectionClosed as closed:
        return closed.rcvd and closed.rcvd.code


def send(socket, version, move):
    socket.send(json.dumps({"type": "move", "version": version, "move": move}))


def two_at_a_table(server, other_server=None, **options):
    ann, ben = Client(server), Client(other_server or server)
    table_id = ann.open("person", **{"private": True, **options})
    ben.ok("POST", f"/tables/{table_id}/join", {})
    return table_id, ann, ben


def two_in_play(server, other_server=None, **options):
    """A dealt table, the player to move, and the other."""
    table_id, *pair = two_at_a_table(server, other_server, **options)
    turn = [client.move(table_id, "ready") for client in pair][-1]["view"]["turn"]
    return table_id, pair[turn], pair[1 - turn]
