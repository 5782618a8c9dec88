"""One player's line of a crosstable."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple


class Result(NamedTuple):
    round: int
    opponent: int | None  # None for a bye
    won: bool
    points: int
    is_played: bool
    came: bool  # whether they played, or waited at the table in vain


class Totals(NamedTuple):
    games: int
    wins: int
    points: int


@dataclass(frozen=True)
class Line:
    """Each sum is worked out once, since a result leaves all but two lines as they were."""

    by_round: Mapping[int, Result]

    def changed(self, changes: Mapping[int, Result | None]) -> "Line":
        """They are by round, and None takes a result out."""
        return Line({key: each for key, each in {**self.by_round, **changes}.items() if each})

    @cached_property
    def totals(self) -> Totals:
        own = self.by_round.values()
        return Totals(len(own), sum(each.won for each in own), sum(each.points for each in own))

    @cached_property
    def by_opponent(self) -> dict[int | None, Result]:
        """For a round robin, where no two meet twice."""
        return {each.opponent: each for each in self.by_round.values()}

    @cached_property
    def beaten(self) -> set[int | None]:
        return {each.opponent for each in self.by_round.values() if each.won}

    @cached_property
    def played(self) -> list[int]:
        """The opponent in each game that was played."""
        own = self.by_round.values()
        return [each.opponent for each in own if each.is_played and each.opponent is not None]

    @cached_property
    def byes(self) -> int:
        return sum(each.won and each.opponent is None for each in self.by_round.values())

    @cached_property
    def attended(self) -> int:
        return sum(each.came for each in self.by_round.values())

    @cached_property
    def settled(self) -> int:
        """The games that they came to or were given."""
        own = self.by_round.values()
        return sum(each.opponent is not None and (each.came or each.won) for each in own)
