"""Subscribing over HTTP, and what becomes of a subscription when its device's session changes."""

import json
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from ginrummy.features.push import routes
from tests.features.push.push_service import Device, PushService, claims_in, encoded
from tests.support.client import HTTP, Client, next_message, refusal
from tests.support.command import ginrummy
from tests.support.server import Server
from tests.support.typed import CheckedClient, routes_of
from tests.support.waiting import until

SITE = "http://gin.example.org"
PASSWORD = {"password": "long enough"}


@pytest.fixture(scope="module")
def service():
    with PushService() as running:
        yield running


@pytest.fixture(scope="module")
def server(service, tmp_path_factory):
    flags = "--no-rate-limits", "--push-service", service.origin, "--public-url", SITE
    with Server(tmp_path_factory.mktemp("push"), *flags) as running:
        yield running
    assert "Traceback" not in running.log, running.log


def rows(server, query, *values):
    with closing(sqlite3.connect(server.database)) as database:
        return [value for (value,) in database.execute(query, values)]


def told_on(server, device):
    """The ids of the players whose notices go to this device."""
    query = "SELECT player_id FROM push_subscriptions JOIN tokens ON hash = token_hash"
    return rows(server, f"{query} WHERE endpoint = ?", device.endpoint)


def subscriber(server, service):
    client, device = CheckedClient(server, set()), Device(service)
    client.ok("POST", "/me/push", device.subscription)
    return client, device


def id_of(client):
    return client.ok("GET", "/me")["player"]["id"]


def test_subscribing_and_stopping_are_for_one_session_and_each_answer_is_of_its_type(
    server, service
):
    ann, phone = subscriber(server, service)
    status = ann.ok("GET", "/me/push")
    assert (status["endpoint"], status["language"]) == (phone.endpoint, "en")
    laptop = Client(server)
    code = ann.ok("POST", "/handoffs")["url"].split("/")[-1]
    laptop.token = laptop.ok("POST", "/handoffs/redeem", {"code": code})["token"]
    unasked = {"endpoint": None, "language": None, "wanted": None}
    assert laptop.ok("GET", "/me/push") == status | unasked
    laptop.ok("POST", "/me/push/stop")
    assert told_on(server, phone) == [id_of(ann)]
    ann.ok("POST", "/me/push/stop")
    assert told_on(server, phone) == []
    assert (status["wanted"], ann.ok("GET", "/me/push")["wanted"]) == (True, False)
    assert ann.ok("GET", "/me/push/stale?table=a&table=b") == {"tables": ["a", "b"]}
    for query in ("", "table=%00", "table=a&" * 21):
        assert refusal(ann.ask("GET", f"/me/push/stale?{query}")) == (422, "malformed")
    assert routes_of(routes) <= ann.checked


def test_a_bad_subscription_is_refused_with_its_cause(server, service):
    ann, good = Client(server), Device(service).subscription
    off_the_curve = encoded(b"\4" + b"\1" * 64)
    for change, expected in [
        ({"endpoint": f"{server.url}/api/guests"}, (403, "not-allowed")),
        ({"endpoint": good["endpoint"] + "\0"}, (403, "not-allowed")),
        ({"endpoint": good["endpoint"] + "a" * 2048}, (422, "malformed")),
        ({"keys": good["keys"] | {"p256dh": off_the_curve}}, (422, "malformed")),
        ({"keys": good["keys"] | {"p256dh": ""}}, (422, "malformed")),
        ({"keys": good["keys"] | {"auth": "c2hvcnQ"}}, (422, "malformed")),
        ({"keys": good["keys"] | {"auth": "é\0"}}, (422, "malformed")),
        ({"keys": None}, (422, "malformed")),
    ]:
        assert refusal(ann.ask("POST", "/me/push", good | change)) == expected, change
    assert ann.ok("GET", "/me/push")["endpoint"] is None
    assert refusal(Client(server, token="").ask("POST", "/me/push", good))[0] == 401


