"""Every route under /api/owner/, found by its description, as each kind of caller."""

import re

import pytest

from ginrummy.features.owner import owners
from ginrummy.store import players
from tests.features.owner.owners import in_database, member, owner
from tests.support.client import HTTP, Client
from tests.support.people import PASSWORD


@pytest.fixture(scope="module")
def routes(server):
    paths = HTTP.get(f"{server.url}/api/openapi.json").json()["paths"]
    found = [(method.upper(), path) for path in paths for method in paths[path]]
    return [(method, path) for method, path in found if path.startswith("/api/owner/")]


@pytest.fixture(scope="module")
def victim(server):
    return member(server, "Victim")


def walk(server, routes, victim, headers):
    """The status and error code of each route."""
    body = {"name": "Victim", "password": PASSWORD}
    answers = {}
    for method, path in routes:
        url = server.url + re.sub(r"{\w+}", victim.id, path)
        response = HTTP.request(method, url, json=body, headers=headers)
        answers[method, path] = response.status_code, response.json().get("error", {}).get("code")
    return answers


def banned_owner(server):
    client = owner(server, "Banned")
    in_database(server, lambda db: players.change(db, client.id, banned=True))
    return client.headers


def former_owner(server):
    client = owner(server, "Former")
    assert client.ok("GET", "/owner/owners")
    in_database(server, lambda db: owners.remove(db, None, players.by_id(db, client.id)))
    return client.headers


def owners_cookie(server, name):
    owner(server, name)
    response = HTTP.post(f"{server.url}/api/login", json={"name": name, "password": PASSWORD})
    cookie = {"Cookie": response.headers["set-cookie"].split(";")[0]}
    assert HTTP.get(f"{server.url}/api/owner/owners", headers=cookie).status_code == 200
    return cookie


def from_another_page(server):
    return owners_cookie(server, "Lured") | {"Origin": "https://elsewhere.example"}


def from_another_pages_link(server):
    return owners_cookie(server, "Linked") | {"Sec-Fetch-Site": "cross-site"}


@pytest.mark.parametrize(
    ("headers_of", "expected"),
    [
        pytest.param(lambda _: {}, (401, "unknown-player"), id="stranger"),
        pytest.param(lambda server: Client(server).headers, (403, "not-allowed"), id="guest"),
        pytest.param(
            lambda server: member(server, "Mo").headers, (403, "not-allowed"), id="member"
        ),
        (banned_owner, (403, "banned")),
        (former_owner, (403, "not-allowed")),
        (from_another_page, (403, "other-site")),
        (from_another_pages_link, (403, "other-site")),
    ],
)
def test_nobody_but_an_owner_gets_in(server, routes, victim, headers_of, expected):
    assert walk(server, routes, victim, headers_of(server)) == dict.fromkeys(routes, expected)
    assert victim.ok("GET", "/site")["is_owner"] is False


def test_the_walk_has_the_routes_that_programs_rely_on(routes):
    assert {re.sub(r"{\w+}", "ID", f"{method} {path}") for method, path in routes} >= {
        "PATCH /api/owner/site",
        "GET /api/owner/players",
        "PUT /api/owner/bans/ID",
        "DELETE /api/owner/bans/ID",
        "GET /api/owner/reports",
    }
