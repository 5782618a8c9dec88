"""Looking one card ahead, where the judge alone finds it hard to choose."""

from typing import NamedTuple

import numpy as np

from ginrummy.bots.mind.arrays import Floats, Ints, Rows
from ginrummy.bots.mind.brain import Brain, Forecast
from ginrummy.bots.mind.options import best_of, options_in
from ginrummy.bots.mind.position import DRAW, TAKE
from ginrummy.bots.mind.shapes import CARD_PLACES, NO_CARD
from ginrummy.engine.cards import ALL_CARDS
from ginrummy.engine.rules import VOID_STOCK

CLOSE_DRAW = 0.05  # in units of worth
CLOSE_DISCARD = 0.02
TRUST = 0.7


class Draws(NamedTuple):
    """A row for each card that might be drawn."""

    owners: Ints  # the place of the position
    cards: Ints
    worth: Floats  # of the best way to end the turn


def imagine_draws(brain: Brain, positions: Rows, readings: Rows, stocks: Ints) -> Draws:
    """Let each position draw, in turn, every card of its stock."""
    owners, cards = np.nonzero(stocks[:, None] >> np.arange(CARD_PLACES) & 1)
    drawn = positions.take(owners)
    drawn["cards"] |= 1 << cards
    drawn["stock"] -= 1
    options = options_in(drawn, brief=True)
    worth = brain.forecast(drawn, readings, options).worth
    return Draws(owners, cards, worth[best_of(options, worth)])


def worth_of_drawing(brain: Brain, positions: Rows, readings: Rows) -> Floats:
    """The mean over the unseen cards, each by its odds of being in the stock."""
    unseen = ALL_CARDS & ~(positions["cards"] | positions["pile"] | positions["theirs"])
    owners, cards, worth = imagine_draws(brain, positions, readings, unseen)
    odds = 1.001 - readings["held"][positions["reading"][owners], cards]
    mean: Floats = np.bincount(owners, odds * worth) / np.bincount(owners, odds)
    return mean


def searched(brain: Brain, positions: Rows, readings: Rows, forecast: Forecast) -> Floats:
    """The worth of each option, thought over again where it is close."""
    options, worth = forecast.options, forecast.worth.astype(float)
    owners = options["position"]
    behind = worth[best_of(options, worth)][owners] - worth
    moves = options["move"]

    takes = np.full(len(positions), -np.inf)
    np.maximum.at(takes, owners[moves == TAKE], worth[moves == TAKE])
    draws = np.flatnonzero((moves == DRAW) & (abs(worth - takes[owners]) < CLOSE_DRAW))
    if len(draws):
        worth[draws] = worth_of_drawing(brain, positions.take(owners[draws]), readings)

    near = (behind < CLOSE_DISCARD) & (moves < TAKE) & (positions["stock"][owners] > VOID_STOCK + 1)
    rivals = np.flatnonzero(near & (np.bincount(owners, near)[owners] > 1))
    if len(rivals):
        later = positions.take(owners[rivals])
        later["cards"] = options["kept"][rivals]
        later["pile"] |= np.int64(1) << options["thrown"][rivals]
        later["just_taken"] = NO_CARD
        later["stock"] -= 1
        drawing = options.take(rivals)
        drawing["position"], drawing["move"], drawing["thrown"] = range(len(rivals)), DRAW, NO_CARD
        error = worth_of_drawing(brain, later, readings)
        error -= brain.forecast(later, readings, drawing).worth
        group = owners[rivals]
        error -= np.bincount(group, error)[group] / np.bincount(group)[group]
        worth[rivals] += TRUST * error
    return worth
