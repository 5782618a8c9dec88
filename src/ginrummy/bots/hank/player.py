"""Hank: a view goes in, a move comes out, and the same view always gives the same move."""

from collections.abc import Sequence
from functools import cache
from hashlib import sha256
from random import Random
from typing import NamedTuple

from ginrummy.bots.hank.evaluation import Rating, Thought, think
from ginrummy.bots.hank.model import kernels
from ginrummy.bots.hank.model.meld_masks import melding
from ginrummy.bots.hank.model.model import SHIPPED, Brain
from ginrummy.bots.hank.model.position import WHOLE_HAND
from ginrummy.bots.levels import Level
from ginrummy.bots.seed import seed_of
from ginrummy.engine.melds import deadwood
from ginrummy.engine.moves import TAKE, Action, Move
from ginrummy.engine.view import View

# Raise this with any change of code that could change a move. New weights show by themselves.
EDITION = 1


class Manner(NamedTuple):
    """How a level falls short of Expert. A unit of worth is about 35 points of a hand."""

    memory: int = WHOLE_HAND  # in turns
    wobble: float = 0.0  # the typical error in the worth he sees in a move
    eagerness: float = 0.0  # the extra worth he sees in a knock
    search: bool = False


MANNERS = {
    Level.BEGINNER: Manner(memory=1, wobble=0.072, eagerness=1.0),
    Level.CASUAL: Manner(memory=3, wobble=0.054, eagerness=0.2),
    Level.STRONG: Manner(memory=6, wobble=0.034, eagerness=0.06),
    Level.EXPERT: Manner(search=True),
}


@cache
def shipped_brain() -> Brain:
    return Brain.load(SHIPPED)


@cache
def version() -> str:
    return f"{EDITION}.{sha256(SHIPPED.read_bytes()).hexdigest()[:8]}"


def warm_up() -> None:
    """Start getting ready to think fast, and return at once. Meanwhile he thinks slowly."""
    kernels.compile_soon()


def compile_now() -> None:
    """Get ready to think fast, and wait for it."""
    kernels.compile_now()


def choose(view: View, level: Level) -> Move:
    return preferences([view], level)[0][0].move


def preferences(
    views: Sequence[View], level: Level, brain: Brain | None = None
) -> list[list[Rating]]:
    """For each view, the moves that this level considers, as it rates them, its choice first."""
    manner = MANNERS[level]
    thoughts = think(brain or shipped_brain(), views, memory=manner.memory, search=manner.search)
    return [_as_seen(thought, manner) for thought in thoughts]


def _as_seen(thought: Thought, manner: Manner) -> list[Rating]:
    view, ratings = thought.view, thought.ratings
    if not manner.wobble or ratings[0].is_gin:
        return ratings
    dice, seen = Random(seed_of(view)), []
    for rating in sorted(_sensible(thought), key=lambda rating: rating.move.text):
        # Made of random() alone, the one sequence that Python promises never to change.
        error = 2 * (dice.random() + dice.random() + dice.random()) - 3
        bias = manner.wobble * error + manner.eagerness * (rating.move.action is Action.KNOCK)
        seen.append(rating._replace(worth=rating.worth + bias))
    return sorted(seen, key=lambda rating: -rating.worth)


def _sensible(thought: Thought) -> list[Rating]:
    """People misjudge, but they don't break up a meld or take a stray card for nothing."""
    view, ratings = thought.view, thought.ratings
    if ratings[0].move.card is None:
        fits = melding(view.cards) >> view.discards[-1] & 1
        return ratings if fits or ratings[0].move == TAKE else ratings[:1]
    least, now = min(rating.deadwood for rating in ratings), deadwood(view.cards)
    return [
        rating
        for rating in ratings
        if rating.deadwood == least
        or (rating.deadwood < now and rating.move.action != Action.KNOCK)
    ]
