"""A drill for reading the other hand, and how its answer is marked. This is free of NumPy."""

from collections.abc import Collection
from enum import StrEnum
from typing import NamedTuple

from ginrummy.engine.cards import Card, Cards
from ginrummy.engine.view import View

# Marks are right if, on average, their odds are this near to those of Hank's own.
TOLERANCE = 0.05


class DrillKind(StrEnum):
    THROW = "throw"  # mark the safest card to throw
    HOLD = "hold"  # mark the cards that the opponent most likely holds


class Drill(NamedTuple):
    """`odds` are Hank's, from the view alone, for each card on offer: that it would meld in the
    other hand, or that it is there. `true_of` has those for which that is so.
    """

    kind: DrillKind
    view: View
    odds: dict[Card, float]
    true_of: Cards
    other_hand: Cards

    @property
    def to_mark(self) -> int:
        return 3 if self.kind is DrillKind.HOLD else 1

    @property
    def ranked(self) -> list[Card]:
        """The best to mark first."""
        return sorted(self.odds, key=self.odds.__getitem__, reverse=self.kind is DrillKind.HOLD)

    def is_right(self, marked: Collection[Card]) -> bool:
        """By the odds, since the best reading may still meet the wrong cards."""
        best = self.ranked[: self.to_mark]
        gap = sum(self.odds[card] for card in marked) - sum(self.odds[card] for card in best)
        return abs(gap) <= TOLERANCE * self.to_mark
