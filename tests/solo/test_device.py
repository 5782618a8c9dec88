"""What only a device is asked. tests/features/offline/test_python.py holds it to the server."""

import doctest
import json

import pytest

from ginrummy import solo
from ginrummy.solo import device

ANN = {"id": "ann", "name": "Ann", "kind": "guest"}
TERMS = {"preset": "classic", "seed": "0" * 64}


def ask(name, **request):
    return json.loads(device.answer(name, json.dumps(request), str))


def refusal(reply):
    return reply["status"], reply["error"]["code"]


def game(log=(), **terms):
    return {"id": "here", "log": log, "advised": False, **ask("open", **terms or TERMS)["answer"]}


def test_a_game_opens_with_the_sites_preset_and_casual_hank_unless_others_are_named():
    def terms(**named):
        table = ask("show", game=game(**TERMS, **named), player=ANN)["answer"]["table"]
        return table["view"]["rules"]["preset"], table["setup"]["level"]

    assert terms() == terms(rules=None, level=None) == ("classic", "casual")
    assert terms(rules="oklahoma", level="strong") == ("oklahoma", "strong")


@pytest.mark.parametrize(
    ("bad", "named"), [({"level": "wizard"}, "wizard"), ({"rules": {"target": 0}}, "target")]
)
def test_bad_terms_are_refused_by_name(bad, named):
    reply = ask("open", **TERMS, **bad)
    assert refusal(reply) == (422, "malformed")
    assert named in reply["error"]["message"]


@pytest.mark.parametrize(
    "damage",
    [
        {"setup": "{"},
        {"setup": game()["setup"].replace("casual", "wizard")},
        {"log": None},
        {"log": [[0, "ready"]]},
        {"log": [[2, "ready", 0, None]]},
        {"log": [[0, "ready", 0, None], [0, "big-gin", 0, None]]},
    ],
)
def test_a_game_that_does_not_replay_is_damaged(damage):
    assert refusal(ask("show", game=game() | damage, player=ANN)) == (409, "damaged")


def test_hank_does_not_move_out_of_turn():
    assert refusal(ask("reply", game=game(), player=ANN, now=0)) == (409, "stale")


def test_only_a_finished_game_that_counts_has_an_ending():
    def ending(given):
        return ask("show", game=given, player=ANN)["answer"]["ending"]

    ready, resign = [0, "ready", 0, None], [0, "resign", 0, None]
    assert ending(game([ready, resign]))["counts"]["games"] == 1
    assert ending(game([ready])) is ending(game([resign])) is None
    assert ending(game([resign], tutorial=True)) is None


def test_the_example_in_the_docstring_works():
    failed, tried = doctest.testmod(solo)
    assert tried
    assert not failed
