"""What a knock risks and what waiting may win, whichever of the two is better.

Hank takes an opponent who has not knocked to be holding back, as he would. One who knocks at the
first chance undercuts far less often than he says, so each sentence names whom the odds are for.
"""

from ginrummy.bots.analysis.facts import draws_within
from ginrummy.bots.analysis.reasons.comparison import compare
from ginrummy.bots.analysis.reasons.wording import ANY_READER, odds
from ginrummy.bots.hank.evaluation import Candidate, Evaluation
from ginrummy.engine.moves import Action
from ginrummy.i18n import Message, _


def knock_or_wait(evaluation: Evaluation) -> Message | None:
    """Of the best knock and the best discard. None unless there is a knock, and it is not gin."""
    knock, discard = _best(evaluation, Action.KNOCK), _best(evaluation, Action.DISCARD)
    if not (knock and discard) or knock.is_gin:
        return None
    comparison = compare(evaluation._replace(candidates=[knock]), discard, ANY_READER)
    waiting, values = comparison.after_rival, comparison.thrown_names | {"odds": odds(knock.risk)}
    if not comparison.draws_left:
        return _(
            "Against an expert, knocking with the {card} is undercut {odds} of the time.", **values
        )
    if waiting.gin:
        return _(
            "Against an expert, knocking with the {card} is undercut {odds} of the time. After "
            "throwing the {other} instead, a draw gives gin {other_odds} of the time.",
            other_odds=odds(comparison.chance_of_drawing(waiting.gin)),
            **values,
        )
    if lower := draws_within(waiting.kept, comparison.unseen, knock.deadwood - 1):
        return _(
            "Against an expert, knocking with the {card} is undercut {odds} of the time. After "
            "throwing the {other} instead, a draw can't give gin, but allows a lower knock "
            "{other_odds} of the time.",
            other_odds=odds(comparison.chance_of_drawing(lower)),
            **values,
        )
    return _(
        "Against an expert, knocking with the {card} is undercut {odds} of the time. After "
        "throwing the {other} instead, no single draw allows a lower knock.",
        **values,
    )


def _best(evaluation: Evaluation, action: Action) -> Candidate | None:
    return next((each for each in evaluation.candidates if each.move.action is action), None)
