"""The theme of a move that cost something, from the facts behind its reason."""

from ginrummy.bots.analysis.costs import chance_lost, is_mistake
from ginrummy.bots.analysis.decisions import Decision
from ginrummy.bots.analysis.reasons.comparison import compare
from ginrummy.bots.analysis.reasons.discards import theme_of_discard
from ginrummy.bots.analysis.reasons.wording import ANY_READER
from ginrummy.bots.analysis.themes import Theme
from ginrummy.engine.moves import Action


def theme_of(decision: Decision) -> Theme | None:
    """None unless it is a mistake, or has a cost that a player is shown."""
    best, played = decision.best, decision.played
    if not (is_mistake(best, played) or round(chance_lost(best, played), 2)):
        return None
    match played.move.action, best.move.action:
        case Action.TAKE, _:
            return Theme.TAKE
        case _, Action.TAKE:
            return Theme.LEAVE
        case Action.DISCARD, Action.DISCARD:
            return theme_of_discard(compare(decision.evaluation, played, ANY_READER))
        case Action.DISCARD, _:
            return Theme.KNOCK_LATE
        case _, Action.DISCARD:
            return Theme.KNOCK_EARLY
    if best.is_gin:  # overlooked, which no advice about high cards would mend
        return Theme.OTHER
    threw_the_wrong_card = played.move.card != best.move.card and played.deadwood > best.deadwood
    return Theme.HIGH_DEADWOOD if threw_the_wrong_card else Theme.OTHER
