"""Whether a theme costs a player less than it did, by more than chance would explain."""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean
from typing import Literal, NamedTuple

from typing_extensions import TypedDict

# The last five games are set against those before them, and failing that the last ten.
SPANS = (5, 10)
MOST_GAMES = 20
# Student's t. `benchmarks.trends` shows how seldom a player who hasn't changed reaches it.
CLEAR_CHANGE = 2.7
# A game that is given up early has had no knock to get wrong, so it can't stand beside a whole one.
MOST_DIFFERENCE_IN_LENGTH = 2


class Played(NamedTuple):
    """One game, and what one theme cost in it."""

    choices: int
    mistakes: int
    points_lost: float


class TrendJson(TypedDict):
    """The last `games` beside the `earlier_games` before them."""

    direction: Literal["better", "worse", "unclear"]
    games: int
    earlier_games: int


def trend(games: Sequence[Played]) -> TrendJson | None:
    """The newest game comes first. None if there are too few to compare."""
    games = games[:MOST_GAMES]
    trends = [_compared(games[:span], games[span:]) for span in SPANS if len(games) >= 2 * span]
    clear = (each for each in trends if each["direction"] != "unclear")
    return next(clear, trends[-1] if trends else None)


def _compared(newer: Sequence[Played], older: Sequence[Played]) -> TrendJson:
    """The cost must have changed clearly, and the rate of mistakes the same way."""
    found: TrendJson = {"direction": "unclear", "games": len(newer), "earlier_games": len(older)}
    shorter, longer = sorted(fmean(game.choices for game in games) for games in (newer, older))
    if longer > MOST_DIFFERENCE_IN_LENGTH * shorter:
        return found
    change, error = _change_in_mean(_costs(older), _costs(newer))
    more_mistakes = _mistake_rate(newer) - _mistake_rate(older)
    if abs(change) > CLEAR_CHANGE * error and change * more_mistakes > 0:
        found["direction"] = "worse" if change > 0 else "better"
    return found


def _costs(games: Sequence[Played]) -> list[float]:
    """For each choice, so that a long game is no worse. The root tames the rare huge mistake."""
    return [sqrt(game.points_lost / game.choices) for game in games]


def _mistake_rate(games: Sequence[Played]) -> float:
    return sum(game.mistakes for game in games) / sum(game.choices for game in games)


def _change_in_mean(before: list[float], after: list[float]) -> tuple[float, float]:
    """With its standard error, from the pooled variance."""
    squares = sum((value - fmean(values)) ** 2 for values in (before, after) for value in values)
    variance = squares / (len(before) + len(after) - 2)
    return fmean(after) - fmean(before), sqrt(variance * (1 / len(before) + 1 / len(after)))
