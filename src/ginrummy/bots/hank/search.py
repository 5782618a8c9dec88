"""Looking one card ahead, where the judge alone finds it hard to choose."""

from typing import NamedTuple

import numpy as np

from ginrummy.bots.hank.model.arrays import Floats, Ints, Rows
from ginrummy.bots.hank.model.meld_masks import CARD_PLACES, NO_CARD
from ginrummy.bots.hank.model.model import Brain, Forecast
from ginrummy.bots.hank.model.options import best_of, options_in
from ginrummy.bots.hank.model.position import DRAW, TAKE
from ginrummy.engine.cards import ALL_CARDS
from ginrummy.engine.rules import VOID_STOCK

CLOSE_DRAW, CLOSE_DISCARD = 0.03, 0.012  # in units of worth
SHORTLIST = 3  # the best discards, of which one will most likely go next turn if not now
TRUST = 0.7  # how far the judge's error about the next draw is also an error about this discard
_AT_ONCE = 256  # imagined draws whose options fit the processor's cache


class Draws(NamedTuple):
    """A row for each card that might be drawn."""

    owners: Ints  # the place of the position
    cards: Ints
    worth: Floats  # of the best way to end the turn


def searched(brain: Brain, positions: Rows, readings: Rows, forecast: Forecast) -> Floats:
    """The worth of each option, thought over again where it is close."""
    options, worth = forecast.options, forecast.worth.astype(float)
    owners, moves = options["position"], options["move"]
    behind = worth[best_of(options, worth)][owners] - worth

    takes = np.full(len(positions), -np.inf)
    np.maximum.at(takes, owners[moves == TAKE], worth[moves == TAKE])
    draws = np.flatnonzero((moves == DRAW) & (abs(worth - takes[owners]) < CLOSE_DRAW))
    if len(draws):
        drawing = positions.take(owners[draws])
        worth[draws] = _worth_of_drawing(brain, drawing, readings, drawing["cards"])

    shortlist = _best_discards(options, worth)
    spare = np.zeros(len(positions), np.int64)
    np.add.at(spare, owners[shortlist], np.int64(1) << options["thrown"][shortlist])
    drawing_again = positions["stock"][owners[shortlist]] > VOID_STOCK + 1
    near = shortlist[(behind[shortlist] < CLOSE_DISCARD) & drawing_again]
    rivals = near[np.bincount(owners[near])[owners[near]] > 1]
    if len(rivals):
        group = owners[rivals]
        errors = _errors(brain, positions.take(group), readings, options.take(rivals), spare[group])
        errors -= np.bincount(group, errors)[group] / np.bincount(group)[group]
        worth[rivals] += TRUST * errors
    return worth


def imagine_draws(
    brain: Brain, positions: Rows, readings: Rows, stocks: Ints, spare: Ints
) -> Draws:
    """Let each position draw, in turn, every card of its stock.

    It may then throw that card, one of its spare ones, or whichever leaves the least deadwood.
    """
    owners, cards = np.nonzero(stocks[:, None] >> np.arange(CARD_PLACES) & 1)
    best = np.empty(len(cards))
    for start in range(0, len(cards), _AT_ONCE):
        some = slice(start, start + _AT_ONCE)
        drawn = positions.take(owners[some])
        drawn["cards"] |= 1 << cards[some]
        drawn["stock"] -= 1
        options = options_in(drawn, brief=True)
        throwable = spare[owners[some]] | 1 << cards[some]
        likely = options["knocks"] | (throwable[options["position"]] >> options["thrown"] & 1 > 0)
        likely[best_of(options, -options["deadwood"] - options["knocks"] / 2)] = True
        options = options.take(np.flatnonzero(likely))
        worth = brain.forecast(drawn, readings, options).worth
        best[some] = worth[best_of(options, worth)]
    return Draws(owners, cards, best)


def _worth_of_drawing(brain: Brain, positions: Rows, readings: Rows, spare: Ints) -> Floats:
    """The mean over the unseen cards, each by its odds of being in the stock."""
    unseen = ALL_CARDS & ~(positions["cards"] | positions["pile"] | positions["theirs"])
    owners, cards, worth = imagine_draws(brain, positions, readings, unseen, spare)
    odds = 1.001 - readings["held"][positions["reading"][owners], cards]
    mean: Floats = np.bincount(owners, odds * worth) / np.bincount(owners, odds)
    return mean


def _best_discards(options: Rows, worth: Floats) -> Ints:
    discards = np.flatnonzero(options["move"] < TAKE)
    discards = discards[np.lexsort((-worth[discards], options["position"][discards]))]
    owners = options["position"][discards]
    shortlist: Ints = discards[np.arange(len(owners)) - owners.searchsorted(owners) < SHORTLIST]
    return shortlist


def _errors(brain: Brain, positions: Rows, readings: Rows, discards: Rows, spare: Ints) -> Floats:
    """By how much the judge underrates the draw that would follow each discard, a turn later."""
    positions["cards"] = discards["kept"]
    positions["pile"] |= np.int64(1) << discards["thrown"]
    positions["just_taken"] = NO_CARD
    positions["stock"] -= 1
    draws = discards.copy()
    draws["position"], draws["move"], draws["thrown"] = range(len(draws)), DRAW, NO_CARD
    judged = brain.forecast(positions, readings, draws).worth
    return _worth_of_drawing(brain, positions, readings, spare) - judged
