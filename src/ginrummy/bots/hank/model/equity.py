"""The chance of winning the game from any score, like a backgammon player's match equity table."""

import math

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from ginrummy.bots.hank.model.arrays import Floats, Ints
from ginrummy.bots.hank.model.outcomes import WIN_TYPES
from ginrummy.engine.cards import NEW_DECK
from ginrummy.engine.rules import Rules
from ginrummy.engine.showdown import Ending

MOST_CELLS = 125  # a longer game is tabled in steps of several points
LONGEST_LEAD = 8  # in hands won, which count only where the totals decide

# Every margin of every win type, and its share of that type.
_MARGINS = np.array([margin for win_type in WIN_TYPES for margin in win_type.margins])
_WIN_TYPE = np.array([index for index, win_type in enumerate(WIN_TYPES) for _ in win_type.margins])
SHARES = np.array(
    [(index == _WIN_TYPE) / len(win_type.margins) for index, win_type in enumerate(WIN_TYPES)]
)


def points_scored(rules: Rules, doubled: bool) -> Ints:
    """What each column of SHARES scores."""
    bonus = {Ending.KNOCK: 0, Ending.UNDERCUT: rules.undercut_bonus, Ending.GIN: rules.gin_bonus}
    points: Ints = (
        _MARGINS + np.array([bonus[win_type.ending] for win_type in WIN_TYPES])[_WIN_TYPE]
    )
    return points * (2 if doubled else 1)


class Equity:
    """Between equal players. `win_type_probs` has a row over WIN_TYPES for each knock limit."""

    def __init__(self, rules: Rules, win_type_probs: Floats) -> None:
        self.rules = rules
        self._step = math.ceil(rules.target / MOST_CELLS)
        self._cells = math.ceil(rules.target / self._step)
        self._longest_lead = LONGEST_LEAD if rules.winner == "total" else 0
        gains = self._gains(win_type_probs)
        cells = np.arange(self._cells + len(gains))
        # The middle of each cell, laid so that the target begins one.
        self._scores = rules.target + (cells - self._cells) * self._step + (self._step - 1) / 2
        self._table = self._solve(gains)

    def chance(self, scores: Ints, other: int, lead: int) -> Floats:
        """For a player at each of these scores, who has won `lead` more hands than the other."""
        cell = self._cells - math.ceil((self.rules.target - other) / self._step)
        column = self._longest_lead + min(max(lead, -self._longest_lead), self._longest_lead)
        playing = slice(self._cells)
        going_on = np.interp(scores, self._scores[playing], self._table[cell, column, playing])
        return np.where(scores < self.rules.target, going_on, self._wins(scores, other, lead))

    def _wins(self, score: np.ndarray, other: np.ndarray | int, lead: np.ndarray | int) -> Floats:
        """Whether reaching the target with this score wins the game."""
        rules = self.rules
        bonus = rules.game_bonus + rules.shutout_bonus * (other <= 0) + rules.line_bonus * lead
        wins: Floats = 1.0 * ((score + bonus >= other) | (rules.winner == "first"))
        return wins

    def _gains(self, win_type_probs: Floats) -> Floats:
        """The probability that the winner of a hand moves up by one cell, by two, and so on."""
        rules = self.rules
        deals = [(rules.limit_under(card), rules.doubled_under(card)) for card in NEW_DECK]
        cells = [np.rint(points_scored(rules, doubled) / self._step) for _, doubled in deals]
        probs = [win_type_probs[limit] @ SHARES for limit, _ in deals]
        gains = np.bincount(np.maximum(np.ravel(cells), 1).astype(int) - 1, np.ravel(probs))
        shares: Floats = gains / gains.sum()
        return shares

    def _solve(self, gains: Floats) -> Floats:
        """A table by the other's score, the lead and one's own score, from the finish back."""
        size = self._cells
        leads = np.arange(-self._longest_lead, self._longest_lead + 1)
        table = self._wins(self._scores, self._scores[:size, None, None], leads[:, None])
        ahead = sliding_window_view(table, len(gains), axis=2)
        one_more = np.minimum(np.arange(len(leads)) + 1, len(leads) - 1)
        for both in reversed(range(2 * size - 1)):
            own = np.arange(max(0, both - size + 1), min(both, size - 1) + 1)
            after_win = (ahead[both - own, :, own + 1] @ gains)[:, one_more]
            after_loss = 1 - after_win[::-1, ::-1]  # the same scores, from the other seat
            table[both - own, :, own] = (after_win + after_loss) / 2
        return table
