"""The ways a hand can end. The value net predicts these, and `utility.py` values them.

Bonuses are left out of an outcome, so one prediction serves every set of rules.
"""

from itertools import pairwise
from typing import NamedTuple

import numpy as np

from ginrummy.bots.hank.model.arrays import Floats
from ginrummy.engine.showdown import Ending

MOST_DEADWOOD = 100
HIGHEST_KNOCK = 10


class WinType(NamedTuple):
    """A way to win a hand."""

    ending: Ending
    margins: range  # the difference in deadwood


def _bands(*edges: int) -> list[range]:
    return [range(low, high) for low, high in pairwise(edges)]


WIN_TYPES = (
    *(WinType(Ending.KNOCK, band) for band in _bands(1, 3, 6, 10, 15, 21, 28, 37, 49, 65)),
    *(WinType(Ending.UNDERCUT, band) for band in _bands(0, 3, 8)),
    *(WinType(Ending.GIN, band) for band in _bands(1, 4, 8, 13, 20, 29, 41, 58)),
)

# An outcome is a void hand, a way to win, or the same way for the opponent.
VOID = 0
WINS = slice(1, 1 + len(WIN_TYPES))
LOSSES = slice(WINS.stop, WINS.stop + len(WIN_TYPES))
OUTCOMES = LOSSES.stop
MIRRORED = np.r_[VOID, LOSSES, WINS]  # each outcome as the other player sees it

# The deadwood that a defender may show: exact wherever it could undercut.
DEFENCES = _bands(*range(HIGHEST_KNOCK + 2), 13, 16, 20, 25, 31, 38, 47, 58, 72)


def _nearest(bands: list[range], number: int) -> int:
    return sum(number >= band.stop for band in bands[:-1])


def _win_type_index(ending: Ending, margin: int) -> int:
    indices = [index for index, win_type in enumerate(WIN_TYPES) if win_type.ending is ending]
    return indices[_nearest([WIN_TYPES[index].margins for index in indices], margin)]


def _outcome(knocker: int, defender: int) -> int:
    if knocker == 0:
        return WINS.start + _win_type_index(Ending.GIN, defender)
    if knocker < defender:
        return WINS.start + _win_type_index(Ending.KNOCK, defender - knocker)
    return LOSSES.start + _win_type_index(Ending.UNDERCUT, knocker - defender)


DEFENCE_BAND = np.array([_nearest(DEFENCES, points) for points in range(MOST_DEADWOOD + 1)])
# The knocker's outcome, by the knocker's deadwood and the defender's.
SHOWDOWN = np.array(
    [
        [_outcome(knocker, defender) for defender in range(MOST_DEADWOOD + 1)]
        for knocker in range(HIGHEST_KNOCK + 1)
    ]
)
CERTAIN = np.eye(OUTCOMES, dtype=np.float32)
_BY_BAND = np.stack([CERTAIN[SHOWDOWN[:, band]].mean(axis=1) for band in DEFENCES], axis=1)


def after_knock(deadwood: np.ndarray, defences: Floats) -> Floats:
    """The distribution of outcomes of each knock, given that of the defender's deadwood."""
    probs: Floats = (defences[:, None, :] @ _BY_BAND[deadwood])[:, 0]
    return probs
