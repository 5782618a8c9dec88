"""Evaluating a position otherwise than as it stands: at 0–0, or over guesses at what is missing."""

from collections import defaultdict
from statistics import fmean, mode

import numpy as np

from ginrummy.bots.hank.evaluation import Candidate, Evaluation, evaluate_positions
from ginrummy.bots.hank.model.arrays import Row, Rows
from ginrummy.bots.hank.model.belief_net import BELIEF
from ginrummy.bots.hank.model.model import Model
from ginrummy.bots.hank.model.stakes import utility_function_for
from ginrummy.engine.sheet import Sheet
from ginrummy.engine.view import View


def in_first_hand(view: View) -> View:
    blank = view.hollywood and Sheet.blank(view.rules)
    return view._replace(scores=(0, 0), hands_won=(0, 0), hollywood=blank)


def at_no_score(model: Model, evaluation: Evaluation) -> Evaluation:
    """The same cards and play so far, as if in the first hand of the game."""
    view = in_first_hand(evaluation.view)
    samples = evaluation.samples
    positions = np.array([evaluation.position]) if samples is None else samples.copy()
    positions["utility"] = utility_function_for(model, view).by_outcome
    if samples is None:
        return evaluate_positions(model, [view], positions)[0]
    return evaluate_samples(model, view, evaluation.position, positions)


def evaluate_samples(model: Model, view: View, position: Row, samples: Rows) -> Evaluation:
    """The mean over guesses at what a partial position leaves out."""
    evaluations = evaluate_positions(model, [view] * len(samples), samples, search=False)
    by_move = defaultdict(list)
    for evaluation in evaluations:
        for candidate in evaluation.candidates:
            by_move[candidate.move].append(candidate)
    candidates = sorted(map(_mean, by_move.values()), key=lambda candidate: -candidate.utility)
    belief = np.array([evaluations[0].belief])[0]
    for output in BELIEF.names or ():
        belief[output] = np.mean([each.belief[output] for each in evaluations], axis=0)
    if evaluations[0].candidates[0].is_gin:
        candidates.sort(key=lambda candidate: not candidate.is_gin)
    return Evaluation(view, position, belief, candidates, samples)


def _mean(candidates: list[Candidate]) -> Candidate:
    then = mode(candidate.then for candidate in candidates)
    return next(candidate for candidate in candidates if candidate.then == then)._replace(
        utility=fmean(candidate.utility for candidate in candidates),
        chance=fmean(candidate.chance for candidate in candidates),
        risk=fmean(candidate.risk for candidate in candidates),
    )
