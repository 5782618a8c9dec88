"""Puzzles: which decisions make one, and whether an answer is right."""

from ginrummy.bots.analysis.answers import PuzzleVerdict
from ginrummy.bots.analysis.board import YOUR_OPPONENT
from ginrummy.bots.analysis.costs import CLEAR_MISTAKE, NEARLY_AS_GOOD, points_lost
from ginrummy.bots.analysis.decisions import Decision
from ginrummy.bots.analysis.hints import advice
from ginrummy.bots.hank import shipped_model
from ginrummy.bots.hank.evaluation import Evaluation, evaluate
from ginrummy.engine.moves import Move
from ginrummy.engine.view import View

MOST_RIGHT_MOVES = 2
CLEARLY_WRONG = 2 * NEARLY_AS_GOOD


def has_a_clear_answer(evaluation: Evaluation) -> bool:
    """A move or two are right, and none lies so near the line that calling it wrong is unfair."""
    best, losses = evaluation.candidates[0], dict[Move, float]()
    for candidate in evaluation.candidates:
        move = candidate.move.without_layout
        losses[move] = max(losses.get(move, 0), points_lost(best, candidate))
    right = sum(lost <= NEARLY_AS_GOOD for lost in losses.values())
    wrong = sum(lost >= CLEARLY_WRONG for lost in losses.values())
    return 0 < right <= MOST_RIGHT_MOVES and 0 < wrong == len(losses) - right


def makes_a_puzzle(decision: Decision) -> bool:
    return decision.points_lost >= CLEAR_MISTAKE and has_a_clear_answer(decision.evaluation)


def verdict(view: View, move: Move) -> PuzzleVerdict:
    """A puzzle asks for no layout, so a knock is judged by its best one, as the table lists it."""
    [evaluation] = evaluate(shipped_model(), [view])
    answer = next(each for each in evaluation.candidates if each.move.without_layout == move)
    right = points_lost(evaluation.candidates[0], answer) <= NEARLY_AS_GOOD
    return {"right": right, **advice(evaluation, YOUR_OPPONENT, None if right else answer.move)}
