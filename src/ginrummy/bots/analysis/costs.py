"""What a move really loses against the best one."""

from ginrummy.bots.hank.evaluation import Candidate

# Whoever picks the best of several noisy values overrates it. `benchmarks.grades` measures this.
SHRINKAGE = 0.74
POINTS_A_UTILITY = 35  # in points of a hand, at 0–0

# In points of a hand, shrunk.
NEARLY_AS_GOOD = 0.5
CLEAR_MISTAKE = 2.0

NEAR_TIE = 0.04  # a difference in utility that may be the model's own error, and so is no mistake


def chance_lost(best: Candidate, other: Candidate) -> float:
    """In percentage points of the chance of winning the game."""
    return SHRINKAGE * 100 * max(best.chance - other.chance, 0.0)


def points_lost(best: Candidate, other: Candidate) -> float:
    """In points of a hand, which unlike the chance don't fade once the game is all but decided."""
    return SHRINKAGE * POINTS_A_UTILITY * max(best.utility - other.utility, 0.0)


def is_mistake(best: Candidate, other: Candidate) -> bool:
    """Whatever the score, and so even where it can no longer change who wins."""
    return best.utility - other.utility >= NEAR_TIE
