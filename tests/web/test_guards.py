import json
import re
import socket as sockets

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from ginrummy.service import limits
from tests.support.client import HTTP, Client, next_message, refusal, two_at_a_table
from tests.support.server import Server
from tests.support.waiting import TIMEOUT, until

JSON = {"Content-Type": "application/json"}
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


def closed_with(socket):
    try:
        while True:
            socket.recv(TIMEOUT)
    except ConnectionClosed as closed:
        return closed.rcvd and closed.rcvd.code


def test_the_cookie_is_http_only_lasts_a_year_from_each_visit_and_yields_to_a_bearer(server):
    ann, ben = Client(server, "Cookie Ann"), Client(server, "Bearer Ben")
    cookie = {"Cookie": f"ginrummy={ann.token}"}
    renewed = HTTP.get(server.url, headers=cookie).headers["set-cookie"]
    assert all(
        part in renewed
        for part in (ann.token, "HttpOnly", f"Max-Age={20 * 365 * 24 * 3600}", "SameSite=lax")
    )
    assert "Secure" not in renewed
    assert (
        HTTP.get(f"{server.url}/api/me", headers=cookie | ben.headers).json()["player"]["name"]
        == "Bearer Ben"
    )


@pytest.mark.parametrize(
    "foreign",
    [
        {"Origin": "http://evil.test"},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1:1"},
        {"Sec-Fetch-Site": "cross-site"},
    ],
)
def test_another_site_can_neither_act_nor_listen_with_a_players_cookie(server, foreign):
    table_id, ann, _ = two_at_a_table(server)
    cookie = {"Cookie": f"ginrummy={ann.token}"}
    resign = {"version": 0, "move": "resign"}
    response = HTTP.post(
        f"{server.url}/api/tables/{table_id}/moves", json=resign, headers=cookie | foreign
    )
    assert refusal(response) == (403, "other-site")
    with pytest.raises(InvalidStatus, match="403"):
        ann.socket(table_id, cookie | foreign)
    with ann.socket(table_id, cookie | {"Origin": server.url}) as socket:
        assert next_message(socket)["table"]["status"] == "playing"


def test_a_socket_without_a_seat_gets_nothing(server):
    table_id, _, _ = two_at_a_table(server)
    with pytest.raises(InvalidStatus, match="403"):
        Client(server).socket(table_id)


def test_signing_out_closes_the_socket(server):
    table_id, ann, _ = two_at_a_table(server)
    with ann.socket(table_id) as socket:
        next_message(socket)
        ann.ok("POST", "/logout", {})
        assert closed_with(socket) == 1008


def test_a_large_request_or_frame_is_refused(server):
    for body in (b" " * 20_000, iter([b" " * 10_000] * 2)):
        assert refusal(HTTP.post(f"{server.url}/api/guests", content=body, headers=JSON)) == (
            413,
            "too-large",
        )
    table_id, ann, _ = two_at_a_table(server)
    with ann.socket(table_id) as socket:
        socket.send(" " * 8193)
        assert closed_with(socket) == 1009


@pytest.mark.parametrize(
    "body",
    [
        b"{",
        b"[]",
        b"[" * 10_000,
        b'{"name": "\\ud800"}',
        b'{"name": 7}',
        b"\xff",
        b'{"name": ' + b"9" * 9000 + b"}",
    ],
    ids=range(7),
)
def test_a_garbled_body_is_malformed(server, body):
    assert refusal(HTTP.post(f"{server.url}/api/guests", content=body, headers=JSON)) == (
        422,
        "malformed",
    )


def test_a_reader_who_never_reads_is_dropped_and_holds_nobody_up(server):
    table_id, ann, ben = two_at_a_table(server)
    narrow = sockets.socket()
    narrow.setsockopt(sockets.SOL_SOCKET, sockets.SO_RCVBUF, 1024)
    narrow.connect(("127.0.0.1", server.port))
    url = f"ws://127.0.0.1:{server.port}/api/tables/{table_id}/socket"
    with connect(url, sock=narrow, additional_headers=ben.headers, max_queue=1, close_timeout=0):
        until(lambda: ann.table(table_id)["players"][1]["here"])
        for _ in range(1000):
            ann.ok("POST", f"/tables/{table_id}/chat", {"text": "🂡" * 200})
            if not ann.table(table_id)["players"][1]["here"]:
                break
        else:
            pytest.fail("The server went on queueing")


def test_pages_carry_a_strict_policy_and_metrics_are_off(server):
    policy = HTTP.get(server.url).headers["content-security-policy"]
    assert "default-src 'self'" in policy
    assert "unsafe" not in policy
    assert HTTP.get(f"{server.url}/metrics").status_code == 404


@pytest.mark.parametrize(
    ("host", "sockets"),
    [("gin.test:81", " ws://gin.test:81 wss://gin.test:81"), ("[::1]:81", ""), ("a;b *", "")],
)
def test_the_policy_names_the_sockets_of_the_host_that_was_asked(server, host, sockets):
    policy = HTTP.get(server.url, headers={"Host": host}).headers["content-security-policy"]
    assert policy.endswith(f"; connect-src 'self'{sockets}")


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
