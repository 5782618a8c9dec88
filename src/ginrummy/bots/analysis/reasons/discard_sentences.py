"""The sentence for each difference that `discards.py` finds."""

from ginrummy.bots.analysis.facts import draws_melding, meld_holding, melds_through
from ginrummy.bots.analysis.reasons.comparison import Comparison
from ginrummy.bots.analysis.reasons.wording import can_be_listed, card_names, meld_text, or_none
from ginrummy.engine.cards import ALL_CARDS, Cards
from ginrummy.i18n import Message, _, all_of, any_of, ngettext


def keeps_a_meld(comparison: Comparison, meld: Cards) -> Message:
    return _(
        "The {other} belongs in {meld}, while the {card} is deadwood.",
        meld=meld_text(meld),
        **comparison.thrown_names,
    )


def less_deadwood(comparison: Comparison) -> Message:
    return _(
        "Throwing the {card} leaves {deadwood} deadwood; throwing the {other} leaves {more}.",
        deadwood=comparison.after_best.deadwood,
        more=comparison.after_rival.deadwood,
        **comparison.thrown_names,
    )


def better_both_ways(comparison: Comparison) -> Message:
    best, rival = comparison.after_best, comparison.after_rival
    return _(
        "Throwing the {card}, not the {other}, leaves less deadwood ({deadwood} against {more}) "
        "and more useful cards to draw ({outs} against {fewer}).",
        deadwood=best.deadwood,
        more=rival.deadwood,
        outs=best.outs.bit_count(),
        fewer=rival.outs.bit_count(),
        **comparison.thrown_names,
    )


def more_gin_cards(comparison: Comparison) -> Message:
    return ngettext(
        "Throwing the {card} leaves {count} card that would give gin ({cards}); throwing the "
        "{other} leaves {fewer}.",
        "Throwing the {card} leaves {count} cards that would give gin ({cards}); throwing the "
        "{other} leaves {fewer}.",
        comparison.after_best.gin.bit_count(),
        cards=meld_text(comparison.after_best.gin),
        fewer=or_none(comparison.after_rival.gin.bit_count()),
        **comparison.thrown_names,
    )


def more_outs(comparison: Comparison) -> Message:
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
            "With the {dead} gone, the {card} is worth less: throwing it leaves {count} useful "
            "card to draw; throwing the {other} leaves {fewer}.",
            "With the {dead} gone, the {card} is worth less: throwing it leaves {count} useful "
            "cards to draw; throwing the {other} leaves {fewer}.",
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
        "Throwing the {card} leaves {count} useful card to draw; throwing the {other} leaves "
        "{fewer}.",
        "Throwing the {card} leaves {count} useful cards to draw; throwing the {other} leaves "
        "{fewer}.",
        count,
        fewer=or_none(fewer),
        **names,
    )


def better_outs(comparison: Comparison) -> Message:
    """It gives no counts, since the table beneath it counts all the outs."""
    return _(
        "Throwing the {card}, not the {other}, leaves more chances to meld without spoiling the "
        "melds already made.",
        **comparison.thrown_names,
    )


def more_open_melds(comparison: Comparison, count: int, fewer: int) -> Message:
    return ngettext(
        "The {other} has more room to grow: it still fits {count} possible meld, and the "
        "{card} fits {fewer}.",
        "The {other} has more room to grow: it still fits {count} possible melds, and the "
        "{card} fits {fewer}.",
        count,
        fewer=or_none(fewer),
        **comparison.thrown_names,
    )


def more_knock_cards(comparison: Comparison, count: int, fewer: int) -> Message:
    return ngettext(
        "Throwing the {card} leaves {count} draw that allows a knock; throwing the {other} "
        "leaves {fewer}.",
        "Throwing the {card} leaves {count} draws that allow a knock; throwing the {other} "
        "leaves {fewer}.",
        count,
        fewer=or_none(fewer),
        **comparison.thrown_names,
    )
