"""Evaluating the legal moves of views, converting between the engine's objects and arrays."""

from collections.abc import Sequence
from math import inf
from typing import NamedTuple

import numpy as np

from ginrummy.bots.hank.model.arrays import Floats, Row, Rows
from ginrummy.bots.hank.model.model import Model, Prediction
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
    dealt,
    observe_history,
)
from ginrummy.bots.hank.model.stakes import big_gin_payoffs, utility_function_for
from ginrummy.bots.hank.search import search_utilities
from ginrummy.engine import moves
from ginrummy.engine.cards import points
from ginrummy.engine.layoffs import knock_layouts
from ginrummy.engine.melds import best_layouts, melded, runs_and_sets
from ginrummy.engine.moves import BIG_GIN, Action, Move
from ginrummy.engine.view import View

# Gin is passed up only where it would throw the game away, as it can when the totals decide.
MOST_CHANCE_LOST_FOR_GIN = 0.15
SLIM_CHANCE = 0.01

_WAYS_TO_GIN = Action.TAKE, Action.KNOCK, Action.BIG_GIN
_MOVES = {
    TAKE: moves.TAKE,
    DRAW: moves.DRAW,
    PASS: moves.PASS,
    **moves.DISCARDS,
    **{KNOCK + card: move for card, move in moves.KNOCKS.items()},
}
_MOVE_CODES = {move.text: code for code, move in _MOVES.items()}


class Candidate(NamedTuple):
    """A legal move, evaluated."""

    move: Move  # a knock names its layout only where it is not the engine's own choice
    utility: float
    chance: float  # of winning the game
    risk: float  # of losing the hand
    deadwood: int  # that it leaves; after a take, with the discard that would follow
    then: Move | None = None  # after a take, that discard or knock

    @property
    def is_gin(self) -> bool:
        """Whether it goes gin, or takes the card that does."""
        return self.deadwood == 0 and self.move.action in _WAYS_TO_GIN


class Evaluation(NamedTuple):
    view: View
    position: Row
    belief: Row
    candidates: list[Candidate]  # every legal move, the best first
    samples: Rows | None = None  # where `position` is partial, the guesses that were averaged
    margin: float = inf  # the least change in a utility that would change what was searched


def positions_of(model: Model, views: Sequence[View], memory: int = WHOLE_HAND) -> Rows:
    positions = dealt(*np.array([(v.cards, v.upcard, v.knock_limit) for v in views], np.int64).T)
    positions["utility"] = [utility_function_for(model, view).by_outcome for view in views]
    positions["memory"] = memory
    history = []
    for view in views:
        history += [
            _MOVE_CODES[move.text] + THEIRS * (seat != view.seat) for seat, move in view.history
        ]
        history.append(END)
    observe_history(positions, np.array(history, np.int16))
    return positions


def evaluate(
    model: Model, views: Sequence[View], *, memory: int = WHOLE_HAND, search: bool = True
) -> list[Evaluation]:
    """Evaluate each view's legal moves. A knock that is listed with a layout keeps that layout."""
    return evaluate_positions(model, views, positions_of(model, views, memory), search=search)


def evaluate_positions(
    model: Model, views: Sequence[View], positions: Rows, *, search: bool = True
) -> list[Evaluation]:
    """What has happened in the hand is read from the positions, and not from the views."""
    beliefs = model.beliefs(positions)
    options, played = _with_layouts(options_in(positions), views)
    prediction = model.predict(positions, beliefs, options)
    utilities, margins = (
        search_utilities(model, positions, beliefs, prediction)
        if search
        else (prediction.utility, np.full(len(views), inf))
    )
    ranked = _candidates(model, views, prediction, played, utilities)
    return [
        Evaluation(view, positions[index], beliefs[index], ranked[index], None, margin)
        for index, (view, margin) in enumerate(zip(views, margins.tolist(), strict=True))
    ]


