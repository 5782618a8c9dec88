"""What each outcome of a hand is worth at the present score."""

from typing import NamedTuple

import numpy as np

from ginrummy.bots.hank.model.arrays import Floats
from ginrummy.bots.hank.model.equity import SHARES, Equity, points_scored
from ginrummy.bots.hank.model.outcomes import LOSSES, VOID, WAYS, WINS
from ginrummy.engine.rules import Rules
from ginrummy.engine.seats import Pair
from ginrummy.engine.showdown import Ending

# Where the game is as good as decided, Hank still prefers more points to fewer.
_PRIDE = 1e-10

_TELLING_WINS = (
    *((Ending.KNOCK, margin) for margin in (4, 12, 24, 40)),
    (Ending.UNDERCUT, 2),
    *((Ending.GIN, margin) for margin in (5, 25)),
)
# The worth of these few outcomes tells the nets how both players will want to play.
LANDMARKS = np.array(
    [
        side.start + place
        for side in (WINS, LOSSES)
        for kind, margin in _TELLING_WINS
        for place, way in enumerate(WAYS)
        if way.kind is kind and margin in way.margins
    ]
)


class Stakes(NamedTuple):
    """`worth` is on one scale at every score, so that a lopsided game teaches as much as any."""

    standing: float  # the chance of winning the game if the hand is void
    swing: float  # what one unit of worth adds to that chance
    worth: Floats  # of each outcome

    def chance(self, worth: float) -> float:
        return min(max(self.standing + self.swing * worth, 0.0), 1.0)


def payoffs(equity: Equity, rules: Rules, scores: Pair[int], lead: int, doubled: bool) -> Floats:
    """The chance of winning the game after each outcome. The player's own score comes first."""
    own, other = scores
    points = points_scored(rules, doubled)
    void = equity.chance(np.array([own]), other, lead)
    wins = equity.chance(own + points, other, lead + 1) + _PRIDE * points
    losses = 1 - equity.chance(other + points, own, 1 - lead) - _PRIDE * points
    return np.concatenate([void, SHARES @ wins, SHARES @ losses])


def stakes_of(chances: Floats) -> Stakes:
    standing, swing = float(chances[VOID]), float(chances.std())
    return Stakes(standing, swing, ((chances - standing) / swing).astype(np.float32))
