"""What to say when no one fact separates two moves."""

from ginrummy.bots.analysis.costs import NEARLY_AS_GOOD
from ginrummy.bots.analysis.reasons.comparison import Comparison
from ginrummy.bots.analysis.reasons.knocks import best_layout
from ginrummy.bots.analysis.reasons.wording import layout_text
from ginrummy.engine.cards import pretty
from ginrummy.engine.moves import Action
from ginrummy.i18n import Message, _
from ginrummy.table.meta import HANK


def close_or_judgement(comparison: Comparison) -> Message:
    return _close(comparison) if comparison.cost < NEARLY_AS_GOOD else _judgement(comparison)


def _close(comparison: Comparison) -> Message:
    best, rival = comparison.best.move, comparison.rival.move
    if Action.TAKE in comparison.actions:
        top = pretty(comparison.view.discards[-1])
        return _("It is close: taking the {card} and leaving it are about as good.", card=top)
    if best.action is not rival.action:
        return _("It is close: knocking and playing on are about as good.")
    if best.card == rival.card:
        return _("It is close: either way of laying out the melds is about as good.")
    return _(
        "It is close: the {card} and the {other} are about as good to throw.",
        **comparison.thrown_names,
    )


def _judgement(comparison: Comparison) -> Message:
    best, rival = comparison.best.move, comparison.rival.move
    if Action.TAKE in comparison.actions:
        return _judgement_of_top_card(comparison)
    if best.action is not rival.action:
        if best.action is Action.KNOCK:
            return _("In {hank}’s judgement, a knock is worth more than playing on.", hank=HANK)
        return _("In {hank}’s judgement, playing on is worth more than a knock.", hank=HANK)
    if best.card == rival.card:
        melds = layout_text(best_layout(comparison))
        return _("In {hank}’s judgement, the best layout is {melds}.", hank=HANK, melds=melds)
    return _(
        "In {hank}’s judgement, the {card} is a better throw than the {other}.",
        hank=HANK,
        **comparison.thrown_names,
    )


def _judgement_of_top_card(comparison: Comparison) -> Message:
    values = {"card": pretty(comparison.view.discards[-1]), "hank": HANK}
    match comparison.actions:
        case Action.TAKE, Action.PASS:
            return _("In {hank}’s judgement, taking the {card} is better than passing.", **values)
        case Action.PASS, _:
            return _("In {hank}’s judgement, passing is better than taking the {card}.", **values)
        case Action.TAKE, _:
            return _("In {hank}’s judgement, the {card} is worth more than a draw.", **values)
    return _("In {hank}’s judgement, a draw is worth more than the {card}.", **values)
