"""Sending a device's game over HTTP."""

import json

import pytest

from ginrummy.features import installed
from tests.features.offline.records import new_table, played, record_of, resigned_record
from tests.support.client import HTTP, Client, refusal
from tests.support.typed import CheckedClient, routes_of
from tests.support.waiting import until


def test_a_game_that_is_sent_is_like_any_other_that_is_finished(server):
    checked, record = set(), record_of(played(new_table({"target": 30})))
    ann = CheckedClient(server, checked)
    ann.ok("PATCH", "/me", {"name": "Ann"})
    body = {"record": record, "at": 1_700_000_000, "player": ann.ok("GET", "/me")["player"]["id"]}
    path = f"/tables/{ann.ok('POST', '/me/records', body)['id']}"
    assert routes_of(installed()["offline"]) <= checked

    assert ann.ok("GET", f"{path}/record") == record
    table = ann.ok("GET", path)
    assert (table["status"], table["setup"]["deals"]) == ("finished", "recorded")
    [listed] = ann.ok("GET", "/me/games")["games"]
    assert (listed["id"], listed["at"], listed["helped"]) == (table["id"], 1_700_000_000, False)
    code = ann.ok("POST", f"{path}/share")["link"]["url"].split("/")[-1]
    for game in (listed, ann.ok("GET", f"{path}/review"), ann.ok("GET", f"/replays/{code}")):
        assert (game["offline"], game["unchecked"]) == (True, False)
    assert until(lambda: ann.ok("GET", "/me/progress")["games"])[0]["id"] == table["id"]
    retried = ann.ok("POST", f"{path}/retry", {"hand": 1, "seat": 0})["id"]
    assert ann.table(retried)["view"]["upcard"] == record["hands"][0]["deck"].split()[20]
    later = ann.ok("POST", f"{path}/retry", {"hand": 1, "seat": 0, "move": 3})["view"]
    assert [move for _seat, move in later["history"][:2]] == record["hands"][0]["moves"][:2]
    assert ann.table(ann.ok("POST", f"{path}/rematch")["id"])["setup"]["deals"] == "shuffled"


def test_a_game_meant_for_another_player_is_refused_for_now(server):
    ann, body = Client(server), {"record": resigned_record(), "player": "someone-else"}
    assert refusal(ann.ask("POST", "/me/records", body)) == (409, "not-now")
    assert ann.ok("GET", "/me/games")["games"] == []


def test_only_this_route_takes_a_large_body(server):
    ann, record = Client(server), resigned_record()
    ann.ok("POST", "/me/records", {"record": record | {"note": "x" * 500_000}})
    refused = ann.ask("POST", "/me/records", {"record": record | {"note": "x" * 525_000}})
    assert (refusal(refused), "512 KB" in refused.text) == ((413, "too-large"), True)
    assert refusal(ann.ask("PATCH", "/me", {"note": "x" * 17_000})) == (413, "too-large")


@pytest.mark.parametrize("depth", [40, 800, 100_000])
def test_deep_nesting_is_refused(server, depth):
    body = json.dumps({"record": resigned_record() | {"note": "HERE"}})
    refused = HTTP.post(
        f"{server.url}/api/me/records",
        content=body.replace('"HERE"', "[" * depth + "]" * depth),
        headers=Client(server).headers | {"Content-Type": "application/json"},
    )
    assert (refusal(refused), "deep" in refused.text) == ((422, "malformed"), True)
