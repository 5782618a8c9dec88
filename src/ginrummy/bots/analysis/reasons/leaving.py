"""Reasons to leave the top discard."""

from collections.abc import Iterator

from ginrummy.bots.analysis.facts import meld_holding, melds_through
from ginrummy.bots.analysis.reasons import weights
from ginrummy.bots.analysis.reasons.comparison import Comparison
from ginrummy.bots.analysis.reasons.weights import Factor
from ginrummy.bots.analysis.reasons.wording import card_names, odds
from ginrummy.engine.cards import each, pretty
from ginrummy.engine.melds import deadwood
from ginrummy.engine.moves import Action
from ginrummy.engine.rules import VOID_STOCK
from ginrummy.i18n import Message, _, any_of, ngettext

TEMPTING = 4  # a saving in deadwood that a reason for leaving the card has to answer
ENOUGH_OUTS = 3  # fewer are no argument for a draw
RISKY = 0.25  # danger


def for_leaving(comparison: Comparison) -> Iterator[Factor]:
    now, take, view = comparison.after_best, comparison.after_rival, comparison.view
    top = view.discards[-1]
    if (
        view.stock == VOID_STOCK + 1
        and not now.gin
        and comparison.best.risk < comparison.rival.risk
    ):
        yield weights.decisive(
            _(
                "After this draw the hand can end with no score; taking the {card} prolongs it, "
                "and the risk of losing it is {odds}.",
                card=pretty(top),
                odds=odds(comparison.rival.risk),
            )
        )
    elif not melds_through(view.cards, top):
        sentence = _draw_is_better(comparison) or _makes_no_meld(comparison)
        yield Factor(weights.least_to_explain(comparison.cost), sentence)
    elif deadwood(view.cards | 1 << top) > now.deadwood and take.deadwood >= now.deadwood:
        yield weights.decisive(
            _("The {card} would meld only by breaking up another meld.", card=pretty(top))
        )
    else:
        yield from _costs_of_taking(comparison)


def _may_draw(comparison: Comparison) -> bool:
    """The first up-card is taken or passed: no draw is on offer, so none is a reason."""
    return comparison.best.move.action is Action.DRAW


def _draw_is_better(comparison: Comparison) -> Message | None:
    """Than a card that makes no meld."""
    if not _may_draw(comparison):
        return None
    now, take = comparison.after_best, comparison.after_rival
    values, saved = comparison.swap_names, now.deadwood - take.deadwood
    if now.gin and saved >= TEMPTING:
        return _(
            "Swapping the {thrown} for the {card} would save {saved} deadwood, but drawing the "
            "{cards} would give gin.",
            cards=any_of(card_names(now.gin)),
            saved=saved,
            **values,
        )
    if now.gin and now.deadwood:
        return _(
            "The {card} makes no meld, while drawing the {cards} would give gin.",
            cards=any_of(card_names(now.gin)),
            **values,
        )
    outs, useful = now.outs.bit_count(), now.useful_outs.bit_count()
    if useful and saved >= TEMPTING:
        return ngettext(
            "The {card} makes no meld: it could save {saved} deadwood, but at the cost of a draw "
            "with {count} useful card to hope for.",
            "The {card} makes no meld: it could save {saved} deadwood, but at the cost of a draw "
            "with {count} useful cards to hope for.",
            outs,
            saved=saved,
            **values,
        )
    if useful >= ENOUGH_OUTS and not take.ends_hand and take.outs.bit_count() > outs + 1:
        return _(
            "The {card} would raise the useful cards from {before} to {after}, but it makes no "
            "meld, and a draw might.",
            before=outs,
            after=take.outs.bit_count(),
            **values,
        )
    if useful >= ENOUGH_OUTS and outs - useful <= 1:
        return ngettext(
            "The {card} makes no meld, and there is {count} useful card to draw.",
            "The {card} makes no meld, and there are {count} useful cards to draw.",
            outs,
            **values,
        )
    return None


def _makes_no_meld(comparison: Comparison) -> Message:
    """What it saves is by the swap that Hank would make, which is the one in the table."""
    now, view, values = comparison.after_best, comparison.view, comparison.swap_names
    if (saved := now.deadwood - comparison.after_rival.deadwood) > 0:
        return _(
            "The {card} makes no meld: swapping the {thrown} for it would only save {saved} "
            "deadwood.",
            saved=saved,
            **values,
        )
    eleven = view.cards | 1 << view.discards[-1]
    if any(deadwood(eleven ^ 1 << card) < now.deadwood for card in each(view.cards)):
        return _(
            "The {card} makes no meld, and swapping the {thrown} for it would not lower the "
            "deadwood.",
            **values,
        )
    return _("The {card} makes no meld, and would not lower the deadwood.", **values)


def _costs_of_taking(comparison: Comparison) -> Iterator[Factor]:
    """What outweighs the meld that the card would make."""
    now, take = comparison.after_best, comparison.after_rival
    values, may_draw = comparison.swap_names, _may_draw(comparison)
    if may_draw and now.gin and now.deadwood:
        sentence = _(
            "Taking the {card} would not give gin, while drawing the {cards} would.",
            cards=any_of(card_names(now.gin)),
            **values,
        )
        yield weights.decisive(sentence)
    before, after = now.outs.bit_count(), take.outs.bit_count()
    melds = meld_holding(take.kept, comparison.view.discards[-1])
    if melds and after < before and not take.ends_hand:
        sentence = _(
            "The {card} melds, but throwing the {thrown} for it cuts the useful cards from "
            "{before} to {after}.",
            **values | {"before": before, "after": after},
        )
        yield Factor(weights.of_outs(comparison), sentence)
    if may_draw and now.outs and (saved := now.deadwood - take.deadwood) in range(1, TEMPTING + 1):
        sentence = ngettext(
            "Swapping the {thrown} for the {card} would save only {saved} deadwood, and give up a "
            "draw with {count} useful card to hope for.",
            "Swapping the {thrown} for the {card} would save only {saved} deadwood, and give up a "
            "draw with {count} useful cards to hope for.",
            now.outs.bit_count(),
            saved=saved,
            **values,
        )
        yield Factor(weights.worth_of_outs(comparison, now) / 2, sentence)
    if not take.ends_hand and take.thrown is not None and take.danger >= RISKY:
        sentence = _(
            "After taking the {card} the best throw is the {thrown}, and the risk that it gives "
            "away a meld is {odds}.",
            odds=odds(take.danger),
            **values,
        )
        yield Factor(weights.cost_of_throwing(comparison, take.thrown) / 2, sentence)