def _candidates(
    model: Model,
    views: Sequence[View],
    prediction: Prediction,
    played: list[Move],
    utilities: Floats,
) -> list[list[Candidate]]:
    """Each view's moves, the best first. A take has the value of its best option, or of gin."""
    options = prediction.options
    gins = options["knocks"] & (options["deadwood"] == 0)
    risks = prediction.outcomes[:, LOSSES].sum(axis=1)
    columns = options["position"], options["deadwood"], utilities, risks, gins
    rows = list(zip(*(column.tolist() for column in columns), strict=True))
    chance_of = [utility_function_for(model, view).chance for view in views]
    by_move: list[dict[str, Candidate]] = [{} for _ in views]
    with_gin = set()
    for index in np.lexsort((-utilities, ~gins)).tolist():
        parent, deadwood, utility, risk, is_gin = rows[index]
        move, found = played[index], by_move[parent]
        if move.text in found:
            continue
        then = _after_take(options[index]) if move is moves.TAKE else None
        found[move.text] = Candidate(
            move, utility, chance_of[parent](utility), risk, deadwood, then
        )
        if is_gin:
            with_gin.add(parent)
            if BIG_GIN in views[parent].legal and BIG_GIN.text not in found:
                found[BIG_GIN.text] = _big_gin(model, views[parent], prediction.outcomes[index])
    return [
        _gin_first([*found.values()], views[parent]) if parent in with_gin else [*found.values()]
        for parent, found in enumerate(by_move)
    ]


def _after_take(option: Row) -> Move:
    return (moves.KNOCKS if option["knocks"] else moves.DISCARDS)[int(option["thrown"])]


def _with_layouts(options: Rows, views: Sequence[View]) -> tuple[Rows, list[Move]]:
    """The options with a copy of each knock for each of its layouts, and the move of each."""
    codes = options["move"].tolist()
    played = [_MOVES[code] for code in codes]
    copies = np.ones(len(options), int)
    knocks = {}
    for index in np.flatnonzero(options["move"] >= KNOCK).tolist():
        view, card = views[options["position"][index]], codes[index] - KNOCK
        layouts = best_layouts(view.cards ^ 1 << card)
        named = [move.layout for move in view.legal if move.card == card and move.layout]
        if len(layouts) > 1 or named:
            pile = sum(1 << discard for discard in view.discards)
            usual, *others = knock_layouts(view.cards ^ 1 << card, pile | 1 << card)
            others = [layout for layout in others if options["deadwood"][index]] + named
            knocks[index] = [(played[index], usual)]
            knocks[index] += [(Move(Action.KNOCK, card, layout), layout) for layout in others]
            copies[index] = len(knocks[index])
    if not knocks:
        return options, played

    origins = np.repeat(np.arange(len(options)), copies)
    options, played = options.take(origins), [played[origin] for origin in origins]
    for origin, choices in knocks.items():
        for index, (move, layout) in enumerate(choices, int(origins.searchsorted(origin))):
            played[index] = move
            options["sets"][index] = runs_and_sets(layout)[1]
            options["deadwood"][index] = points(int(options["kept"][index]) ^ melded(layout))
    return options, played


def _big_gin(model: Model, view: View, gin_outcomes: np.ndarray) -> Candidate:
    """It ends the hand as gin does, with another bonus."""
    utility_function, chances = utility_function_for(model, view), big_gin_payoffs(model, view)
    gain = float(gin_outcomes @ (chances - utility_function.void_chance))
    utility = gain / utility_function.scale
    return Candidate(BIG_GIN, utility, utility_function.chance(utility), 0.0, 0)


def _gin_first(candidates: list[Candidate], view: View) -> list[Candidate]:
    gins = [candidate for candidate in candidates if candidate.is_gin]
    # One discard makes the same gin as another, whatever the value net's small errors say.
    plain = next(gin for gin in gins if gin.move != BIG_GIN)
    gins = [gin if gin.move == BIG_GIN else plain._replace(move=gin.move) for gin in gins]
    gins.sort(key=lambda gin: gin.utility + 1e-4 * (gin.move == BIG_GIN), reverse=True)
    others = [candidate for candidate in candidates if not candidate.is_gin]
    best = gins[0]
    most_lost = MOST_CHANCE_LOST_FOR_GIN
    if view.hollywood:  # a player who trails often has a slim chance, which gin would end
        most_lost = min(most_lost, best.chance + SLIM_CHANCE)
    if others[0].chance - best.chance > most_lost:
        return sorted(gins + others, key=lambda candidate: -candidate.utility)
    capped = [
        other._replace(utility=best.utility, chance=best.chance)
        if other.utility > best.utility
        else other
        for other in others
    ]
    return [best, *sorted(gins[1:] + capped, key=lambda candidate: -candidate.utility)]
