"""Roughly what each fact is worth, in points of a hand. This only chooses what a reason names."""

import math
from collections.abc import Callable, Iterable
from typing import NamedTuple

from ginrummy.bots.analysis.facts import Facts, draws_within
from ginrummy.bots.analysis.reasons.comparison import Comparison
from ginrummy.bots.analysis.themes import Theme
from ginrummy.engine.cards import Card
from ginrummy.i18n import Message

# Rounded from a least-squares fit to the gaps between Expert's best few discards. Drawing a card
# and giving one away are multiplied by their probabilities.
A_POINT_OF_DEADWOOD, AN_OPEN_MELD = 0.18, 0.06
DRAWING_AN_OUT, DRAWING_GIN, DRAWING_A_KNOCK = 25.0, 45.0, 4.0
GIVING_AWAY = {"melds": 4.0, "knocks": 3.0, "gins": 9.0}

# Chosen by reading the reasons that result.
THE_LAST_DRAW, A_MISSING_GIN_CARD = 1.0, 0.8
LOSING_THE_HAND, CATCHING_DEADWOOD = 30.0, 4.0
LEAST_WEIGHT = 0.2
LEAST_SHARE = 0.2  # of the cost, below which a fact does not explain it
TIE = 0.25  # at a smaller cost, whatever speaks for one move is offset by something else


class Factor(NamedTuple):
    """Something true that speaks for the best move."""

    weight: float
    sentence: Message


class Difference(NamedTuple):
    """A factor between two discards, not yet put in words, since most are wanted for a theme."""

    weight: float
    theme: Theme
    wording: Callable[[Comparison], Message]


def decisive(sentence: Message) -> Factor:
    """For a fact that a player would name before any other."""
    return Factor(math.inf, sentence)


def least_to_explain(cost: float) -> float:
    return max(LEAST_WEIGHT, LEAST_SHARE * cost)


def heaviest(factors: Iterable[Factor], cost: float) -> Message | None:
    least = least_to_explain(cost) if cost >= TIE else math.inf
    enough = [factor for factor in factors if factor.weight >= least]
    return max(enough, key=lambda factor: factor.weight).sentence if enough else None


def of_deadwood(comparison: Comparison) -> float:
    return A_POINT_OF_DEADWOOD * (comparison.after_rival.deadwood - comparison.after_best.deadwood)


def of_outs(comparison: Comparison) -> float:
    best, rival = comparison.after_best, comparison.after_rival
    return worth_of_outs(comparison, best) - worth_of_outs(comparison, rival)


def worth_of_outs(comparison: Comparison, facts: Facts) -> float:
    return DRAWING_AN_OUT * comparison.chance_of_drawing(facts.useful_outs)


def of_gin(comparison: Comparison) -> float:
    """Gin cards are mostly outs too, so they take over that weight rather than compete with it."""
    best, rival = comparison.after_best.gin, comparison.after_rival.gin
    gain = comparison.chance_of_drawing(best) - comparison.chance_of_drawing(rival)
    return (DRAWING_GIN + DRAWING_AN_OUT) * gain


def of_knock_cards(comparison: Comparison) -> tuple[float, int, int]:
    """The weight, and how many draws would allow a knock after the best move and its rival."""
    best, rival = (
        draws_within(facts.kept, comparison.unseen, comparison.view.knock_limit)
        for facts in (comparison.after_best, comparison.after_rival)
    )
    gain = comparison.chance_of_drawing(best) - comparison.chance_of_drawing(rival)
    return DRAWING_A_KNOCK * gain, best.bit_count(), rival.bit_count()


def of_danger(comparison: Comparison) -> float:
    card, other = comparison.thrown
    return cost_of_throwing(comparison, other) - cost_of_throwing(comparison, card)


def cost_of_throwing(comparison: Comparison, card: Card) -> float:
    belief = comparison.evaluation.belief
    return float(sum(weight * belief[event][card] for event, weight in GIVING_AWAY.items()))
