"""Scoring hands that were played with real cards."""

from collections.abc import Iterable, Mapping
from copy import deepcopy
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

from ginrummy.engine.pad import MOST_HANDS, Pad, score_pad
from ginrummy.engine.rules import parse_rules
from ginrummy.values.game import AnyRules
from ginrummy.values.results import Column, Final, columns_from, final_from


@dataclass(frozen=True, slots=True)
class Line:
    """A hand on the sheet. `kind` is as a `Result`'s, or points if only those were written."""

    kind: str
    winner: int | None
    points: int


@dataclass(frozen=True, slots=True)
class Tally:
    """A score sheet. `games` is None but under Hollywood, and `dealer` deals next."""

    results: tuple[Line, ...]
    scores: tuple[int, int]
    final: Final | None
    games: tuple[Column, ...] | None
    dealer: int
    _pad: Pad = field(repr=False, compare=False)

    def to_json(self) -> dict[str, Any]:
        """As `POST /api/tally` answers."""
        return dict(deepcopy(self._pad.to_json()))


def tally(
    hands: Iterable[Mapping[str, object]], rules: AnyRules = "standard", *, dealer: int = 0
) -> Tally:
    """Each hand is `{"knocker", "deadwood", "big_gin"?, "doubled"?}`, `{"winner", "points"}`, or
    `{}` for a void one. `dealer` dealt first. Raises GinError, naming a hand that can't be.
    """
    if isinstance(hands, Iterable) and not isinstance(hands, str | Mapping):
        hands = list(islice(hands, MOST_HANDS + 1))
    pad = score_pad(parse_rules(rules), hands, dealer)
    sheet = pad.sheet
    lines = tuple(Line(str(each["kind"]), each["winner"], each["points"]) for each in pad.results)
    final = final_from(sheet.final) if sheet.final else None
    return Tally(lines, sheet.current.scores, final, columns_from(sheet), pad.dealer, pad)
