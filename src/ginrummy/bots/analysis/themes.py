"""The kinds of mistake, and which of them to work on. The server imports this: no NumPy."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple

# What it takes to name a theme. `benchmarks.themes` shows that a clear fault meets these.
FEWEST_GAMES = 5
FEWEST_MISTAKES = 3
FEWEST_GAMES_WITH_A_MISTAKE = 2


class Theme(StrEnum):
    """What the player did."""

    KNOCK_EARLY = "knock-early"
    KNOCK_LATE = "knock-late"
    TAKE = "take"
    LEAVE = "leave"
    DANGEROUS_DISCARD = "dangerous-discard"
    LOST_OUTS = "lost-outs"
    HIGH_DEADWOOD = "high-deadwood"
    OTHER = "other"


class ThemeCost(NamedTuple):
    mistakes: int
    points_lost: float  # in points of a hand, shrunk; near ties count here, but not as mistakes


def to_work_on(games: Sequence[Mapping[Theme, ThemeCost]]) -> list[Theme]:
    """The themes that these games are enough to name, the costliest first. Never `other`."""
    if len(games) < FEWEST_GAMES:
        return []
    lost: dict[Theme, float] = {}
    for theme in Theme:
        costs = [game[theme] for game in games if theme in game]
        if theme is not Theme.OTHER and _recurs([cost.mistakes for cost in costs]):
            lost[theme] = sum(cost.points_lost for cost in costs)
    return sorted(lost, key=lambda theme: -lost[theme])


def _recurs(mistakes: list[int]) -> bool:
    """The counts are by game."""
    games = sum(count > 0 for count in mistakes)
    return sum(mistakes) >= FEWEST_MISTAKES and games >= FEWEST_GAMES_WITH_A_MISTAKE
