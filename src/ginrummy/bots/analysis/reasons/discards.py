"""Reasons to discard one card rather than another."""

from collections.abc import Iterator

from ginrummy.bots.analysis.facts import (
    draws_melding,
    meld_holding,
    melds_through,
    open_melds,
    outs_breaking_nothing,
)
from ginrummy.bots.analysis.reasons import weights
from ginrummy.bots.analysis.reasons.comparison import Comparison
from ginrummy.bots.analysis.reasons.safety import for_keeping_a_safe_card, for_safety
from ginrummy.bots.analysis.reasons.weights import Factor
from ginrummy.bots.analysis.reasons.wording import can_be_listed, card_names, meld_text, or_none
from ginrummy.bots.analysis.themes import Theme
from ginrummy.engine.cards import ALL_CARDS
from ginrummy.i18n import Message, _, all_of, any_of, ngettext

BOTH = 0.5  # the weight from which deadwood and outs are each worth naming


def for_discarding(comparison: Comparison) -> Iterator[Factor]:
    best, rival = comparison.after_best, comparison.after_rival
    knock_cards = _more_knock_cards(comparison)
    if best.deadwood < rival.deadwood:
        # Less deadwood is the plainer way to say that a knock is nearer.
        weight, sentence = _less_deadwood(comparison)
        yield Factor(
            weight + (knock_cards.weight if knock_cards else 0), sentence, Theme.HIGH_DEADWOOD
        )
    elif knock_cards:
        yield knock_cards
    yield from for_safety(comparison)
    if not comparison.draws_left:
        return
    yield from for_keeping_a_safe_card(comparison)
    if best.gin.bit_count() > rival.gin.bit_count():
        yield Factor(weights.of_gin(comparison), _more_gin_cards(comparison), Theme.LOST_OUTS)
    if best.has_more_outs_than(rival):
        outs, deadwood = weights.of_outs(comparison), weights.of_deadwood(comparison)
        yield Factor(outs, _more_outs(comparison), Theme.LOST_OUTS)
        if min(outs, deadwood) >= BOTH:
            theme = Theme.LOST_OUTS if outs > deadwood else Theme.HIGH_DEADWOOD
            yield Factor(outs + deadwood, _better_both_ways(comparison), theme)
        return
    yield from _better_outs(comparison)
    if comparison.draws_left > 1:
        yield from _more_open_melds(comparison)


def theme_of_discard(comparison: Comparison) -> Theme:
    """That of the heaviest fact. A near tie has one too, though its reason names none."""
    least = weights.least_to_explain(comparison.cost)
    enough = [factor for factor in for_discarding(comparison) if factor.weight >= least]
    return max(enough, key=lambda factor: factor.weight).theme if enough else Theme.OTHER


def _less_deadwood(comparison: Comparison) -> tuple[float, Message]:
    cards, (card, other) = comparison.view.cards, comparison.thrown
    weight, names = weights.of_deadwood(comparison), comparison.thrown_names
    if (meld := meld_holding(cards, other)) and not meld_holding(cards, card):
        sentence = _(
            "The {other} belongs in {meld}, while the {card} is deadwood.",
            meld=meld_text(meld),
            **names,
        )
        # Where one throw breaks a meld, a player would name that before most other facts.
        return weight + comparison.cost / 2, sentence
    sentence = _(
        "Throwing the {card} leaves {deadwood} deadwood; throwing the {other} leaves {more}.",
        deadwood=comparison.after_best.deadwood,
        more=comparison.after_rival.deadwood,
        **names,
    )
    return weight, sentence


def _better_both_ways(comparison: Comparison) -> Message:
    best, rival = comparison.after_best, comparison.after_rival
    return _(
        "Throwing the {card}, not the {other}, leaves less deadwood ({deadwood} against {more}) "
        "and more outs ({outs} against {fewer}).",
        deadwood=best.deadwood,
        more=rival.deadwood,
        outs=best.outs.bit_count(),
        fewer=rival.outs.bit_count(),
        **comparison.thrown_names,
    )


def _more_gin_cards(comparison: Comparison) -> Message:
    return ngettext(
        "Throwing the {card} leaves {count} gin card ({cards}); throwing the {other} leaves "
        "{fewer}.",
        "Throwing the {card} leaves {count} gin cards ({cards}); throwing the {other} leaves "
        "{fewer}.",
        comparison.after_best.gin.bit_count(),
        cards=meld_text(comparison.after_best.gin),
        fewer=or_none(comparison.after_rival.gin.bit_count()),
        **comparison.thrown_names,
    )


