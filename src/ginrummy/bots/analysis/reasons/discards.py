"""Reasons to discard one card rather than another."""

from ginrummy.bots.analysis.reasons.evidence import danger_clause, safety_clause
from ginrummy.bots.analysis.reasons.facts import (
    always_loose,
    danger_of,
    discardable,
    meld_with,
    outs_of,
    safety_of,
)
from ginrummy.bots.analysis.reasons.wording import Perspective, card_names, meld_text
from ginrummy.bots.hank.evaluation import Evaluation
from ginrummy.bots.hank.model.meld_masks import highest
from ginrummy.engine.cards import Card, each, pretty, value_of
from ginrummy.engine.melds import deadwood
from ginrummy.engine.rules import VOID_STOCK
from ginrummy.i18n import Message, _, any_of

RISKIER = 0.05  # in the probability that a card would give the other player a meld


def for_discarding(
    evaluation: Evaluation, card: Card, alternative: Card | None, perspective: Perspective
) -> Message:
    """Without an alternative, the card is compared with the highest deadwood, if that is higher."""
    view = evaluation.view
    if view.stock <= VOID_STOCK:
        return _("The stock has run out, so any plain discard ends the hand with no score.")
    if alternative is None or alternative == card:
        alternative = highest(always_loose(view.cards) & discardable(view) or 1 << card)
        if value_of(alternative) <= value_of(card):
            return _by_itself(evaluation, card, perspective)
    return _in_contrast(evaluation, card, alternative, perspective)


def _in_contrast(
    evaluation: Evaluation, card: Card, kept: Card, perspective: Perspective
) -> Message:
    """What speaks for keeping the other card; if nothing plain does, for throwing this one."""
    loose, both = always_loose(evaluation.view.cards), {"card": pretty(card), "kept": pretty(kept)}
    if not loose >> kept & 1 and loose >> card & 1:
        meld = meld_text(meld_with(evaluation.view.cards, kept))
        return _("The {kept} belongs in {meld}, while the {card} is deadwood.", meld=meld, **both)

    risk = evaluation.belief["melds"]
    if risk[kept] - risk[card] > RISKIER and (danger := danger_of(evaluation, kept)):
        return _safer(card, kept, danger_clause(kept, danger, perspective))
    outs, own_outs = outs_of(evaluation, kept, without=1 << card), outs_of(evaluation, card)
    if loose >> card & 1 and outs.bit_count() > own_outs.bit_count():
        values = both | {"cards": any_of(card_names(outs))}
        if own_outs:
            return _(
                "The {kept} would meld with the {cards}, while the {card} has fewer chances.",
                **values,
            )
        return _(
            "The {kept} would meld with the {cards}, while no single draw can meld the {card}.",
            **values,
        )
    if risk[kept] > risk[card] and (safety := safety_of(evaluation, card)):
        return _safer(card, kept, safety_clause(card, safety, perspective))
    return _by_itself(evaluation, card, perspective)


def _safer(card: Card, kept: Card, evidence: Message) -> Message:
    values = {"card": pretty(card), "kept": pretty(kept), "evidence": evidence}
    # Translators: {evidence} is a clause, such as "Hank threw the 7♥".
    return _("The {card} is safer than the {kept}: {evidence}.", **values)


def _by_itself(evaluation: Evaluation, card: Card, perspective: Perspective) -> Message:
    view, safety, outs = evaluation.view, safety_of(evaluation, card), outs_of(evaluation, card)
    left = deadwood(view.cards ^ 1 << card)
    values: dict[str, object] = {"card": pretty(card), "deadwood": left}
    if safety:
        values["evidence"] = safety_clause(card, safety, perspective)
    if outs:
        values["cards"] = any_of(card_names(outs))

    if not always_loose(view.cards) >> card & 1:
        if safety:
            # Translators: {evidence} is a clause, such as "Hank threw the 7♥".
            return _(
                "Giving up the {card} from a meld leaves {deadwood} deadwood, and {evidence}.",
                **values,
            )
        return _("Giving up the {card} from a meld leaves {deadwood} deadwood.", **values)

    if left == min(deadwood(view.cards ^ 1 << other) for other in each(discardable(view))):
        if safety:
            # Translators: {evidence} is a clause, such as "Hank threw the 7♥".
            return _("Throwing the {card} sheds the most deadwood, and {evidence}.", **values)
        if outs:
            return _(
                "Throwing the {card} sheds the most deadwood, and leaves {deadwood}.", **values
            )
        return _(
            "Throwing the {card} sheds the most deadwood, and no single draw can meld it.", **values
        )

    if outs and safety:
        # Translators: {evidence} is a clause, such as "Hank threw the 7♥".
        return _(
            "The {card} is the easiest to spare: only the {cards} would meld it, and {evidence}.",
            **values,
        )
    if outs:
        return _("The {card} is the easiest to spare: only the {cards} would meld it.", **values)
    if safety:
        # Translators: {evidence} is a clause, such as "Hank threw the 7♥".
        return _(
            "The {card} is the easiest to spare: no single draw can meld it, and {evidence}.",
            **values,
        )
    return _("The {card} is the easiest to spare: no single draw can meld it.", **values)
