"""Hollywood's three games, and a shutout that doubles."""

import json

import pytest

from ginrummy.engine.errors import BadView
from ginrummy.engine.rules import PRESETS, parse_rules
from ginrummy.engine.tally import Reason, tally
from ginrummy.engine.view import parse_view, view_of
from tests.support.games import dealt, sheet_after

HOLLYWOOD = PRESETS["hollywood"]
ANN, BEN = 0, 1
EXAMPLE = [(ANN, 32), (ANN, 28), (ANN, 45), (BEN, 20), (BEN, 30), (ANN, 40), (BEN, 70)]


def scores(sheet):
    return [game.scores for game in sheet.games]


def game_after(hands):
    return dealt(preset="hollywood")._replace(sheet=sheet_after(HOLLYWOOD, hands))


def test_each_win_reaches_one_game_further_and_an_ended_game_takes_no_more():
    assert [scores(sheet_after(HOLLYWOOD, EXAMPLE[:hands])) for hands in range(1, 8)] == [
        [(32, 0), (0, 0), (0, 0)],
        [(60, 0), (28, 0), (0, 0)],
        [(105, 0), (73, 0), (45, 0)],
        [(105, 0), (73, 20), (45, 0)],
        [(105, 0), (73, 50), (45, 30)],
        [(105, 0), (113, 50), (85, 30)],
        [(105, 0), (113, 50), (85, 100)],
    ]


def test_play_ends_with_the_third_game_and_the_higher_sum_wins():
    assert sheet_after(HOLLYWOOD, EXAMPLE[:-1]).final is None
    sheet = sheet_after(HOLLYWOOD, EXAMPLE)
    assert [game.final.totals for game in sheet.games] == [(280, 0), (288, 100), (135, 250)]
    assert sheet.final.to_json() == {
        "winner": ANN,
        "reason": "target",
        "totals": [703, 350],
        "game_bonus": [200, 100],
        "line_bonus": [200, 100],
    }


@pytest.mark.parametrize("last", [ANN, BEN])
def test_a_tie_goes_to_the_winner_of_the_third_game(last):
    rules = parse_rules({"preset": "eaai", "hollywood": True, "target": 10})
    final = sheet_after(rules, [(1 - last, 20), (last, 10), (last, 10)]).final
    assert (final.winner, final.totals) == (last, (20, 20))


def test_one_hand_can_end_all_three_games():
    sheet = sheet_after(HOLLYWOOD, [(BEN, 1), (BEN, 2), (BEN, 100)])
    assert scores(sheet) == [(0, 103), (0, 102), (0, 100)]
    assert (sheet.final.winner, sheet.final.totals) == (BEN, (0, 305 + 3 * 100 + 6 * 25))


def test_a_match_given_up_sums_the_totals_of_ended_games_and_the_scores_of_the_others():
    final = game_after(EXAMPLE[:5]).forfeit(ANN, Reason.RESIGNED).final
    assert (final.winner, final.totals) == (BEN, (280 + 73 + 45, 50 + 30))


def test_a_view_has_the_first_open_game_and_is_read_back_with_all_three():
    view = view_of(game_after(EXAMPLE[:5]), ANN)
    written = json.loads(json.dumps(view.to_json()))
    assert (written["scores"], written["hands_won"]) == ([73, 50], [2, 2])
    assert [bool(game["final"]) for game in written["games"]] == [True, False, False]
    assert parse_view(written) == view
    for games in (None, written["games"][:2]):
        with pytest.raises(BadView):
            parse_view(written | {"games": games})


@pytest.mark.parametrize(("hands_won", "game_bonus"), [((3, 0), 100 + 100 + 110), ((3, 1), 100)])
def test_a_shutout_doubles_the_points_and_no_bonus(hands_won, game_bonus):
    rules = parse_rules({"preset": "classic", "shutout_doubles": True})
    final = tally(rules, (110, 0), hands_won)
    assert (final.game_bonus, final.totals[0]) == ((game_bonus, 0), 110 + game_bonus + 3 * 20)
