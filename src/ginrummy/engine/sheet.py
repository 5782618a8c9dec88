"""The score sheet: one game, or Hollywood's three, and the hands that were scored in each."""

from collections.abc import Iterable
from typing import NamedTuple, NotRequired, cast

from typing_extensions import TypedDict

from ginrummy.engine.rules import Rules
from ginrummy.engine.seats import Pair, Seat, by_seat
from ginrummy.engine.showdown import HandSummaryJson
from ginrummy.engine.tally import Final, FinalJson, Reason, tally

HOLLYWOOD_GAMES = 3


class ColumnJson(TypedDict):
    """One of Hollywood's three games. `final` is null until it reaches the target."""

    scores: list[int]
    hands_won: list[int]
    final: FinalJson | None


class LineJson(HandSummaryJson):
    """Under Hollywood, `scored_in` has the games that the hand scored in, counted from 0."""

    scored_in: NotRequired[list[int]]


class Column(NamedTuple):
    """One game on the sheet."""

    scores: Pair[int] = (0, 0)
    hands_won: Pair[int] = (0, 0)
    final: Final | None = None

    def with_win(self, rules: Rules, winner: Seat, points: int) -> "Column":
        scores = _sum([self.scores, by_seat(winner, points, 0)])
        hands_won = _sum([self.hands_won, by_seat(winner, 1, 0)])
        return Column(scores, hands_won, tally(rules, scores, hands_won))

    def to_json(self) -> ColumnJson:
        final = self.final.to_json() if self.final else None
        return {"scores": list(self.scores), "hands_won": list(self.hands_won), "final": final}


class Sheet(NamedTuple):
    """Its games end in order, since a later one never has points that an open earlier one lacks."""

    games: tuple[Column, ...]

    @staticmethod
    def blank(rules: Rules) -> "Sheet":
        return Sheet((Column(),) * (HOLLYWOOD_GAMES if rules.hollywood else 1))

    @property
    def current(self) -> Column:
        """The first game still open, or the last."""
        for game in self.games:
            if game.final is None:
                break
        return game

    @property
    def current_place(self) -> int | None:
        """Which of Hollywood's games is `current`, counted from 0. None under other rules."""
        ended = sum(game.final is not None for game in self.games[:-1])
        return ended if len(self.games) > 1 else None

    @property
    def final(self) -> Final | None:
        """The higher sum of the totals wins, and a tie goes to the winner of the last game."""
        last = self.games[-1].final
        if last is None or len(self.games) == 1:
            return last
        first, second = _sum(game.final.totals for game in self.games if game.final)
        return self.summed(last.winner if first == second else int(second > first), last.reason)

    def summed(self, winner: Seat, reason: Reason) -> Final:
        """A game that is still open adds its scores, and no bonus."""
        finals = [game.final or Final(winner, reason, game.scores) for game in self.games]
        return Final(
            winner,
            reason,
            _sum(final.totals for final in finals),
            _sum(final.game_bonus for final in finals),
            _sum(final.line_bonus for final in finals),
        )

    def next_win_scores_in(self, seat: Seat) -> range:
        """From the first game still open, to one further than this player's last win reached."""
        first = sum(game.final is not None for game in self.games)
        reached = [number for number, game in enumerate(self.games) if game.hands_won[seat]]
        last = max(first, reached[-1] + 1) if reached else first
        return range(first, min(last + 1, len(self.games)))

    def with_win(self, rules: Rules, winner: Seat, points: int) -> "Sheet":
        games = list(self.games)
        for number in self.next_win_scores_in(winner):
            games[number] = games[number].with_win(rules, winner, points)
        return Sheet(tuple(games))

    def games_json(self) -> list[ColumnJson] | None:
        """Null unless it is Hollywood's."""
        return [game.to_json() for game in self.games] if len(self.games) > 1 else None


def lines_json(rules: Rules, hands: Iterable[HandSummaryJson]) -> list[LineJson]:
    lines = [cast(LineJson, hand.copy()) for hand in hands]
    if rules.hollywood:
        sheet = Sheet.blank(rules)
        for line in lines:
            winner = line["winner"]
            line["scored_in"] = [] if winner is None else list(sheet.next_win_scores_in(winner))
            if winner is not None:
                sheet = sheet.with_win(rules, winner, line["points"])
    return lines


def _sum(pairs: Iterable[Pair[int]]) -> Pair[int]:
    firsts, seconds = zip(*pairs, strict=True)
    return sum(firsts), sum(seconds)
