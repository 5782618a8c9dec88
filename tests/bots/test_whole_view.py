"""A position that comes to the board as a view: what it is told, and what is refused."""

from random import Random

import pytest

from ginrummy.bots.analysis.whole_view import parse_whole_view
from ginrummy.engine.errors import BadView
from ginrummy.engine.record import Proof, Record
from ginrummy.engine.rules import PRESETS, parse_rules
from tests.support.agreement import as_addressed, disagreements
from tests.support.games import positions, sheet_after
from tests.support.hank import random_rules, views

HOLLYWOOD = PRESETS["hollywood"]


@pytest.mark.parametrize(
    "rules",
    [
        {"preset": "classic", "target": 40},
        {"preset": "oklahoma", "target": 30, "look_back": False},
        {"preset": "hollywood", "target": 20},
    ],
)
def test_hint_review_puzzle_and_board_agree_on_every_position_of_a_game(rules):
    *_, game = positions(parse_rules(rules), Random(1))
    found = list(disagreements(Record(("Ann", "Ben"), game, (Proof(),) * len(game.hands))))
    assert game.final
    assert len(found) == sum(len(hand.history) for hand in game.hands)
    assert not any(found)


@pytest.mark.parametrize("seed", range(12))
def test_every_view_of_a_real_game_is_read_as_it_was(seed):
    rules = random_rules(Random(seed)) if seed else HOLLYWOOD
    for view in views(seed, rules)[::7]:
        assert parse_whole_view(view.to_json()) == view
        if view.seat == 0:
            assert parse_whole_view(as_addressed(view)) == view


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"stock": 2}, '"stock" does not fit'),
        ({"legal": ["big-gin"]}, '"legal" does not fit'),
        ({"doubled": True}, '"doubled" does not fit'),
        ({"drawn": "nothing"}, '"drawn" does not fit'),
        ({"drawn": ["As"]}, '"drawn" does not fit'),
        ({"history": [[0, "pass"]] * 5000}, "fit the history|can't have happened"),
        ({"history": 7}, "not the view"),
        ({"cards": []}, "don't fit the history"),
        ({"turn": None}, "turn"),
        ({"result": {"kind": "gin"}}, "hand is over"),
        ({"scores": [100, 0], "hands_won": [3, 0]}, "game is over"),
        ({"scores": [50, 0]}, "don't fit the hands won"),
        ({"hands_won": [0, 2]}, "don't fit the hands won"),
        ({"scores": [400, 0], "hands_won": [1, 0], "rules": {"target": 500}}, "don't fit"),
        ({"games": sheet_after(HOLLYWOOD, []).games_json()}, "Only Hollywood"),
    ],
)
def test_a_view_that_no_game_reaches_is_refused(changes, cause):
    with pytest.raises(BadView, match=cause):
        parse_whole_view(views(1, most=12)[-1].to_json() | changes)


def test_the_dealer_must_fit_the_hands_won():
    written = as_addressed(views(1, PRESETS["classic"], most=1)[0])  # the loser deals
    assert parse_whole_view(written | {"scores": [0, 0]}).dealer == 1
    assert parse_whole_view(written | {"scores": [9, 0], "hands_won": [1, 0]}).dealer == 1
    with pytest.raises(BadView, match='"dealer" does not fit'):
        parse_whole_view(written | {"scores": [0, 9], "hands_won": [0, 1]})


@pytest.mark.parametrize(
    "games",
    [
        [([30, 0], [1, 0]), ([30, 0], [1, 0]), ([0, 0], [0, 0])],  # a first win scores once
        [([60, 0], [2, 0]), ([60, 0], [1, 0]), ([0, 0], [0, 0])],
        [([110, 0], [4, 0]), ([0, 0], [0, 0]), ([0, 0], [0, 0])],
        [([110, 105], [1, 1]), ([0, 0], [0, 0]), ([0, 0], [0, 0])],
    ],
)
def test_hollywoods_sheet_must_be_one_that_hands_add_up_to(games):
    sheet = [{"scores": scores, "hands_won": won} for scores, won in games]
    with pytest.raises(BadView, match="fit"):
        parse_whole_view(as_addressed(views(1, HOLLYWOOD, most=1)[0]) | {"games": sheet})
