"""What is at stake in a hand: its utility function, by the rules and the score in a view."""

from dataclasses import replace
from functools import lru_cache

import numpy as np

from ginrummy.bots.hank.model.arrays import Floats
from ginrummy.bots.hank.model.equity import Equity
from ginrummy.bots.hank.model.hollywood import MatchEquity
from ginrummy.bots.hank.model.model import Model
from ginrummy.bots.hank.model.utility import UtilityFunction, match_payoffs, normalised, payoffs
from ginrummy.engine.rules import Rules
from ginrummy.engine.seats import Pair, Seat
from ginrummy.engine.sheet import Sheet
from ginrummy.engine.view import View


def utility_function_for(model: Model, view: View) -> UtilityFunction:
    if view.hollywood:
        return _match_utility(model, view.rules, view.hollywood, view.seat, view.doubled)
    return _game_utility(model, view.rules, *_score(view), view.doubled)


def big_gin_payoffs(model: Model, view: View) -> Floats:
    """The chance of winning after each outcome, if gin in this hand has big gin's bonus."""
    rules = view.rules
    big = replace(rules, gin_bonus=rules.big_gin_bonus or 0)
    if view.hollywood:
        equity = _match_equity(model, rules)
        return match_payoffs(equity, big, view.hollywood, view.seat, view.doubled)
    return payoffs(_equity(model, rules), big, *_score(view), view.doubled)


def chance_between_hands(model: Model, view: View) -> float:
    if view.hollywood:
        return _match_equity(model, view.rules).chance(view.hollywood, view.seat)
    (own, other), lead = _score(view)
    return float(_equity(model, view.rules).chance(np.array([own]), other, lead)[0])


def _score(view: View) -> tuple[Pair[int], int]:
    """The scores (own first), and the lead in hands won."""
    own, other = view.seat, 1 - view.seat
    return (view.scores[own], view.scores[other]), view.hands_won[own] - view.hands_won[other]


@lru_cache(maxsize=16)
def _equity(model: Model, rules: Rules) -> Equity:
    return Equity(rules, model.win_type_probs)


@lru_cache(maxsize=2**14)
def _game_utility(
    model: Model, rules: Rules, scores: Pair[int], lead: int, doubled: bool
) -> UtilityFunction:
    return normalised(payoffs(_equity(model, rules), rules, scores, lead, doubled))


@lru_cache(maxsize=4)  # of up to 4 MB each
def _match_equity(model: Model, rules: Rules) -> MatchEquity:
    return MatchEquity(rules, model.win_type_probs)


@lru_cache(maxsize=2**11)  # a sheet seldom recurs, so this need only hold the hands in play
def _match_utility(
    model: Model, rules: Rules, sheet: Sheet, seat: Seat, doubled: bool
) -> UtilityFunction:
    return normalised(match_payoffs(_match_equity(model, rules), rules, sheet, seat, doubled))
