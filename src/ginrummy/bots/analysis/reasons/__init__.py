"""Why the best move beats another, in one sentence that anyone can check against the table."""

from ginrummy.bots.analysis.reasons import discards, knocks, leaving, taking
from ginrummy.bots.analysis.reasons.comparison import Comparison, Reason, compare, rival_of
from ginrummy.bots.analysis.reasons.score import for_the_score
from ginrummy.bots.analysis.reasons.unclear import close_or_judgement
from ginrummy.bots.analysis.reasons.weights import heaviest
from ginrummy.bots.analysis.reasons.wording import Perspective
from ginrummy.bots.hank.evaluation import Evaluation
from ginrummy.engine.cards import pretty
from ginrummy.engine.moves import Action, Move
from ginrummy.i18n import Message, _

__all__ = ["Perspective", "reason", "rival_of"]


def reason(
    evaluation: Evaluation, perspective: Perspective, instead_of: Move | None = None
) -> Reason:
    """For the first candidate, against the given move or else the runner-up."""
    if evaluation.candidates[0].is_gin:
        return Reason(_for_gin(evaluation))
    rival = rival_of(evaluation, instead_of)
    if rival is None:
        if evaluation.candidates[0].move.action is Action.DRAW:
            return Reason(_("After two passes, the first card must come from the stock."))
        return Reason(_("Any discard now ends the hand with no score."))
    comparison = compare(evaluation, rival, perspective)
    if by_score := for_the_score(comparison, any_move=instead_of is None):
        return by_score
    return Reason(_from_the_cards(comparison) or close_or_judgement(comparison), rival.move)


def _for_gin(evaluation: Evaluation) -> Message:
    view = evaluation.view
    match evaluation.candidates[0].move.action:
        case Action.TAKE:
            return _("The {card} makes gin.", card=pretty(view.discards[-1]))
        case Action.BIG_GIN:
            bonus = view.rules.big_gin_bonus
            return _("All eleven cards meld: big gin, with a bonus of {bonus}.", bonus=bonus)
    return _("That is gin: it can't be undercut, and nothing can be laid off on it.")


def _from_the_cards(comparison: Comparison) -> Message | None:
    match comparison.actions:
        case Action.TAKE, _:
            factors = taking.for_taking(comparison)
        case Action.DRAW | Action.PASS, _:
            factors = leaving.for_leaving(comparison)
        case Action.DISCARD, Action.DISCARD:
            factors = discards.for_discarding(comparison)
        case Action.DISCARD, _:
            factors = knocks.for_playing_on(comparison)
        case _, Action.DISCARD:
            factors = knocks.for_knocking(comparison)
        case _:
            factors = knocks.for_this_knock(comparison)
    return heaviest(factors, comparison.cost)
