"""A control variate for the value net's targets: the luck of each draw.

The card that was drawn is compared with all the cards of the stock. The difference has a mean of
zero, so subtracting it leaves the targets unbiased, and removes two fifths of their noise.
"""

import numpy as np

from ginrummy.bots.hank.model.arrays import Floats, Ints, Row, Rows, feature_dtype
from ginrummy.bots.hank.model.kernels import jitable, kernel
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

# What the draw gave, less the mean over the stock: of a new meld, and of each outcome.
DRAW_LUCK = feature_dtype("new_meld", outcomes=OUTCOMES)

# Both are least-squares fits. A poor fit would remove less noise, but add no bias.
EARLY_KNOCKS = 0.75  # the share of first chances to knock that are taken while the stock is full
NEW_MELD = 0.9  # what one adds to the log-odds of winning the hand


def draw_luck(positions: Rows, others: Ints, decks: Ints, drawing: np.ndarray) -> Rows:
    """For each position, with the opponent's hand; all zeros where the player isn't drawing."""
    luck = np.zeros(len(positions), DRAW_LUCK)
    _measure_draws(positions, others, decks, np.flatnonzero(drawing), luck)
    return luck


def outcome_shift(outcomes: Floats, new_meld: Floats, expected: Floats) -> Floats:
    """How far the luck of a draw moved the distribution of outcomes from what was expected."""
    shift: Floats = outcomes - outcomes.sum(axis=1, keepdims=True) * expected
    wins, losses, tilt = expected[:, WINS], expected[:, LOSSES], NEW_MELD * new_meld[:, None]
    shift[:, WINS] += tilt * wins * losses.sum(axis=1, keepdims=True)
    shift[:, LOSSES] -= tilt * losses * wins.sum(axis=1, keepdims=True)
    return shift


@kernel(POSITION, np.int64, (np.int64, 2), np.int64, DRAW_LUCK)
def _measure_draws(positions: Rows, others: Ints, decks: Ints, drawing: Ints, luck: Rows) -> None:
    for index in drawing:
        _measure_draw(positions[index], int(others[index]), decks[index], luck[index])


@jitable
def _measure_draw(position: Row, other: Cards, deck: Ints, luck: Row) -> None:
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
            luck["outcomes"][SHOWDOWN[0, deadwood(other)]] += surplus
            continue
        if knocks and after <= limit:
            luck["outcomes"][SHOWDOWN[after, defence(other, hand, sets)]] += surplus * knocks
        if count(still_loose) < count(loose):
            luck["new_meld"] += surplus
