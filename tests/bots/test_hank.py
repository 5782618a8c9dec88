import json
import subprocess
import sys
from random import Random

import numpy as np
import pytest

from ginrummy.bots import hank
from ginrummy.bots.arena import simple
from ginrummy.bots.arena.protocol import replayed
from ginrummy.bots.hank import player
from ginrummy.bots.hank.evaluation import evaluate
from ginrummy.bots.hank.model import kernels
from ginrummy.bots.hank.model.model import Model
from ginrummy.bots.levels import Level
from ginrummy.engine.cards import parse_card
from ginrummy.engine.melds import deadwood
from ginrummy.engine.moves import Action, Move
from ginrummy.engine.view import parse_view, view_of
from tests.support.games import at_score, dealt, played
from tests.support.hank import JUNK, NINE_MELDED, after_drawing, random_rules, turns, views


def choice(game, level=Level.EXPERT):
    return hank.choose(view_of(game, game.turn), level).text


def test_rounding_in_a_batch_never_changes_a_move(monkeypatch):
    """The errors are far larger than a processor's, so that many close decisions are tipped."""

    def predict_roughly(model, positions, beliefs, options):
        prediction = predict(model, positions, beliefs, options)
        errors = rng.uniform(-1e-3, 1e-3, len(options)) * (len(beliefs) > 1)
        return prediction._replace(utility=prediction.utility + errors)

    seen = [view for seed in range(4) for view in views(seed, most=200)]
    asked = [(view, level) for view in seen for level in (Level.EXPERT, Level.STRONG)]
    predict, rng = Model.predict, np.random.default_rng(1)
    alone = [hank.choose(*turn) for turn in asked]
    monkeypatch.setattr(Model, "predict", predict_roughly)
    assert hank.choose_all(asked) != alone
    monkeypatch.setattr(player, "_BATCH_ROUNDING", 4e-3)
    assert hank.choose_all(asked) == alone


@pytest.mark.parametrize("seed", range(8))
def test_every_level_plays_legally_under_random_house_rules(seed):
    games = turns(seed, random_rules(Random(seed)), most=150)
    seen = [view_of(game, game.turn) for game in games]
    for level in Level:
        for game, candidates in zip(games, hank.preferences(seen, level), strict=True):
            assert game.play(candidates[0].move) != game


@pytest.mark.parametrize("seed", range(8))
def test_exactly_the_legal_moves_are_evaluated(seed):
    for evaluation in evaluate(
        hank.shipped_model(), views(seed, random_rules(Random(seed)), most=150)
    ):
        evaluated = {
            Move(candidate.move.action, candidate.move.card) for candidate in evaluation.candidates
        }
        assert evaluated == set(evaluation.view.legal)
        assert all(0 <= candidate.chance <= 1 for candidate in evaluation.candidates)


@pytest.mark.parametrize("level", Level)
def test_hidden_cards_never_change_his_move(level):
    for game in turns(1, most=80):
        view = view_of(game, game.turn)
        elsewhere = game._replace(hand=replayed(view))
        assert elsewhere.hand.deck != game.hand.deck
        assert choice(elsewhere, level) == choice(game, level)
        assert hank.choose(parse_view(view.to_json()), level).text == choice(game, level)


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("scores", [(0, 0), (90, 0), (0, 99)])
def test_no_level_passes_up_gin(level, scores):
    waiting = at_score(dealt(f"{NINE_MELDED} Kc", JUNK, "Qd"), scores)
    assert choice(waiting, level) == "take"
    assert choice(played(waiting, "take"), level) == "knock Kc"


@pytest.mark.parametrize("level", Level)
def test_no_noise_of_a_level_outweighs_the_card_that_makes_gin(level):
    # So far ahead, and with so many outs, that a draw is utility almost as much.
    waiting = dealt(f"{NINE_MELDED} Ad", JUNK, "Qd")
    seen = [view_of(at_score(waiting, (99, other)), 0) for other in range(40)]
    assert {candidates[0].move.text for candidates in hank.preferences(seen, level)} == {"take"}


def test_gin_that_reaches_the_target_is_a_certain_win():
    game = after_drawing(f"{NINE_MELDED} Kc", "Qd", scores=(80, 95))
    [[best, *_]] = hank.preferences([view_of(game, 0)], Level.EXPERT)
    assert (best.move.text, best.chance) == ("knock Kc", pytest.approx(1))


@pytest.mark.parametrize(("bonus", "action"), [(31, "big-gin"), (25, "big-gin"), (5, "knock")])
def test_big_gin_is_declared_unless_the_house_pays_less_for_it(bonus, action):
    game = after_drawing(f"{NINE_MELDED} Qd", "3c", big_gin_bonus=bonus)
    assert choice(game).split()[0] == action


