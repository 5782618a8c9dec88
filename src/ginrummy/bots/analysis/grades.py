"""How well somebody played, against Hank's own levels. The server imports this: no NumPy."""

from collections.abc import Iterable, Mapping
from enum import StrEnum
from typing import Any, NamedTuple

from ginrummy.bots.analysis.themes import Theme, ThemeCost

FEWEST_CHOICES = 10  # for a grade


class Grade(StrEnum):
    LEARNER = "learner"  # well below Beginner
    BEGINNER = "beginner"
    CASUAL = "casual"
    STRONG = "strong"
    EXPERT = "expert"


# The highest error rate of each grade, set between the levels' own by `benchmarks.grades`.
HIGHEST_ERROR_RATE = {
    Grade.EXPERT: 0.07,
    Grade.STRONG: 0.32,
    Grade.CASUAL: 0.62,
    Grade.BEGINNER: 1.4,
}


class Performance(NamedTuple):
    points_lost: float  # in points of a hand, shrunk
    choices: int  # the decisions that had more than one legal move

    @staticmethod
    def of_result(result: Mapping[Any, Any]) -> "Performance":
        """From a stored result, which has no choices until it is graded."""
        return Performance(result["points_lost"] or 0, result["choices"] or 0)

    @staticmethod
    def over(games: Iterable["Performance"]) -> "Performance":
        """Pooled, so that a short game weighs less than a long one."""
        listed = list(games)
        return Performance(sum(g.points_lost for g in listed), sum(g.choices for g in listed))

    @property
    def error_rate(self) -> float:
        return round(self.points_lost / self.choices, 3) if self.choices else 0.0

    @property
    def grade(self) -> Grade | None:
        if self.choices < FEWEST_CHOICES:
            return None
        reached = (grade for grade, most in HIGHEST_ERROR_RATE.items() if self.error_rate <= most)
        return next(reached, Grade.LEARNER)


class OwnPuzzle(NamedTuple):
    """A mistake that makes a puzzle. `hand` and `move` count from 1."""

    hand: int
    move: int
    theme: Theme


class Example(NamedTuple):
    """A theme's costliest mistake in one game."""

    points_lost: float
    hand: int
    move: int


class GradedGame(NamedTuple):
    """One seat's play. `puzzles` has the costliest first, and `themes` only those that cost."""

    performance: Performance
    puzzles: list[OwnPuzzle]
    themes: dict[Theme, ThemeCost]
    examples: dict[Theme, Example]
