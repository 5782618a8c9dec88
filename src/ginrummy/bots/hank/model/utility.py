"""The utility of each outcome of a hand: the chance of winning the game after it, normalised."""

from typing import NamedTuple

import numpy as np

from ginrummy.bots.hank.model.arrays import Floats
from ginrummy.bots.hank.model.equity import SHARES, Equity, points_scored
from ginrummy.bots.hank.model.hollywood import MatchEquity
from ginrummy.bots.hank.model.outcomes import LOSSES, VOID, WIN_TYPES, WINS
from ginrummy.engine.rules import Rules
from ginrummy.engine.seats import Pair, Seat
from ginrummy.engine.sheet import Sheet
from ginrummy.engine.showdown import Ending

# Where the game is as good as decided, Hank still prefers more points to fewer.
_POINTS_TIEBREAK = 1e-10

_KEY_WINS = (
    *((Ending.KNOCK, margin) for margin in (4, 12, 24, 40)),
    (Ending.UNDERCUT, 2),
    *((Ending.GIN, margin) for margin in (5, 25)),
)
# The nets see the score and the bonuses only as the utilities of these few outcomes.
KEY_OUTCOMES = np.array(
    [
        side.start + index
        for side in (WINS, LOSSES)
        for ending, margin in _KEY_WINS
        for index, win_type in enumerate(WIN_TYPES)
        if win_type.ending is ending and margin in win_type.margins
    ]
)


class UtilityFunction(NamedTuple):
    """Utilities have unit variance at every score, so a lopsided game trains as much as any."""

    void_chance: float  # of winning the game if the hand is void, which has a utility of 0
    scale: float  # what one unit of utility adds to that chance
    by_outcome: Floats

    def chance(self, utility: float) -> float:
        return min(max(self.void_chance + self.scale * utility, 0.0), 1.0)


def payoffs(equity: Equity, rules: Rules, scores: Pair[int], lead: int, doubled: bool) -> Floats:
    """The chance of winning the game after each outcome. The player's own score comes first."""
    own, other = scores
    points = points_scored(rules, doubled)
    void = equity.chance(np.array([own]), other, lead)
    wins = equity.chance(own + points, other, lead + 1) + _POINTS_TIEBREAK * points
    losses = 1 - equity.chance(other + points, own, 1 - lead) - _POINTS_TIEBREAK * points
    return np.concatenate([void, SHARES @ wins, SHARES @ losses])


def match_payoffs(
    equity: MatchEquity, rules: Rules, sheet: Sheet, seat: Seat, doubled: bool
) -> Floats:
    """The same under Hollywood, where it is the chance of winning the match."""
    points = points_scored(rules, doubled)
    wins, their_wins = (
        equity.after_winning(sheet, winner, points) + _POINTS_TIEBREAK * (SHARES @ points)
        for winner in (seat, 1 - seat)
    )
    return np.concatenate([[equity.chance(sheet, seat)], wins, 1 - their_wins])


def normalised(chances: Floats) -> UtilityFunction:
    void, scale = float(chances[VOID]), float(chances.std())
    return UtilityFunction(void, scale, ((chances - void) / scale).astype(np.float32))
