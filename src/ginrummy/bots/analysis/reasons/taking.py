"""Reasons to take the top discard."""

from collections.abc import Iterator

from ginrummy.bots.analysis.facts import meld_holding
from ginrummy.bots.analysis.reasons import weights
from ginrummy.bots.analysis.reasons.comparison import Comparison
from ginrummy.bots.analysis.reasons.weights import Factor
from ginrummy.bots.analysis.reasons.wording import meld_text
from ginrummy.engine.moves import Action
from ginrummy.i18n import _

LATE_STOCK = 8
SLIGHT = 3  # a saving in deadwood that matters less than a gin card does


def for_taking(comparison: Comparison) -> Iterator[Factor]:
    take, now, view = comparison.after_best, comparison.after_rival, comparison.view
    values = comparison.swap_names | {"before": now.deadwood, "after": take.deadwood}
    meld, saved = meld_holding(take.kept, view.discards[-1]), now.deadwood - take.deadwood
    if comparison.best.then and comparison.best.then.action is Action.KNOCK:
        yield weights.decisive(
            _(
                "Swapping the {thrown} for the {card} allows a knock with {after} deadwood.",
                **values,
            )
        )
    elif meld and saved > 0 and not _is_for_gin_cards(comparison):
        yield weights.decisive(
            _(
                "The {card} makes {meld}, and throwing the {thrown} then cuts the deadwood from "
                "{before} to {after}.",
                meld=meld_text(meld),
                **values,
            )
        )
    else:
        if saved > 0 and comparison.draws_left and take.has_more_outs_than(now):
            sentence = _(
                "Swapping the {thrown} for the {card} cuts the deadwood from {before} to {after}, "
                "and raises the useful cards from {fewer} to {more}.",
                fewer=now.outs.bit_count(),
                more=take.outs.bit_count(),
                **values,
            )
            weight = weights.of_deadwood(comparison) + max(weights.of_outs(comparison), 0)
            yield Factor(weight, sentence)
        elif saved > 0:
            sentence = _(
                "Swapping the {thrown} for the {card} cuts the deadwood from {before} to {after}.",
                **values,
            )
            yield Factor(weights.of_deadwood(comparison), sentence)
        if comparison.draws_left and not take.ends_hand:
            yield from _better_draws(comparison)
        if view.stock <= LATE_STOCK and view.stock % 2 == 0:
            sentence = _(
                "Taking the {card} keeps the stock at {stock}, which gains the last draw if "
                "nobody takes again.",
                stock=view.stock,
                **values,
            )
            yield Factor(weights.THE_LAST_DRAW, sentence)


def _is_for_gin_cards(comparison: Comparison) -> bool:
    take, now = comparison.after_best, comparison.after_rival
    if not comparison.draws_left or take.gin.bit_count() <= now.gin.bit_count():
        return False
    return now.deadwood - take.deadwood <= SLIGHT or comparison.view.knock_limit == 0


def _better_draws(comparison: Comparison) -> Iterator[Factor]:
    take, now = comparison.after_best, comparison.after_rival
    values = comparison.swap_names
    if (after := take.gin.bit_count()) > (before := now.gin.bit_count()):
        sentence = _(
            "Swapping the {thrown} for the {card} raises the cards that would give gin from "
            "{before} to {after}.",
            **values | {"before": before, "after": after},
        )
        yield Factor(weights.of_gin(comparison), sentence)
    if take.has_more_outs_than(now):
        sentence = _(
            "Swapping the {thrown} for the {card} raises the useful cards from {before} to "
            "{after}.",
            **values | {"before": now.outs.bit_count(), "after": take.outs.bit_count()},
        )
        yield Factor(weights.of_outs(comparison), sentence)
