from random import Random

import numpy as np
import pytest

from ginrummy.bots import hank
from ginrummy.bots.hank.evaluation import evaluate, positions_of
from ginrummy.bots.hank.model import meld_masks
from ginrummy.bots.hank.model.equity import Equity
from ginrummy.bots.hank.model.outcomes import WIN_TYPES
from ginrummy.bots.hank.model.position import unseen
from ginrummy.engine.cards import ALL_CARDS, NEW_DECK, each, gather, names, points, rank_of
from ginrummy.engine.melds import deadwood
from ginrummy.engine.rules import PRESETS, parse_rules
from ginrummy.engine.tally import tally
from ginrummy.engine.view import view_of
from tests.support.games import dealt, played
from tests.support.hank import JUNK, after_drawing, random_rules, views

WIN_TYPE_PROBS = np.full((11, len(WIN_TYPES)), 1 / len(WIN_TYPES))


def test_his_melding_agrees_with_the_solver_where_sets_and_runs_compete():
    random = Random(1)
    for _ in range(3000):
        low = random.randrange(9)
        cards = gather(random.sample([c for c in NEW_DECK if low <= rank_of(c) < low + 5], 11))
        loose = meld_masks.loose_cards(cards, meld_masks.best_sets(cards))
        assert points(loose) == deadwood(cards)
        gin = any(deadwood(cards ^ 1 << card) == 0 for card in each(cards))
        assert (meld_masks.least_after_discard(cards, loose) == 0) == gin


@pytest.mark.parametrize("seed", range(6))
def test_equity_is_fair_to_both_players_and_agrees_with_the_tally(seed):
    random = Random(seed)
    rules = parse_rules(random_rules(random).to_json() | {"winner": "total", "target": 90})
    equity = Equity(rules, WIN_TYPE_PROBS)
    for _ in range(50):
        own, other = random.randrange(1, 90), random.randrange(1, 90)
        won = random.randint(1, 7), random.randint(1, 7)
        lead = won[0] - won[1]
        mine, finished = equity.chance(np.array([own, own + 90]), other, lead)
        assert mine + equity.chance(np.array([other]), own, -lead)[0] == pytest.approx(1)
        assert finished == (tally(rules, (own + 90, other), won).winner == 0)


@pytest.mark.parametrize("target", [1, 100, 127, 500])
def test_more_points_never_lower_the_chance_of_winning(target):
    chances = Equity(parse_rules({"target": target}), WIN_TYPE_PROBS).chance(
        np.arange(target + 1), 0, 0
    )
    assert (chances[0], chances[-1]) == (pytest.approx(0.5, abs=0.01), 1)
    assert (np.diff(chances) >= -1e-12).all()


def test_the_equity_table_matches_games_played_with_its_own_frequencies():
    win_type_probs = np.zeros_like(WIN_TYPE_PROBS)
    win_type_probs[:, [win_type.margins == range(10, 15) for win_type in WIN_TYPES]] = 1
    # Every hand is utility 10 to 14: one hand wins it for 90, while 85 needs two in a row.
    assert Equity(PRESETS["eaai"], win_type_probs).chance(np.array([90]), 85, 0) == pytest.approx(
        0.75
    )


def test_a_short_memory_loses_old_discards():
    view = max(views(2), key=lambda view: len(view.discards))
    whole, short = (positions_of(hank.shipped_model(), [view], turns)[0] for turns in (99, 1))
    assert whole["pile"] == gather(view.discards)
    assert unseen(whole) == ALL_CARDS & ~(view.cards | gather(view.discards) | int(whole["theirs"]))
    assert view.discards[-1] in each(int(short["pile"]))
    assert view.discards[0] in each(unseen(short))


def test_he_cannot_tell_one_suit_from_another():
    def chances(swap):
        parts = "Ac 2d 3h 4c 5c 6c Ks Qh 2s 9d", "Kh Kc 3s 5d 6s 7h 8c 9s Tc Jd", "Kd", "Ah"
        game = dealt(*(part.translate(swap) for part in parts))
        game = played(game, "pass", "take", "discard " + "Jd".translate(swap), "draw")
        [evaluation] = evaluate(hank.shipped_model(), [view_of(game, 0)])
        return sorted(candidate.chance for candidate in evaluation.candidates)

    assert chances({}) == pytest.approx(chances(str.maketrans("cdhs", "hcsd")), abs=1e-3)


def test_a_knock_is_evaluated_with_each_of_its_layouts():
    game = after_drawing("7c 8c 9c 7h 8h 9h 7d 8d 9d 4s", "Kc", other=JUNK.replace("8c", "9s"))
    [evaluation] = evaluate(hank.shipped_model(), [view_of(game, 0)])
    knocks = [
        candidate
        for candidate in evaluation.candidates
        if candidate.move.text.startswith("knock Kc")
    ]
    layouts = {game.play(knock.move).hand.result.melds[0] for knock in knocks}
    assert {tuple(names(layout[0])) for layout in layouts} == {
        ("7c", "8c", "9c"),
        ("7c", "7d", "7h"),
    }
    assert knocks[0].utility != knocks[1].utility
