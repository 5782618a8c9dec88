"""How a hand ended, and how a game did."""

from dataclasses import dataclass

from ginrummy.engine import showdown, tally
from ginrummy.engine.sheet import Sheet
from ginrummy.values.cards import Arrangement, Cards, arrangement, in_order
from ginrummy.values.picture import picture


@dataclass(frozen=True, slots=True, repr=False)
class Result:
    """A showdown. `kind` is knock, undercut, gin, big-gin or void, when nobody knocked or won."""

    kind: str
    knocker: int | None
    winner: int | None
    points: int
    hands: tuple[Arrangement, Arrangement]  # by seat, after layoffs
    layoffs: Cards

    def __str__(self) -> str:
        scored = "" if self.winner is None else f", {self.points} for seat {self.winner}"
        return self.kind + scored

    def __repr__(self) -> str:
        return f"<Result {self}>"

    def _repr_svg_(self) -> str:
        rows = [
            (f"Seat {seat}: deadwood {hand.deadwood}", [*hand.melds, hand.unmelded])
            for seat, hand in enumerate(self.hands)
        ]
        laid_off = [("Laid off", [self.layoffs])] if self.layoffs else []
        return picture((str(self).capitalize(), []), *rows, *laid_off)


@dataclass(frozen=True, slots=True)
class Final:
    """`reason` is target, resigned, timeout or abandoned. `totals` include the bonuses."""

    winner: int
    reason: str
    totals: tuple[int, int]


@dataclass(frozen=True, slots=True)
class Column:
    """One of Hollywood's three games. `final` is None until it reaches the target."""

    scores: tuple[int, int]
    hands_won: tuple[int, int]
    final: Final | None


def result_from(result: showdown.Result) -> Result:
    first, second = map(arrangement, result.melds, result.unmelded)
    layoffs = in_order(card for card, _ in result.layoffs)
    kind = result.kind.value
    return Result(kind, result.knocker, result.winner, result.points, (first, second), layoffs)


def final_from(final: tally.Final) -> Final:
    return Final(final.winner, final.reason.value, final.totals)


def columns_from(sheet: Sheet) -> tuple[Column, ...] | None:
    """None unless it is Hollywood's."""
    columns = tuple(
        Column(scores, hands_won, final_from(final) if final else None)
        for scores, hands_won, final in sheet.games
    )
    return columns if len(columns) > 1 else None
