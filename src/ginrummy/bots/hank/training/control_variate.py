"""The luck of each draw in practice, so that it can be taken out of the lessons.

With the stock face up, the card that came is set against all those that could have come. That
difference averages nothing, so the lessons stay true without it, and they lose two fifths of their
noise: it is a control variate.
"""

import numpy as np

from ginrummy.bots.hank.model.arrays import Floats, Ints, Row, Rows, features
from ginrummy.bots.hank.model.kernels import kernel, part
from ginrummy.bots.hank.model.meld_masks import (
    best_sets,
    count,
    defence,
    least_after_discard,
    loose_cards,
    total,
)
from ginrummy.bots.hank.model.outcomes import LOSSES, OUTCOMES, SHOWDOWN, WINS
from ginrummy.bots.hank.model.position import POSITION
from ginrummy.engine.cards import Cards
from ginrummy.engine.melds import deadwood
from ginrummy.engine.rules import FULL_STOCK

# How much more than its due the draw gave: of a new meld, and of each ending.
FORTUNE = features("new_meld", endings=OUTCOMES)

# Both are least-squares fits. A poor fit would take out less noise, but teach nothing false.
EARLY_KNOCKS = 0.75  # the share of first chances to knock that are taken while the stock is full
NEW_MELD = 0.9  # what one adds to the log odds of winning the hand


def fortunes_of(positions: Rows, others: Ints, decks: Ints, drawing: np.ndarray) -> Rows:
    """For each position, with the opponent's hand; all zeros where the player isn't drawing."""
    fortunes = np.zeros(len(positions), FORTUNE)
    _weigh_draws(positions, others, decks, np.flatnonzero(drawing), fortunes)
    return fortunes


def windfall(endings: Floats, new_meld: Floats, expected: Floats) -> Floats:
    """How far some fortune has moved the odds of the outcomes from what was expected."""
    moved: Floats = endings - endings.sum(axis=1, keepdims=True) * expected
    wins, losses, tilt = expected[:, WINS], expected[:, LOSSES], NEW_MELD * new_meld[:, None]
    moved[:, WINS] += tilt * wins * losses.sum(axis=1, keepdims=True)
    moved[:, LOSSES] -= tilt * losses * wins.sum(axis=1, keepdims=True)
    return moved


@kernel(POSITION, np.int64, (np.int64, 2), np.int64, FORTUNE)
def _weigh_draws(positions: Rows, others: Ints, decks: Ints, drawing: Ints, fortunes: Rows) -> None:
    for place in drawing:
        _weigh_draw(positions[place], int(others[place]), decks[place], fortunes[place])


@part
def _weigh_draw(position: Row, other: Cards, deck: Ints, fortune: Row) -> None:
    hand, stock, limit = int(position["cards"]), int(position["stock"]), position["knock_limit"]
    sets = best_sets(hand)
    loose = loose_cards(hand, sets)
    knocks = EARLY_KNOCKS * stock / FULL_STOCK if total(loose) > limit else 0.0
    for depth in range(stock):
        surplus = (depth == 0) - 1 / stock
        cards = hand | 1 << int(deck[depth - stock])
        still_loose = loose_cards(cards, best_sets(cards))
        after = least_after_discard(cards, still_loose)
        if after == 0:
            fortune["endings"][SHOWDOWN[0, deadwood(other)]] += surplus
            continue
        if knocks and after <= limit:
            fortune["endings"][SHOWDOWN[after, defence(other, hand, sets)]] += surplus * knocks
        if count(still_loose) < count(loose):
            fortune["new_meld"] += surplus
