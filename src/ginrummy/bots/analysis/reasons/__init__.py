"""Why a move is good, in a sentence that anyone can check against the table."""

from ginrummy.bots.analysis.reasons.discards import for_discarding
from ginrummy.bots.analysis.reasons.draws import for_leaving, for_taking
from ginrummy.bots.analysis.reasons.knocks import for_knocking, for_playing_on
from ginrummy.bots.analysis.reasons.wording import Perspective
from ginrummy.bots.hank.evaluation import Evaluation
from ginrummy.engine.moves import Action, Move
from ginrummy.i18n import Message

__all__ = ["Perspective", "reason"]


def reason(
    evaluation: Evaluation, perspective: Perspective, instead_of: Move | None = None
) -> Message:
    """For the best move; where that is a discard, in contrast to another move if one is given."""
    best = evaluation.candidates[0]
    match best.move.action, best.move.card:
        case Action.TAKE, _:
            return for_taking(evaluation.view, best, perspective)
        case Action.DRAW | Action.PASS, _:
            return for_leaving(evaluation.view, perspective)
        case Action.DISCARD, int(card):
            knocks = [each for each in evaluation.candidates if each.move.action is Action.KNOCK]
            if knocks and (instead_of is None or instead_of.action is Action.KNOCK):
                return for_playing_on(evaluation, card, knocks[0])
            alternative = instead_of.card if instead_of else None
            return for_discarding(evaluation, card, alternative, perspective)
        case _:
            return for_knocking(evaluation.view, best, perspective)