def _more_outs(comparison: Comparison) -> Message:
    best, rival = comparison.after_best, comparison.after_rival
    cards, (card, other) = comparison.view.cards, comparison.thrown
    count, fewer, names = best.outs.bit_count(), rival.outs.bit_count(), comparison.thrown_names
    if meld_holding(cards, card) or meld_holding(cards, other):
        return _outs_counted(count, fewer, names)

    gone = ALL_CARDS & ~(comparison.unseen | cards)
    dead = draws_melding(rival.kept, 1 << card, gone)
    also_dead = draws_melding(best.kept, 1 << other, gone)
    explains = dead.bit_count() - also_dead.bit_count() >= count - fewer
    if comparison.perspective.looks_back and can_be_listed(dead) and explains:
        return ngettext(
            "With the {dead} gone, the {card} is worth less: throwing it keeps {count} out; "
            "throwing the {other} keeps {fewer}.",
            "With the {dead} gone, the {card} is worth less: throwing it keeps {count} outs; "
            "throwing the {other} keeps {fewer}.",
            count,
            dead=all_of(card_names(dead)),
            fewer=or_none(fewer),
            **names,
        )
    wanted = draws_melding(best.kept, 1 << other, comparison.unseen)
    hopeless = not (
        melds_through(cards, card) or draws_melding(cards, 1 << card, comparison.unseen)
    )
    if hopeless and can_be_listed(wanted) and not wanted & ~best.useful_outs:
        return _(
            "Drawing the {cards} would meld the {other}, while no single draw can meld the {card}.",
            cards=any_of(card_names(wanted)),
            **names,
        )
    return _outs_counted(count, fewer, names)


def _outs_counted(count: int, fewer: int, names: dict[str, str]) -> Message:
    return ngettext(
        "Throwing the {card} keeps {count} out; throwing the {other} keeps {fewer}.",
        "Throwing the {card} keeps {count} outs; throwing the {other} keeps {fewer}.",
        count,
        fewer=or_none(fewer),
        **names,
    )


def _better_outs(comparison: Comparison) -> Iterator[Factor]:
    """It gives no counts, since the table beneath it counts all the outs."""
    if (weight := weights.of_outs(comparison)) <= 0:
        return
    best, rival = map(outs_breaking_nothing, (comparison.after_best, comparison.after_rival))
    if best.bit_count() > rival.bit_count():
        sentence = _(
            "Throwing the {card} keeps better outs than throwing the {other}: more of them break "
            "up no meld.",
            **comparison.thrown_names,
        )
        yield Factor(weight, sentence, Theme.LOST_OUTS)


def _more_open_melds(comparison: Comparison) -> Iterator[Factor]:
    cards, (card, other) = comparison.view.cards, comparison.thrown
    if meld_holding(cards, card) or meld_holding(cards, other):
        return
    fewer, count = (len(open_melds(one, cards | comparison.unseen)) for one in (card, other))
    if count > fewer:
        sentence = ngettext(
            "The {other} has more room to grow: it still fits {count} possible meld, and the "
            "{card} fits {fewer}.",
            "The {other} has more room to grow: it still fits {count} possible melds, and the "
            "{card} fits {fewer}.",
            count,
            fewer=or_none(fewer),
            **comparison.thrown_names,
        )
        weight = weights.AN_OPEN_MELD * (count - fewer)
        if comparison.after_best.deadwood == comparison.after_rival.deadwood:
            # As between a king and a ten, where little else can account for the gap.
            weight = max(weight, weights.least_to_explain(comparison.cost))
        yield Factor(weight, sentence, Theme.LOST_OUTS)


def _more_knock_cards(comparison: Comparison) -> Factor | None:
    if not comparison.draws_left or comparison.after_best.deadwood <= comparison.view.knock_limit:
        return None
    weight, count, fewer = weights.of_knock_cards(comparison)
    if count <= fewer:
        return None
    sentence = ngettext(
        "Throwing the {card} leaves {count} draw that allows a knock; throwing the {other} "
        "leaves {fewer}.",
        "Throwing the {card} leaves {count} draws that allow a knock; throwing the {other} "
        "leaves {fewer}.",
        count,
        fewer=or_none(fewer),
        **comparison.thrown_names,
    )
    return Factor(weight, sentence, Theme.LOST_OUTS)
