"""The chance of winning a Hollywood match from any sheet.

Six scores and six counts of hands are too many for a table, so the sheet is played out through a
fixed set of futures: quasi-Monte Carlo, with common random numbers. The play-out is in whole
numbers, so every machine counts the same wins.
"""

from typing import NamedTuple

import numpy as np

from ginrummy.bots.hank.model.arrays import Floats, Ints
from ginrummy.bots.hank.model.equity import SHARES, points_scored
from ginrummy.engine.cards import NEW_DECK
from ginrummy.engine.rules import Rules
from ginrummy.engine.seats import Pair, Seat
from ginrummy.engine.sheet import HOLLYWOOD_GAMES, Sheet

# Of a Korobov lattice. Of 51 multipliers, this one came nearest to their median estimate.
MODULUS, MULTIPLIER = 2039, 1744
FUTURES = MODULUS - 1
LONGEST_FUTURE = 160  # hands, which end a match to 500 even with no bonuses


class Standing(NamedTuple):
    """One player's, in one game. The last axis of an array is the futures."""

    score: Ints
    hands_won: Ints


class Futures:
    """One player's luck in each future. A time is a number of hands from now."""

    def __init__(self, gains: Ints, target: int) -> None:
        """`gains` is by future and time: the points for that hand, or 0 if it is lost."""
        self._points = gains.cumsum(axis=1, dtype=np.int32)
        self._wins = (gains > 0).cumsum(axis=1, dtype=np.uint8)
        # A player's first two wins may miss the last game.
        width = target + (HOLLYWOOD_GAMES - 1) * int(gains.max()) + 1
        spans = np.diff(np.minimum(self._points, width - 1), prepend=-1, append=width - 1)
        times = np.arange(spans.shape[1], dtype=np.uint8).clip(max=LONGEST_FUTURE)
        self._times = np.tile(times, FUTURES).repeat(spans.ravel()).reshape(FUTURES, width)

    def points(self, futures: Ints, time: Ints) -> Ints:
        return _look_up(self._points, futures, time)

    def wins(self, futures: Ints, time: Ints) -> Ints:
        return _look_up(self._wins, futures, time)

    def time_to_score(self, futures: Ints, points: Ints) -> Ints:
        return _look_up(self._times, futures, points)


class MatchEquity:
    """Between equal players. `win_type_probs` has a row over WIN_TYPES for each knock limit."""

    def __init__(self, rules: Rules, win_type_probs: Floats) -> None:
        self.rules = rules
        powers = [pow(MULTIPLIER, time, MODULUS) for time in range(LONGEST_FUTURE + 1)]
        lattice = np.outer(np.arange(1, MODULUS), powers) % MODULUS - 1
        # Time 0 is the hand in play, for which a future picks one margin of each win type.
        firsts, counts = SHARES.argmax(axis=1)[:, None], (SHARES > 0).sum(axis=1)[:, None]
        self._margins = firsts + lattice[:, 0] * counts // FUTURES
        gains = _quantiles(rules, win_type_probs)[lattice]
        gains[:, 0] = 0
        self._futures = Futures(gains, rules.target)

    def chance(self, sheet: Sheet, seat: Seat) -> float:
        """Between hands."""
        wins = self._wins_match(_standings(sheet, seat), _standings(sheet, 1 - seat))
        return float(wins.mean())

    def after_winning(self, sheet: Sheet, seat: Seat, points: Ints) -> Floats:
        """For each of WIN_TYPES. `points` is what each column of SHARES scores."""
        own, scored = _standings(sheet, seat), points.astype(np.int32)[self._margins]
        for game in sheet.next_win_scores_in(seat):
            own[game] = Standing(own[game].score + scored, own[game].hands_won + 1)
        chances: Floats = self._wins_match(own, _standings(sheet, 1 - seat)).mean(axis=1)
        return chances

    def _wins_match(self, own: list[Standing], other: list[Standing]) -> np.ndarray:
        """Whether the first player does, in each future."""
        luck, target = self._futures, self.rules.target
        # The lattice is symmetric: what one wins in a future, the other wins in its mirror image.
        rows = np.arange(FUTURES, dtype=np.int32)
        futures = rows, FUTURES - 1 - rows
        # A player's wins count in a game after this time, and `starts` has their points by then.
        times: list[Ints] = [np.zeros(1, np.uint8)] * 2
        leads = []
        for game in zip(own, other, strict=True):
            starts = list(map(luck.points, futures, times))
            needed = [np.maximum(target - player.score, 0) for player in game]
            end = np.minimum(*map(luck.time_to_score, futures, map(np.add, starts, needed)))
            first, second = (
                Standing(
                    player.score + luck.points(mine, end) - start,
                    player.hands_won + luck.wins(mine, end) - luck.wins(mine, time),
                )
                for player, mine, start, time in zip(game, futures, starts, times, strict=True)
            )
            leads.append(self._lead_on_totals((first, second)))
            # The next game opens to a player who has scored in this one, or when this one ends.
            times = [
                np.zeros(1, np.uint8)
                if player.hands_won
                else np.minimum(end, luck.time_to_score(mine, start + 1))
                for player, mine, start in zip(game, futures, starts, strict=True)
            ]
        wins_last = first.score >= target
        if self.rules.winner == "total":
            wins_last = _is_ahead(leads[-1], on_a_tie=wins_last)
        return _is_ahead(leads[0] + leads[1] + leads[2], on_a_tie=wins_last)

    def _lead_on_totals(self, game: Pair[Standing]) -> Ints:
        """The engine's tally, for many ended games at once."""
        rules, (own, other) = self.rules, game
        doubling = np.maximum(own.score, other.score) if rules.shutout_doubles else 0
        is_shutout = np.minimum(own.hands_won, other.hands_won) == 0
        bonus = rules.game_bonus + is_shutout * (rules.shutout_bonus + doubling)
        lead = own.score - other.score
        totals: Ints = (
            lead + np.sign(lead) * bonus + rules.line_bonus * (own.hands_won - other.hands_won)
        )
        return totals


def _is_ahead(lead: Ints, on_a_tie: np.ndarray) -> np.ndarray:
    ahead: np.ndarray = lead + on_a_tie > 0
    return ahead


def _standings(sheet: Sheet, seat: Seat) -> list[Standing]:
    return [
        Standing(*np.array([[game.scores[seat]], [game.hands_won[seat]]], np.int32))
        for game in sheet.games
    ]


def _quantiles(rules: Rules, win_type_probs: Floats) -> Ints:
    """A player's points for a hand, as equally likely values: the lower half of them are losses."""
    deals = [(rules.limit_under(card), rules.doubled_under(card)) for card in NEW_DECK]
    points = np.ravel([points_scored(rules, doubled) for _, doubled in deals])
    weights = np.rint(2**20 * np.ravel([win_type_probs[limit] @ SHARES for limit, _ in deals]))
    shares = np.bincount(np.maximum(points, 1).astype(int), weights).cumsum()
    middles = np.arange(1, FUTURES, 2) * shares[-1] / FUTURES
    return np.concatenate([np.zeros(FUTURES // 2, int), shares.searchsorted(middles)])


def _look_up(table: Ints, rows: Ints, columns: Ints) -> Ints:
    """Twice as fast as `table[rows, columns]`."""
    found: Ints = table.take(rows * table.shape[1] + columns)
    return found
