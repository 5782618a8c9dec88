"""Hank and his coaching under Hollywood."""

from random import Random

import numpy as np
import pytest

from benchmarks.reasons import situation_of
from ginrummy.bots import hank
from ginrummy.bots.analysis.board import Question, parse_board
from ginrummy.bots.analysis.hints import hint
from ginrummy.bots.analysis.reasons import Perspective, rival_of
from ginrummy.bots.analysis.reasons.comparison import compare
from ginrummy.bots.analysis.reasons.knocks import for_knocking
from ginrummy.bots.analysis.review import review
from ginrummy.bots.hank.evaluation import evaluate
from ginrummy.bots.hank.model import hollywood
from ginrummy.bots.hank.model.equity import SHARES, points_scored
from ginrummy.bots.hank.model.hollywood import FUTURES, LONGEST_FUTURE, MatchEquity
from ginrummy.bots.hank.model.outcomes import WIN_TYPES
from ginrummy.bots.hank.model.stakes import chance_between_hands
from ginrummy.engine.record import Proof, Record
from ginrummy.engine.rules import PRESETS, parse_rules
from ginrummy.engine.view import view_of
from tests.support.claims import fault_in
from tests.support.games import positions, sheet_after
from tests.support.hank import NINE_MELDED, after_drawing, random_rules

HOLLYWOOD = PRESETS["hollywood"]


def equity_under(rules):
    return MatchEquity(rules, hank.shipped_model().win_type_probs)


def view_after(hands, cards=f"{NINE_MELDED} 4d", drawn="Kc", **house):
    game = after_drawing(cards, drawn, preset="hollywood", **house)
    return view_of(game._replace(sheet=sheet_after(game.rules, hands)), 0)


def winner_in(future, sheet, equity):
    """By the engine."""
    rows, times = np.array([[future], [FUTURES - 1 - future]]), np.arange(LONGEST_FUTURE + 1)
    gains = np.diff(equity._futures.points(rows, times)).T.tolist()
    for points in gains:
        if not sheet.final:
            assert 0 in points
            sheet = sheet.with_win(equity.rules, points.index(max(points)), max(points))
    return sheet.final.winner


@pytest.mark.parametrize("seed", range(12))
def test_each_future_is_won_as_the_engine_would_score_it(seed):
    random = Random(seed)
    # With small numbers and no bonuses, ties are common.
    small = {"target": 9, "game_bonus": 0, "line_bonus": 0} if seed % 3 == 0 else {}
    rules = parse_rules(random_rules(random).to_json() | {"hollywood": True} | small)
    equity, sheet = equity_under(rules), sheet_after(rules, [])
    while not sheet.final:
        wins = equity._wins_match(*(hollywood._standings(sheet, seat) for seat in (0, 1)))
        for future in random.sample(range(FUTURES), 6):
            assert wins[future] == (winner_in(future, sheet, equity) == 0)
        assert equity.chance(sheet, 0) + equity.chance(sheet, 1) == pytest.approx(1)
        sheet = sheet.with_win(rules, random.randrange(2), random.randint(0, rules.target // 2))


def test_the_slowest_match_ends_in_every_future():
    slowest = {"target": 500, "gin_bonus": 0, "undercut_bonus": 0, "knock_limit": 6}
    futures = equity_under(parse_rules(slowest, "hollywood"))._futures
    rows = np.arange(FUTURES)
    scored = futures.points(rows, np.array(LONGEST_FUTURE))
    assert np.maximum(scored, scored[::-1]).min() > 500 + 2 * 64


@pytest.mark.parametrize("winner", ["first", "total"])
@pytest.mark.parametrize("lead", [60, 81, 102])
def test_a_hand_that_ends_the_match_is_valued_by_its_tally(winner, lead):
    rules = parse_rules({"preset": "eaai", "hollywood": True, "target": 30, "winner": winner})
    sheet = sheet_after(rules, [(1, lead - 30), (1, 30), (0, 29)])
    points = points_scored(rules, doubled=False)
    won = [sheet.with_win(rules, 0, each).final.winner == 0 for each in points.tolist()]
    assert 0 < sum(won) < len(won)
    chances = equity_under(rules).after_winning(sheet, 0, points)
    assert len(chances) == len(WIN_TYPES)
    assert chances == pytest.approx(SHARES @ won, abs=1 / 1000)


def test_he_passes_up_a_gin_that_would_end_the_match_and_lose_it():
    house = {"game_bonus": 0, "line_bonus": 50, "gin_bonus": 100}
    behind = view_after([(1, 100), (1, 100)], f"{NINE_MELDED} 7c", **house)
    [evaluation] = evaluate(hank.shipped_model(), [behind])
    assert not evaluation.candidates[0].is_gin
    assert {each.chance < 1e-6 for each in evaluation.candidates if each.is_gin} == {True}
    assert hint(behind)["why"].startswith("The sum of the three games decides")

    ahead = hint(view_after([(0, 100), (1, 100), (0, 95)], f"{NINE_MELDED} 7c"))
    assert (ahead["move"], ahead["chance"]) == ("knock Kc", 1)


def test_the_first_open_game_is_not_all_that_counts():
    won, lost = (view_after([(seat, 100)]) for seat in (0, 1))
    assert won.scores == lost.scores == (0, 0)
    assert hint(won)["chance"] > hint(lost)["chance"] + 0.2


def test_a_reason_names_the_score_of_every_game():
    [evaluation] = evaluate(hank.shipped_model(), [view_after([(1, 100), (0, 94)])])
    why = hint(evaluation.view)["why"]
    assert "but at 0–100, 94–0 and 0–0 it pays to hold back" in why
    assert not fault_in(why, situation_of(evaluation))


def test_a_knock_that_reaches_the_target_is_said_to_end_one_game():
    [evaluation] = evaluate(hank.shipped_model(), [view_after([(0, 100), (0, 94)])])
    factors = for_knocking(compare(evaluation, rival_of(evaluation), Perspective("Hank")))
    sentence = next(factors).sentence
    assert sentence.startswith("A knock that scores 6 points ends game 2, ")
    assert not fault_in(sentence, situation_of(evaluation))


def test_a_review_follows_the_chance_of_winning_the_match():
    rules = parse_rules({"preset": "hollywood", "target": 5})
    games = list(positions(rules, Random(1), most=1000))
    between = [game for game in games if game.turn is None]
    last = games[-1]
    reviewed = review(Record(("Ann", "Ben"), last, (Proof(),) * len(last.hands)), 0)
    *earlier, end = (hand["chances"][-1] for hand in reviewed["hands"])
    expected = [chance_between_hands(hank.shipped_model(), view_of(g, 0)) for g in between[:-1]]
    assert earlier == pytest.approx(expected, abs=1e-4)
    assert between[0].sheet.games[0].final
    assert 0.05 < earlier[0] < 0.95
    assert end == reviewed["ledger"]["end"] / 100 == (last.final.winner == 0)


def test_the_board_says_what_sheet_it_assumed():
    def assumed(scores):
        return parse_board(Question(f"{NINE_MELDED} 4d Kc", HOLLYWOOD, scores=scores)).assumed

    assert assumed(None)[-1] == "The score is 0–0 in all three games, each to 100."
    assert assumed((94, 5))[-2:] == [
        "No game has ended: game 1 stands at 94–5, game 2 at 63–0 and game 3 at 32–0.",
        "In hands won, it is 3–1.",
    ]
