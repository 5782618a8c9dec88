"""Reasons to take the top discard, or to leave it."""

from ginrummy.bots.analysis.reasons.facts import meld_with
from ginrummy.bots.analysis.reasons.wording import Perspective, card_names, meld_text
from ginrummy.bots.hank.evaluation import Candidate
from ginrummy.bots.hank.model.meld_masks import melding, neighbours
from ginrummy.engine.cards import pretty
from ginrummy.engine.melds import deadwood
from ginrummy.engine.view import View
from ginrummy.i18n import Message, _, all_of, ngettext


def for_taking(view: View, take: Candidate, perspective: Perspective) -> Message:
    top = view.discards[-1]
    if take.is_gin:
        return _("The {card} makes gin.", card=pretty(top))
    if take.deadwood < deadwood(view.cards):
        return _for_cutting_deadwood(view, take, perspective)
    if meld := meld_with(view.cards, top):
        return _("The {card} makes {meld}.", card=pretty(top), meld=meld_text(meld))
    if near := neighbours(top) & view.cards:
        return _(
            "The {card} makes no meld yet, but it works with the {cards}.",
            card=pretty(top),
            cards=all_of(card_names(near)),
        )
    return ngettext(
        "Taking the {card} leaves the stock as it is, with {count} card.",
        "Taking the {card} leaves the stock as it is, with {count} cards.",
        view.stock,
        card=pretty(top),
    )


def _for_cutting_deadwood(view: View, take: Candidate, perspective: Perspective) -> Message:
    top = view.discards[-1]
    meld = meld_with(view.cards, top)
    values = {
        "card": pretty(top),
        "meld": meld_text(meld),
        "name": perspective.name,
        "before": deadwood(view.cards),
        "after": take.deadwood,
    }
    if meld and perspective.reader_moves:
        return _(
            "The {card} makes {meld}, and cuts your deadwood from {before} to {after}.", **values
        )
    if meld:
        return _(
            "The {card} makes {meld}, and cuts {name}’s deadwood from {before} to {after}.",
            **values,
        )
    if perspective.reader_moves:
        return _(
            "The {card} makes no meld yet, but it cuts your deadwood from {before} to {after}.",
            **values,
        )
    return _(
        "The {card} makes no meld yet, but it cuts {name}’s deadwood from {before} to {after}.",
        **values,
    )


def for_leaving(view: View, perspective: Perspective) -> Message:
    if len(view.legal) == 1:
        return _("After two passes, the first card must come from the stock.")
    top = view.discards[-1]
    if meld := meld_with(view.cards, top):
        return _(
            "The {card} would make {meld}, but an unseen card promises more.",
            card=pretty(top),
            meld=meld_text(meld),
        )
    if melding(view.cards) >> top & 1:
        return _("The {card} would meld only by breaking up a better meld.", card=pretty(top))
    if perspective.reader_moves:
        return _("The {card} makes no meld in your hand.", card=pretty(top))
    return _("The {card} makes no meld in {name}’s hand.", card=pretty(top), name=perspective.name)
