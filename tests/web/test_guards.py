"""What any site refuses: other sites, strangers, and requests that are too large or garbled."""

import socket as sockets

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from tests.support.client import HTTP, Client, closed_with, next_message, refusal, two_at_a_table
from tests.support.waiting import until

JSON = {"Content-Type": "application/json"}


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
