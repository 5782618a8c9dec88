"""An expectimax search, one draw deep, where the value net finds the best moves close."""

from typing import NamedTuple

import numpy as np

from ginrummy.bots.hank.model.arrays import Floats, Ints, Rows
from ginrummy.bots.hank.model.meld_masks import CARD_INDICES, NO_CARD
from ginrummy.bots.hank.model.model import Model, Prediction
from ginrummy.bots.hank.model.options import best_of, options_in
from ginrummy.bots.hank.model.position import DRAW
from ginrummy.bots.hank.model.search_plan import NO_OPTION, plan_search
from ginrummy.engine.cards import ALL_CARDS

CORRECTION = 0.7  # the share of the net's error on the next draw that is applied to this discard
_CHUNK = 256  # simulated draws whose options fit the processor's cache


class Draws(NamedTuple):
    """A row for each card that might be drawn."""

    parents: Ints  # the index of the position that draws it
    cards: Ints
    utility: Floats  # of the best way to end the turn


def search_utilities(
    model: Model, positions: Rows, beliefs: Rows, prediction: Prediction
) -> tuple[Floats, Floats]:
    """Each option's utility, refined where it is close to the best; and each plan's margin."""
    options, utility = prediction.options, prediction.utility.astype(float)
    plans, is_needed = plan_search(positions, options, utility)
    if not is_needed:
        return utility, plans["margin"]

    draws = plans["draw"][plans["draw"] != NO_OPTION]
    if len(draws):
        drawing = positions.take(options["position"][draws])
        utility[draws] = _utility_of_drawing(model, drawing, beliefs, drawing["cards"])

    contenders = plans["contenders"][plans["contenders"] != NO_OPTION]
    if len(contenders):
        group = options["position"][contenders]
        errors = _prediction_errors(
            model, positions.take(group), beliefs, options.take(contenders), plans["spare"][group]
        )
        errors -= np.bincount(group, errors)[group] / np.bincount(group)[group]
        utility[contenders] += CORRECTION * errors
    return utility, plans["margin"]


def simulate_draws(
    model: Model, positions: Rows, beliefs: Rows, stocks: Ints, spare: Ints
) -> Draws:
    """Let each position draw, in turn, every card of its stock.

    It may then throw that card, one of its spare ones, or whichever leaves the least deadwood.
    """
    parents, cards = np.nonzero(stocks[:, None] >> np.arange(CARD_INDICES) & 1)
    masks = np.int64(1) << cards  # an index has only 32 bits in a browser
    best = np.empty(len(cards))
    for start in range(0, len(cards), _CHUNK):
        chunk = slice(start, start + _CHUNK)
        drawn = positions.take(parents[chunk])
        drawn["cards"] |= masks[chunk]
        drawn["stock"] -= 1
        options = options_in(drawn, prune=True)
        throwable = spare[parents[chunk]] | masks[chunk]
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
