"""An expectimax search, one draw deep, where the value net finds the best moves close."""

from typing import NamedTuple

import numpy as np

from ginrummy.bots.hank.model.arrays import Floats, Ints, Rows
from ginrummy.bots.hank.model.meld_masks import CARD_INDICES, NO_CARD
from ginrummy.bots.hank.model.model import Model, Prediction
from ginrummy.bots.hank.model.options import best_of, options_in
from ginrummy.bots.hank.model.position import DRAW, TAKE
from ginrummy.engine.cards import ALL_CARDS
from ginrummy.engine.rules import VOID_STOCK

CLOSE_DRAW, CLOSE_DISCARD = 0.03, 0.012  # in units of utility
SHORTLIST = 3  # the best discards, of which one will most likely go next turn if not now
CORRECTION = 0.7  # the share of the net's error on the next draw that is applied to this discard
_CHUNK = 256  # simulated draws whose options fit the processor's cache


class Draws(NamedTuple):
    """A row for each card that might be drawn."""

    parents: Ints  # the index of the position that draws it
    cards: Ints
    utility: Floats  # of the best way to end the turn


def search_utilities(
    model: Model, positions: Rows, beliefs: Rows, prediction: Prediction
) -> Floats:
    """The utility of each option, refined by search where it is close to the best."""
    options, utility = prediction.options, prediction.utility.astype(float)
    parents, moves = options["position"], options["move"]
    behind = utility[best_of(options, utility)][parents] - utility

    takes = np.full(len(positions), -np.inf)
    np.maximum.at(takes, parents[moves == TAKE], utility[moves == TAKE])
    draws = np.flatnonzero((moves == DRAW) & (abs(utility - takes[parents]) < CLOSE_DRAW))
    if len(draws):
        drawing = positions.take(parents[draws])
        utility[draws] = _utility_of_drawing(model, drawing, beliefs, drawing["cards"])

    shortlist = _best_discards(options, utility)
    spare = np.zeros(len(positions), np.int64)
    np.add.at(spare, parents[shortlist], np.int64(1) << options["thrown"][shortlist])
    drawing_again = positions["stock"][parents[shortlist]] > VOID_STOCK + 1
    near = shortlist[(behind[shortlist] < CLOSE_DISCARD) & drawing_again]
    contenders = near[np.bincount(parents[near])[parents[near]] > 1]
    if len(contenders):
        group = parents[contenders]
        errors = _prediction_errors(
            model, positions.take(group), beliefs, options.take(contenders), spare[group]
        )
        errors -= np.bincount(group, errors)[group] / np.bincount(group)[group]
        utility[contenders] += CORRECTION * errors
    return utility


def simulate_draws(
    model: Model, positions: Rows, beliefs: Rows, stocks: Ints, spare: Ints
) -> Draws:
    """Let each position draw, in turn, every card of its stock.

    It may then throw that card, one of its spare ones, or whichever leaves the least deadwood.
    """
    parents, cards = np.nonzero(stocks[:, None] >> np.arange(CARD_INDICES) & 1)
    best = np.empty(len(cards))
    for start in range(0, len(cards), _CHUNK):
        chunk = slice(start, start + _CHUNK)
        drawn = positions.take(parents[chunk])
        drawn["cards"] |= 1 << cards[chunk]
        drawn["stock"] -= 1
        options = options_in(drawn, prune=True)
        throwable = spare[parents[chunk]] | 1 << cards[chunk]
        likely = options["knocks"] | (throwable[options["position"]] >> options["thrown"] & 1 > 0)
        likely[best_of(options, -options["deadwood"] - options["knocks"] / 2)] = True
        options = options.take(np.flatnonzero(likely))
        utility = model.predict(drawn, beliefs, options).utility
        best[chunk] = utility[best_of(options, utility)]
    return Draws(parents, cards, best)


def _utility_of_drawing(model: Model, positions: Rows, beliefs: Rows, spare: Ints) -> Floats:
    """The mean over the unseen cards, each weighted by its probability of being in the stock."""
    unseen = ALL_CARDS & ~(positions["cards"] | positions["pile"] | positions["theirs"])
    parents, cards, utility = simulate_draws(model, positions, beliefs, unseen, spare)
    weights = 1.001 - beliefs["held"][positions["belief"][parents], cards]
    mean: Floats = np.bincount(parents, weights * utility) / np.bincount(parents, weights)
    return mean


def _best_discards(options: Rows, utility: Floats) -> Ints:
    discards = np.flatnonzero(options["move"] < TAKE)
    discards = discards[np.lexsort((-utility[discards], options["position"][discards]))]
    parents = options["position"][discards]
    shortlist: Ints = discards[np.arange(len(parents)) - parents.searchsorted(parents) < SHORTLIST]
    return shortlist


def _prediction_errors(
    model: Model, positions: Rows, beliefs: Rows, discards: Rows, spare: Ints
) -> Floats:
    """How far the value net underestimates the draw that would follow each discard."""
    positions["cards"] = discards["kept"]
    positions["pile"] |= np.int64(1) << discards["thrown"]
    positions["just_taken"] = NO_CARD
    positions["stock"] -= 1
    draws = discards.copy()
    draws["position"], draws["move"], draws["thrown"] = range(len(draws)), DRAW, NO_CARD
    predicted = model.predict(positions, beliefs, draws).utility
    return _utility_of_drawing(model, positions, beliefs, spare) - predicted