def test_a_running_server_sends_a_notice_in_the_name_of_its_public_address(server, service):
    ann, phone = subscriber(server, service)
    table_id = ann.ok("POST", "/tables", {"opponent": "person", "private": True})["id"]
    Client(server).ok("POST", f"/tables/{table_id}/join")
    [post] = until(lambda: phone.posts)
    claims = claims_in(post.headers["authorization"], ann.ok("GET", "/me/push")["key"])
    assert claims["sub"] == "https://gin.example.org"


def test_a_device_is_told_of_one_player_only(server, service):
    (_, phone), ben = subscriber(server, service), Client(server)
    ben.ok("POST", "/me/push", phone.subscription)
    assert told_on(server, phone) == [id_of(ben)]


def test_a_subscription_stays_with_its_player_and_ends_with_the_devices_session(server, service):
    ann, phone = subscriber(server, service)
    hers, credentials = [id_of(ann)], {"name": "Pushed Ann", **PASSWORD}
    code = ann.ok("POST", "/accounts", credentials)["recovery_code"]
    assert told_on(server, phone) == hers

    at_laptop, laptop = subscriber(server, service)
    at_laptop.ok("POST", "/login", credentials | {"bring_games": True})
    assert told_on(server, laptop) == hers

    renewed = {"new_password": PASSWORD["password"]}
    ann.ok("POST", "/me/password", PASSWORD | renewed)
    assert (told_on(server, phone), told_on(server, laptop)) == (hers, [])
    ann.ok("POST", "/recover", credentials | renewed | {"recovery_code": code})
    assert told_on(server, phone) == hers

    borrower, tablet = subscriber(server, service)
    borrower.ok("POST", "/login", credentials)
    assert told_on(server, tablet) == []
    borrower.ok("POST", "/me/push", tablet.subscription)
    borrower.ok("POST", "/logout")
    assert (told_on(server, phone), told_on(server, tablet)) == (hers, [])

    ann.ok("POST", "/me/delete", PASSWORD)
    assert phone.endpoint not in rows(server, "SELECT endpoint FROM push_subscriptions")


def test_a_guest_who_continues_on_a_subscribed_device_is_told_there(server, service):
    ann, (at_phone, phone) = Client(server), subscriber(server, service)
    code = ann.ok("POST", "/handoffs")["url"].split("/")[-1]
    at_phone.ok("POST", "/handoffs/redeem", {"code": code})
    assert told_on(server, phone) == [id_of(ann)]


def test_a_ping_says_whether_its_page_is_on_screen_and_gets_a_plain_pong(server):
    ann = Client(server)
    query = "SELECT visible FROM visits WHERE player_id = ?", id_of(ann)
    with ann.socket(None) as socket:
        next_message(socket, "games")
        assert rows(server, *query) == [False]
        for visible in (True, False):
            socket.send(json.dumps({"type": "ping", "visible": visible}))
            assert next_message(socket, "pong") == {"type": "pong"}
            until(lambda visible=visible: rows(server, *query) == [visible])


def test_the_service_worker_is_served_fresh_from_the_root(server):
    answer = HTTP.get(f"{server.url}/sw.js")
    assert answer.headers["content-type"].startswith("text/javascript")
    assert answer.headers["cache-control"] == "no-cache"


def test_a_service_that_wont_do_stops_the_server_from_starting(tmp_path, monkeypatch):
    monkeypatch.setenv("GINRUMMY_PUSH_SERVICE", "localhost:1, localhost:2/path")
    done = ginrummy("serve", "--no-browser", "--port", 0, "--database", tmp_path / "site.db")
    assert done.returncode != 0
    assert "--push-service: write 'localhost:2/path' like https://" in done.stderr


def test_the_server_starts_without_loading_the_client_that_posts_a_push():
    script = (
        "import sys, ginrummy.features as f, ginrummy.web.app; f.installed(); print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "ginrummy.features.push.sender" in loaded
    assert "aiohttp" not in loaded
