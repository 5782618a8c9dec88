"""Hands, showdowns and games whose answers came from a separate brute-force referee."""

import json
from pathlib import Path

import pytest

from ginrummy import deadwood, parse_cards
from ginrummy.engine.cards import points
from ginrummy.engine.errors import BadRecord
from ginrummy.engine.melds import best_layouts, melded
from ginrummy.engine.record import parse_record


def cases(*files):
    for file in files:
        lines = (Path(__file__).parent / "cases" / f"{file}.jsonl").read_text().splitlines()
        for number, line in enumerate(lines, 1):
            yield pytest.param(json.loads(line), id=f"{file}-{number}")


@pytest.mark.parametrize("case", list(cases("hands")))
def test_a_crowded_hand_melds_down_to_its_least_deadwood(case):
    cards = parse_cards(case["cards"])
    assert deadwood(cards) == case["count"]
    assert {points(cards ^ melded(layout)) for layout in best_layouts(cards)} == {case["count"]}


@pytest.mark.parametrize("case", list(cases("showdowns", "games", "rare", "kitchen")))
def test_a_record_replays_to_the_referees_result(case):
    game, expected = parse_record(case["record"]).game, case["expect"]
    for result, wanted in zip(game.results, expected["results"], strict=True):
        assert result.to_json().items() >= wanted.items()
    assert list(game.scores) == expected["scores"]
    assert (game.final and game.final.to_json()) == expected["final"]
    assert game.sheet.games_json() == expected.get("games")


@pytest.mark.parametrize("case", list(cases("illegal")))
def test_an_illegal_move_is_named_by_hand_and_number(case):
    with pytest.raises(BadRecord) as caught:
        parse_record(case["record"])
    assert caught.value.place == case["expect"]["error"]
