"""Hands as people write them down, held to the games that the engine plays."""

from random import Random

import pytest

from ginrummy.engine.errors import GinError
from ginrummy.engine.pad import MOST_HANDS, score_pad
from ginrummy.engine.record import parse_record
from ginrummy.engine.rules import CHOICES, PRESETS, RANGES, SWITCHES, parse_rules
from ginrummy.engine.showdown import MOST_DEADWOOD, Ending
from tests.engine import referee
from tests.engine.test_cases import cases
from tests.support.games import positions

KNOCK = {"knocker": 0, "deadwood": [5, 20]}


def by_counts(result):
    if result.knocker is None:
        return {}
    switches = {"big_gin": result.kind is Ending.BIG_GIN, "doubled": result.doubled}
    return {"knocker": result.knocker, "deadwood": result.deadwood, **switches}


def by_points(result):
    return {} if result.winner is None else {"winner": result.winner, "points": result.points}


def assert_same_sheet(game):
    for written in (by_counts, by_points):
        hands = [written(result) for result in game.results]
        pad = score_pad(game.rules, hands, game.hands[0].dealer).to_json()
        lines = game.lines_json()
        assert pad == {
            "results": [
                {
                    "kind": "points" if "points" in hand else line["kind"],
                    "winner": line["winner"],
                    "points": line["points"],
                }
                for hand, line in zip(hands, lines, strict=True)
            ],
            "scores": list(game.scores),
            "final": game.final and game.final.to_json(),
            "games": game.sheet.games_json(),
            "scored_in": [line["scored_in"] for line in lines] if game.rules.hollywood else None,
            "dealer": game.dealer,
        }


def any_rules(random):
    """A number is often at an end of its range, where the odd cases are."""
    house = {name: random.choice([*span, random.randint(*span)]) for name, span in RANGES.items()}
    house |= {name: random.choice(choices) for name, choices in CHOICES.items()}
    house |= {name: random.random() < 0.5 for name in SWITCHES}
    kept = {name: value for name, value in house.items() if random.random() < 0.6}
    return parse_rules(
        kept | {"preset": random.choice(list(PRESETS)), "target": random.randint(1, 120)}
    )


@pytest.mark.parametrize("seed", range(60))
def test_the_pad_has_the_engines_sheet_after_every_hand_of_any_game(seed):
    random = Random(seed)
    showdowns = [
        game for game in positions(any_rules(random), random, most=5000) if game.turn is None
    ]
    assert showdowns[-1].final
    for game in showdowns:
        assert_same_sheet(game)


@pytest.mark.parametrize("case", list(cases("kitchen", "rare")))
def test_the_pad_has_the_referees_sheet(case):
    game, expected = parse_record(case["record"]).game, case["expect"]
    pad = score_pad(game.rules, [by_counts(result) for result in game.results]).to_json()
    for key in ("scores", "final", "games"):
        assert pad[key] == expected.get(key)
    assert_same_sheet(game)


@pytest.mark.parametrize(
    ("rules", "hand", "why"),
    [
        ("standard", {"knocker": 1, "deadwood": [5, 11]}, "a knock needs 10 or less"),
        ("straight", KNOCK, "a knock needs gin"),
        ("standard", {"knocker": 0, "deadwood": [5, 99]}, "98 deadwood at most"),
        ("standard", {"knocker": 0, "deadwood": [-1, 9]}, "from 0 to 98, not -1"),
        ("standard", {"knocker": 0, "deadwood": [1.5, 9]}, "not 1.5"),
        ("standard", {"knocker": 0, "deadwood": [5]}, "a count for each seat"),
        ("standard", {"knocker": 0, "deadwood": "59"}, "a count for each seat"),
        ("standard", KNOCK | {"knocker": True}, "knocker must be"),
        ("standard", KNOCK | {"knocker": 2}, "knocker must be"),
        ("standard", KNOCK | {"big_gin": True}, "no deadwood"),
        ("classic", {"knocker": 0, "deadwood": [0, 9], "big_gin": True}, "no big gin"),
        ("standard", KNOCK | {"doubled": True}, "No hand is doubled"),
        ("oklahoma", KNOCK | {"doubled": 1}, "true or false"),
        ("standard", KNOCK | {"points": 15}, "either"),
        ("oklahoma", {"winner": 0, "points": 15, "doubled": True}, "either"),
        ("standard", {"winner": 0}, "either"),
        ("standard", KNOCK | {"dubbled": True}, "no key 'dubbled'"),
        ("standard", {"winner": None, "points": 15}, "winner must be"),
        ("standard", {"winner": 0, "points": 0}, "from 1 to 999, not 0"),
        ("standard", {"winner": 0, "points": "15"}, "not '15'"),
        ("standard", {"winner": 0, "points": float("nan")}, "not nan"),
        ("standard", [0, 15], "is an object"),
    ],
)
def test_a_hand_that_cant_be_is_refused_by_its_number(rules, hand, why):
    with pytest.raises(GinError, match=f"^Hand 2: .*{why}"):
        score_pad(PRESETS[rules], [{}, hand])


def test_the_most_deadwood_can_be_held():
    cards = ["Kc", "Kd", "Qh", "Qs", "Jc", "Jd", "Th", "Ts", "9c", "9d"]
    assert referee.least_deadwood(cards) == MOST_DEADWOOD


def test_a_hand_is_won_for_no_points_where_a_bonus_is_0():
    rules = parse_rules({"undercut_bonus": 0})
    tie = score_pad(rules, [{"knocker": 0, "deadwood": [5, 5]}])
    assert tie.sheet == score_pad(rules, [{"winner": 1, "points": 0}]).sheet
    assert tie.sheet.current.hands_won == (0, 1)


def test_a_hand_after_the_end_is_refused_and_a_partial_tally_stops_before_it():
    rules, hands = PRESETS["standard"], [{"winner": 1, "points": 100}, {}]
    why = "Hand 2: The game was already over."
    with pytest.raises(GinError, match=why):
        score_pad(rules, hands)
    whole = score_pad(rules, hands[:1]).to_json()
    assert score_pad(rules, hands, partial=True).to_json() == whole | {"refusal": why}


def test_the_hands_are_a_list_of_a_stated_length():
    assert len(score_pad(PRESETS["standard"], [{}] * MOST_HANDS).results) == MOST_HANDS
    for hands, why in (([{}] * (MOST_HANDS + 1), "1000 hands at most"), (KNOCK, "are a list")):
        with pytest.raises(GinError, match=why):
            score_pad(PRESETS["standard"], hands)
