"""From views to rated moves: the bridge between the engine's objects and Hank's arrays."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ginrummy.bots.hank.model.arrays import Row, Rows
from ginrummy.bots.hank.model.equity import Equity
from ginrummy.bots.hank.model.model import Brain
from ginrummy.bots.hank.model.options import options_in
from ginrummy.bots.hank.model.outcomes import LOSSES
from ginrummy.bots.hank.model.position import (
    DRAW,
    END,
    KNOCK,
    PASS,
    TAKE,
    THEIRS,
    WHOLE_HAND,
    catch_up,
    dealt,
)
from ginrummy.bots.hank.model.utility import Stakes, payoffs, stakes_of
from ginrummy.bots.hank.search import searched
from ginrummy.engine import moves
from ginrummy.engine.cards import points
from ginrummy.engine.layoffs import knock_layouts
from ginrummy.engine.melds import best_layouts, melded, runs_and_sets
from ginrummy.engine.moves import BIG_GIN, Action, Move
from ginrummy.engine.rules import Rules
from ginrummy.engine.seats import Pair
from ginrummy.engine.view import View

# Gin is passed up only where it would throw the game away, as it can when the totals decide.
GIN_AT_ANY_COST_BELOW = 0.15

_WAYS_TO_GIN = Action.TAKE, Action.KNOCK, Action.BIG_GIN
_MOVES = {
    TAKE: moves.TAKE,
    DRAW: moves.DRAW,
    PASS: moves.PASS,
    **moves.DISCARDS,
    **{KNOCK + card: move for card, move in moves.KNOCKS.items()},
}
_NUMBERS = {move.text: number for number, move in _MOVES.items()}


class Rating(NamedTuple):
    move: Move  # a knock names its layout only where it is not the engine's own choice
    worth: float
    chance: float  # of winning the game
    risk: float  # of losing the hand
    deadwood: int  # that it leaves; after a take, with the discard that would follow

    @property
    def is_gin(self) -> bool:
        """Whether it goes gin, or takes the card that does."""
        return self.deadwood == 0 and self.move.action in _WAYS_TO_GIN


class Thought(NamedTuple):
    view: View
    position: Row
    reading: Row
    ratings: list[Rating]  # of every legal move, the best first


@lru_cache(maxsize=16)
def equity_of(brain: Brain, rules: Rules) -> Equity:
    return Equity(rules, brain.habits)


@lru_cache(maxsize=2**14)
def _stakes(brain: Brain, rules: Rules, scores: Pair[int], lead: int, doubled: bool) -> Stakes:
    return stakes_of(payoffs(equity_of(brain, rules), rules, scores, lead, doubled))


def _standing(view: View) -> tuple[Pair[int], int, bool]:
    own, other = view.seat, 1 - view.seat
    lead = view.hands_won[own] - view.hands_won[other]
    return (view.scores[own], view.scores[other]), lead, view.doubled


def stakes_in(brain: Brain, view: View) -> Stakes:
    return _stakes(brain, view.rules, *_standing(view))


def positions_of(brain: Brain, views: Sequence[View], memory: int = WHOLE_HAND) -> Rows:
    positions = dealt(*np.array([(v.cards, v.upcard, v.knock_limit) for v in views], np.int64).T)
    positions["worth"] = [stakes_in(brain, view).worth for view in views]
    positions["memory"] = memory
    seen = []
    for view in views:
        seen += [_NUMBERS[move.text] + THEIRS * (seat != view.seat) for seat, move in view.history]
        seen.append(END)
    catch_up(positions, np.array(seen, np.int16))
    return positions


def think(
    brain: Brain, views: Sequence[View], *, memory: int = WHOLE_HAND, search: bool = True
) -> list[Thought]:
    """Rate the legal moves of each view. A knock that is listed with a layout is rated with it."""
    positions = positions_of(brain, views, memory)
    readings = brain.read(positions)
    options, played = _laid_out(options_in(positions), views)
    forecast = brain.forecast(positions, readings, options)
    worths = searched(brain, positions, readings, forecast) if search else forecast.worth
    risks = forecast.outcomes[:, LOSSES].sum(axis=1)

    stakes = [stakes_in(brain, view) for view in views]
    rated: list[dict[str, Rating]] = [{} for _ in views]
    owners, counts = options["position"].tolist(), options["deadwood"].tolist()
    # A take is rated by the best way to go on from it, which is gin if there is one.
    gins = options["knocks"] & (options["deadwood"] == 0)
    for place in np.lexsort((-worths, ~gins)).tolist():
        owner, move, worth = owners[place], played[place], float(worths[place])
        if move.text not in rated[owner]:
            chance = stakes[owner].chance(worth)
            rating = Rating(move, worth, chance, float(risks[place]), counts[place])
            rated[owner][move.text] = rating
            if rating.is_gin and BIG_GIN in views[owner].legal:
                big = _big_gin(brain, views[owner], forecast.outcomes[place])
                rated[owner].setdefault(BIG_GIN.text, big)
    return [
        Thought(view, positions[place], readings[place], _gin_first(list(rated[place].values())))
        for place, view in enumerate(views)
    ]


def _laid_out(options: Rows, views: Sequence[View]) -> tuple[Rows, list[Move]]:
    """The options with a copy of each knock for each of its layouts, and the move of each."""
    numbers = options["move"].tolist()
    played = [_MOVES[number] for number in numbers]
    copies = np.ones(len(options), int)
    knocks = {}
    for place in np.flatnonzero(options["move"] >= KNOCK).tolist():
        view, card = views[options["position"][place]], numbers[place] - KNOCK
        layouts = best_layouts(view.cards ^ 1 << card)
        named = [move.layout for move in view.legal if move.card == card and move.layout]
        if len(layouts) > 1 or named:
            pile = sum(1 << discard for discard in view.discards)
            usual, *others = knock_layouts(view.cards ^ 1 << card, pile | 1 << card)
            others = [layout for layout in others if options["deadwood"][place]] + named
            knocks[place] = [(played[place], usual)]
            knocks[place] += [(Move(Action.KNOCK, card, layout), layout) for layout in others]
            copies[place] = len(knocks[place])
    if not knocks:
        return options, played

    origins = np.repeat(np.arange(len(options)), copies)
    options, played = options.take(origins), [played[origin] for origin in origins]
    for origin, choices in knocks.items():
        for place, (move, layout) in enumerate(choices, int(origins.searchsorted(origin))):
            played[place] = move
            options["sets"][place] = runs_and_sets(layout)[1]
            options["deadwood"][place] = points(int(options["kept"][place]) ^ melded(layout))
    return options, played


def _big_gin(brain: Brain, view: View, gin_outcomes: np.ndarray) -> Rating:
    """It ends the hand as gin does, with another bonus."""
    rules, stakes = view.rules, stakes_in(brain, view)
    bigger = replace(rules, gin_bonus=rules.big_gin_bonus or 0)
    chances = payoffs(equity_of(brain, rules), bigger, *_standing(view))
    worth = float(gin_outcomes @ (chances - stakes.standing)) / stakes.swing
    return Rating(BIG_GIN, worth, stakes.chance(worth), 0.0, 0)


def _gin_first(ratings: list[Rating]) -> list[Rating]:
    gins = [rating for rating in ratings if rating.is_gin]
    if not gins:
        return ratings
    # One discard makes the same gin as another, whatever the judge's small errors say.
    plain = next(gin for gin in gins if gin.move != BIG_GIN)
    gins = [gin if gin.move == BIG_GIN else plain._replace(move=gin.move) for gin in gins]
    gins.sort(key=lambda gin: gin.worth + 1e-4 * (gin.move == BIG_GIN), reverse=True)
    others = [rating for rating in ratings if not rating.is_gin]
    best = gins[0]
    if others[0].chance - best.chance > GIN_AT_ANY_COST_BELOW:
        return sorted(gins + others, key=lambda rating: -rating.worth)
    capped = [
        other._replace(worth=best.worth, chance=best.chance) if other.worth > best.worth else other
        for other in others
    ]
    return [best, *sorted(gins[1:] + capped, key=lambda rating: -rating.worth)]
