"""A site with an entry code and its rate limits on."""

import json
import re

import pytest

from ginrummy.service import limits
from tests.support.client import HTTP, Client, closed_with, next_message, refusal
from tests.support.server import Server
from tests.support.waiting import until

CODE = "Blue Heron"


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    """A members-only site, with its limits on, behind a proxy on this computer."""
    flags = ["--entry-code", CODE, "--public-url", "https://Gin.example.org/", "--metrics"]
    flags += ["--trusted-proxy", "127.0.0.1", "--rules", "classic"]
    with Server(tmp_path_factory.mktemp("club"), *flags) as running:
        yield running


def enter(server, address, code=CODE):
    headers = {"X-Forwarded-For": address}
    return HTTP.post(f"{server.url}/api/guests", json={"code": code}, headers=headers)


def member(club, address="198.51.100.1"):
    return Client(club, token=enter(club, address).json()["token"])


def test_a_members_only_site_asks_for_its_code_and_invitations_carry_it(club):
    assert refusal(enter(club, "198.51.100.2", None)) == (403, "entry-code")
    assert refusal(enter(club, "198.51.100.2", "red heron")) == (403, "entry-code")
    account = {"name": "Gatecrasher", "password": "long enough"}
    assert refusal(HTTP.post(f"{club.url}/api/accounts", json=account)) == (403, "entry-code")
    assert HTTP.get(f"{club.url}/api/lobby").status_code == 401
    assert "Secure" in enter(club, "198.51.100.2", "blue-heron ").headers["set-cookie"]

    ann = member(club)
    table_id = ann.open("person", private=True)
    url = ann.ok("GET", f"/tables/{table_id}/invitation")["url"]
    assert url == f"https://gin.example.org/t/{table_id}#code=Blue+Heron"
    url = ann.ok("GET", f"/tables/{table_id}/invitation?watch=1")["url"]
    assert url == f"https://gin.example.org/w/{table_id}"
    assert ann.table(table_id)["view"]["rules"]["preset"] == "classic"


def test_every_route_of_a_members_only_site_but_the_ways_in_is_closed_to_an_outsider(club):
    table_id, outsider = member(club).open("person"), Client(club, token="")
    routes = outsider.ok("GET", "/openapi.json")["paths"]
    left_open = {
        f"{method.upper()} {path}"
        for path, methods in routes.items()
        for method in methods
        if outsider.ask(
            method, re.sub(r"^/api", "", re.sub("{.*?}", table_id, path)), {}
        ).status_code
        != 401
    }
    assert left_open == {
        *(f"GET /api/{path}" for path in ("site", "table-name")),
        *(f"POST /api/{path}" for path in ("guests", "accounts", "login", "logout", "recover")),
        *("POST /api/handoffs/redeem", "POST /api/tables/{table_id}/preview"),
        # Each of these needs a secret of its own.
        *(
            "POST /api/claims/check",
            "POST /api/place-links/preview",
            "POST /api/place-links/redeem",
        ),
    }
    real, missing = (HTTP.get(f"{club.url}/t/{id}") for id in (table_id, "nothing"))
    assert (real.status_code, real.text) == (missing.status_code, missing.text)

    for code in (None, "last year's"):
        for id in (table_id, "nothing"):
            answer = outsider.ask("POST", f"/tables/{id}/preview", {"code": code})
            assert refusal(answer) == (403, "entry-code")
    assert outsider.ok("POST", f"/tables/{table_id}/preview", {"code": CODE})["open"]


def guests_until_refused(server, address_of):
    for count in range(limits.GUESTS_BY_ADDRESS.burst + 20):
        if (response := enter(server, address_of(count))).status_code != 200:
            assert (refusal(response), "retry-after" in response.headers) == (
                (429, "too-fast"),
                True,
            )
            return count
    return None


def test_new_guests_are_limited_by_the_address_that_a_named_proxy_gives(club):
    assert (
        guests_until_refused(club, lambda n: f"2001:db8::{n + 1:x}")
        >= limits.GUESTS_BY_ADDRESS.burst
    )
    assert enter(club, "198.51.100.3").status_code == 200


def test_a_forwarded_address_from_anybody_else_counts_for_nothing(tmp_path):
    with Server(tmp_path) as server:
        assert guests_until_refused(server, lambda n: f"203.0.113.{n}") is not None


def test_thirty_people_behind_one_address_can_all_play(club):
    for _ in range(15):
        ann, ben = member(club, "198.51.100.30"), member(club, "198.51.100.30")
        table_id = ann.open("person", private=True)
        ben.ok("POST", f"/tables/{table_id}/join")
        with ann.socket(table_id), ben.socket(table_id):
            assert [len(who.move(table_id)["view"]["cards"]) for who in (ann, ben)] == [0, 10]


def test_a_player_has_only_so_many_sockets_and_messages(club):
    ann = member(club)
    table_id, open_sockets = ann.open("person", private=True), []
    for _ in range(limits.SOCKETS_A_PLAYER):
        open_sockets.append(ann.socket(table_id))
        next_message(open_sockets[-1])
    assert closed_with(ann.socket(table_id)) == 1008
    until(lambda: "ginrummy_sockets 16" in HTTP.get(f"{club.url}/metrics").text)

    for _ in range(10 * limits.MOVES.burst):
        open_sockets[0].send(json.dumps({"type": "ping"}))
    assert next_message(open_sockets[0], "error")["error"]["code"] == "too-fast"
    for socket in open_sockets:
        socket.close()