def test_gin_is_held_back_where_it_would_lose_on_the_totals():
    rules = {"winner": "total", "game_bonus": 0, "line_bonus": 100}
    game = after_drawing(f"{NINE_MELDED} Kc", "Qd", scores=(90, 20), **rules)
    [[gin, *_]] = hank.preferences([view_of(at_score(game, game.scores, (3, 1)), 0)], Level.EXPERT)
    [candidates] = hank.preferences([view_of(at_score(game, game.scores, (1, 5)), 0)], Level.EXPERT)
    assert gin.chance == pytest.approx(1)
    assert next(candidate for candidate in candidates if candidate.is_gin).chance == pytest.approx(
        0, abs=1e-6
    )


def test_one_point_from_the_target_he_takes_a_safe_knock():
    assert choice(after_drawing(f"{NINE_MELDED} Ad", "Kc", scores=(99, 60))) == "knock Kc"


def test_he_knocks_more_readily_near_the_target():
    def knocks(scores):
        seen = [view for seed in range(8) for view in views(seed)]
        chances = [view._replace(scores=scores) for view in seen]
        chances = [view for view in chances if view.legal[-1].action is Action.KNOCK]
        best = [candidates[0] for candidates in hank.preferences(chances, Level.EXPERT)]
        return sum(candidate.move.action is Action.KNOCK for candidate in best)

    assert knocks((97, 97)) > knocks((0, 0))


def test_he_keeps_back_a_card_that_the_opponent_is_collecting():
    game = dealt("Ac 2d 3h 4c 5c 6c Ks Qh 2s 9d", "Kh Kc 3s 5d 6s 7h 8c 9s Tc Jd", "Kd", "Ah")
    game = played(game, "pass", "take", "discard Jd", "draw")
    [evaluation] = evaluate(hank.shipped_model(), [view_of(game, 0)])
    king, queen = (evaluation.belief["melds"][parse_card(card)] for card in ("Ks", "Qh"))
    assert king > 0.5 > queen
    assert choice(game) != "discard Ks"


@pytest.mark.parametrize("level", [Level.BEGINNER, Level.CASUAL, Level.STRONG])
def test_weaker_levels_err_but_never_break_a_meld_for_nothing(level):
    seen = [view for seed in range(4) for view in views(seed) if view.legal[0].card is not None]
    moves = [candidates[0].move for candidates in hank.preferences(seen, level)]
    assert moves != [candidates[0].move for candidates in hank.preferences(seen, Level.EXPERT)]
    for view, move in zip(seen, moves, strict=True):
        left = {
            m.card: deadwood(view.cards ^ 1 << m.card) for m in view.legal if m.card is not None
        }
        if move.card is not None:
            assert left[move.card] < deadwood(view.cards) or left[move.card] == min(left.values())


def test_uncompiled_he_evaluates_exactly_the_same(monkeypatch):
    def utilities(view):
        [evaluation] = evaluate(hank.shipped_model(), [view], memory=3)
        return [(candidate.move, candidate.utility) for candidate in evaluation.candidates]

    seen = views(5, most=30)
    fast = [utilities(view) for view in seen]
    for kernel in kernels.KERNELS:
        monkeypatch.setattr(kernel, "run", kernel.plain)
    with np.errstate(all="raise", under="ignore"):
        assert [utilities(view) for view in seen] == fast


def test_he_searches_the_same_where_an_index_has_32_bits(monkeypatch):
    def candidates():
        return [each.candidates for each in evaluate(hank.shipped_model(), seen)]

    seen, nonzero = views(5, most=30), np.nonzero
    usual = candidates()
    monkeypatch.setattr(np, "nonzero", lambda flags: tuple(map(np.int32, nonzero(flags))))
    assert candidates() == usual


def test_he_can_move_before_numba_is_even_imported():
    view = views(1, most=9)[-1]
    script = """
import json, sys
from ginrummy.bots.levels import Level
assert "numpy" not in sys.modules
from ginrummy.bots import hank
from ginrummy.engine.view import parse_view
print(hank.choose(parse_view(json.load(sys.stdin)), Level.EXPERT), "numba" in sys.modules)
"""
    typed = json.dumps(view.to_json())
    said = subprocess.check_output([sys.executable, "-c", script], input=typed, text=True)
    assert said.strip() == f"{hank.choose(view, Level.EXPERT)} False"


def test_simple_takes_only_into_a_meld_and_knocks_at_once():
    def move(game):
        return simple.choose(view_of(game, 0)).text

    assert move(dealt(f"{NINE_MELDED} Kc", JUNK, "Ad")) == "pass"
    assert move(dealt(f"{NINE_MELDED} Kc", JUNK, "7c")) == "take"
    assert move(after_drawing(f"{NINE_MELDED} Kc", "9c")) == "knock Kc"
    assert move(after_drawing(f"{NINE_MELDED} Kc", "9c", knock_limit=8)) == "discard Kc"
