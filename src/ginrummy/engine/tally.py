"""The final tally of a game."""

from dataclasses import dataclass
from enum import StrEnum

from typing_extensions import TypedDict

from ginrummy.engine.rules import Rules
from ginrummy.engine.seats import Pair, Seat, by_seat


class Reason(StrEnum):
    TARGET = "target"
    RESIGNED = "resigned"
    TIMEOUT = "timeout"
    ABANDONED = "abandoned"


class FinalJson(TypedDict):
    """How a game ended. Whatever a shutout adds is in `game_bonus`."""

    winner: Seat
    reason: Reason
    totals: list[int]
    game_bonus: list[int]
    line_bonus: list[int]


@dataclass(frozen=True, slots=True)
class Final:
    winner: Seat
    reason: Reason
    totals: Pair[int]
    game_bonus: Pair[int] = (0, 0)
    line_bonus: Pair[int] = (0, 0)

    def to_json(self) -> FinalJson:
        return {
            "winner": self.winner,
            "reason": self.reason,
            "totals": list(self.totals),
            "game_bonus": list(self.game_bonus),
            "line_bonus": list(self.line_bonus),
        }


def tally(rules: Rules, scores: Pair[int], hands_won: Pair[int]) -> Final | None:
    """How the game ends at these scores, or None if nobody has reached the target."""
    if max(scores) < rules.target:
        return None
    first = scores.index(max(scores))
    other = 1 - first
    doubling = scores[first] if rules.shutout_doubles else 0
    shutout = 0 if hands_won[other] else rules.shutout_bonus + doubling
    game = by_seat(first, rules.game_bonus + shutout, 0)
    line = hands_won[0] * rules.line_bonus, hands_won[1] * rules.line_bonus
    totals = scores[0] + game[0] + line[0], scores[1] + game[1] + line[1]
    overtaken = rules.winner == "total" and totals[other] > totals[first]
    return Final(other if overtaken else first, Reason.TARGET, totals, game, line)
