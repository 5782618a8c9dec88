"""Choosing a move at each level: the weaker ones are Expert with a handicap."""

from collections.abc import Sequence
from functools import cache
from random import Random
from typing import NamedTuple

from ginrummy.bots.hank.evaluation import Candidate, Evaluation, evaluate
from ginrummy.bots.hank.model.meld_masks import melding
from ginrummy.bots.hank.model.model import Model
from ginrummy.bots.hank.model.position import WHOLE_HAND
from ginrummy.bots.hank.model.search_plan import SHORTLIST
from ginrummy.bots.levels import Level
from ginrummy.bots.seed import seed_of
from ginrummy.engine.melds import deadwood
from ginrummy.engine.moves import TAKE, Action, Move
from ginrummy.engine.view import View

# The size of a batch changes how sums are rounded, which moves a utility by a twentieth of this.
_BATCH_ROUNDING = 1e-5


class Handicap(NamedTuple):
    """How a level falls short of Expert. A unit of utility is about 35 points of a hand."""

    memory: int = WHOLE_HAND  # in turns
    noise: float = 0.0  # the standard deviation of the error added to each move's utility
    knock_bias: float = 0.0  # added to the utility of a knock
    search: bool = False


HANDICAPS = {
    Level.BEGINNER: Handicap(memory=1, noise=0.072, knock_bias=1.0),
    Level.CASUAL: Handicap(memory=3, noise=0.054, knock_bias=0.2),
    Level.STRONG: Handicap(memory=6, noise=0.034, knock_bias=0.06),
    Level.EXPERT: Handicap(search=True),
}


@cache
def shipped_model() -> Model:
    return Model.load()


def choose(view: View, level: Level) -> Move:
    return preferences([view], level)[0][0].move


def choose_all(turns: Sequence[tuple[View, Level]]) -> list[Move]:
    """The moves that `choose` makes, for less: the views of each level go through together."""
    moves: dict[int, Move] = {}
    for level in {level for _, level in turns}:
        views = {index: view for index, (view, own) in enumerate(turns) if own == level}
        handicap = HANDICAPS[level]
        for index, evaluation in zip(views, _evaluate([*views.values()], handicap), strict=True):
            candidates = _handicapped(evaluation, handicap)
            is_sure = len(views) == 1 or _survives_rounding(evaluation, candidates)
            moves[index] = candidates[0].move if is_sure else choose(evaluation.view, level)
    return [moves[index] for index in range(len(turns))]


def _survives_rounding(evaluation: Evaluation, handicapped: list[Candidate]) -> bool:
    """Whether each comparison behind the choice was clear. Ways to gin are often exact ties."""
    rankings = [ranked for ranked in (evaluation.candidates, handicapped) if len(ranked) > 1]
    leads = [ranked[0].utility - ranked[1].utility for ranked in rankings]
    may_gin = any(not candidate.deadwood for candidate in evaluation.candidates)
    return not may_gin and min([evaluation.margin, *leads]) > _BATCH_ROUNDING


def moves_if_rounded_otherwise(view: View, level: Level) -> list[Move]:
    """Where another processor's rounding could change what he searches: all that may then win."""
    [evaluation] = _evaluate([view], HANDICAPS[level])
    within_reach = evaluation.candidates[: SHORTLIST + 1]
    return [each.move for each in within_reach] if evaluation.margin <= _BATCH_ROUNDING else []


def preferences(
    views: Sequence[View], level: Level, model: Model | None = None
) -> list[list[Candidate]]:
    """For each view, the moves that this level considers, as it values them, its choice first."""
    handicap = HANDICAPS[level]
    return [_handicapped(evaluation, handicap) for evaluation in _evaluate(views, handicap, model)]


def _evaluate(
    views: Sequence[View], handicap: Handicap, model: Model | None = None
) -> list[Evaluation]:
    return evaluate(model or shipped_model(), views, memory=handicap.memory, search=handicap.search)


def _handicapped(evaluation: Evaluation, handicap: Handicap) -> list[Candidate]:
    view, candidates = evaluation.view, evaluation.candidates
    if not handicap.noise or candidates[0].is_gin:
        return candidates
    rng, noisy = Random(seed_of(view)), []
    for candidate in sorted(_plausible(evaluation), key=lambda candidate: candidate.move.text):
        # Roughly normal, from random() alone: the one sequence that Python promises to keep.
        error = 2 * (rng.random() + rng.random() + rng.random()) - 3
        knocks = candidate.move.action is Action.KNOCK
        bias = handicap.noise * error + handicap.knock_bias * knocks
        noisy.append(candidate._replace(utility=candidate.utility + bias))
    return sorted(noisy, key=lambda candidate: -candidate.utility)


def _plausible(evaluation: Evaluation) -> list[Candidate]:
    """The moves that noise may choose: none breaks a meld or takes a stray card for nothing."""
    view, candidates = evaluation.view, evaluation.candidates
    if candidates[0].move.card is None:
        fits = melding(view.cards) >> view.discards[-1] & 1
        return candidates if fits or candidates[0].move == TAKE else candidates[:1]
    least, now = min(candidate.deadwood for candidate in candidates), deadwood(view.cards)
    return [
        candidate
        for candidate in candidates
        if candidate.deadwood == least
        or (candidate.deadwood < now and candidate.move.action != Action.KNOCK)
    ]
