"""The score pad's sums, over HTTP and on a device."""

import json

from ginrummy import tally
from ginrummy.engine.pad import MOST_HANDS
from ginrummy.features.pad import routes
from ginrummy.solo import device
from tests.support.client import HTTP
from tests.support.typed import CheckedClient, routes_of

# The worked example of Hollywood: each hand's winner and points.
MATCH = [(0, 32), (0, 28), (0, 45), (1, 20), (1, 30), (0, 40), (1, 70)]
HANDS = [{"winner": winner, "points": points} for winner, points in MATCH]
SHOWDOWN = {
    "knocker": "6h 7h 8h Kc Kd Ks 2c 3c 4c 3d",
    "defender": "9h Th As 2s 3s Qc Qd Qh 5d 8c",
    "upcard": "9s",
}


def on_device(name, request):
    return json.loads(device.answer(name, json.dumps(request), str))["answer"]


def test_the_site_the_device_and_the_library_agree_and_need_no_player(server):
    visitor = CheckedClient(server, checked := set())
    visitor.token = ""
    asked = {"rules": "hollywood", "hands": HANDS, "dealer": 1, "partial": False}
    pad = visitor.ok("POST", "/tally", asked)
    assert (pad["final"]["totals"], pad["scores"], pad["dealer"]) == ([703, 350], [85, 100], 0)
    assert pad == on_device("tally", asked) == tally(HANDS, "hollywood", dealer=1).to_json()

    asked = SHOWDOWN | {"rules": "oklahoma"}
    result = visitor.ok("POST", "/showdown", asked)
    assert (result["deadwood"], result["layoffs"], result["points"]) == ([3, 13], ["9h", "Th"], 20)
    assert result == on_device("showdown", asked)
    assert routes_of(routes) <= checked


def test_refusals_are_in_the_callers_language(server):
    def why(path, body):
        answer = HTTP.post(f"{server.url}/api/{path}", json=body, headers={"Accept-Language": "de"})
        assert answer.status_code == 422
        return answer.json()["error"]["message"]

    assert why("tally", {"hands": HANDS}).endswith("4: Die Partie war schon zu Ende.")
    assert why("showdown", SHOWDOWN | {"knocker": "6h"}).endswith("zehn Karten, nicht 1.")


def test_a_full_pad_fits_in_a_request(server):
    tie = {"knocker": 0, "deadwood": [10, 10], "big_gin": False, "doubled": False}
    body = {"rules": {"undercut_bonus": 0}, "hands": [tie] * MOST_HANDS}
    assert len(HTTP.post(f"{server.url}/api/tally", json=body).json()["results"]) == MOST_HANDS
