"""What speaks for one discard against another, and how much."""

from collections.abc import Iterator
from functools import partial

from ginrummy.bots.analysis.facts import meld_holding, open_melds, outs_breaking_nothing
from ginrummy.bots.analysis.reasons import discard_sentences as sentences
from ginrummy.bots.analysis.reasons import weights
from ginrummy.bots.analysis.reasons.comparison import Comparison
from ginrummy.bots.analysis.reasons.safety import in_safety
from ginrummy.bots.analysis.reasons.weights import Difference, Factor
from ginrummy.bots.analysis.themes import Theme

BOTH = 0.5  # the weight from which deadwood and outs are each worth naming


def for_discarding(comparison: Comparison) -> Iterator[Factor]:
    if heaviest := _heaviest(comparison):
        yield Factor(heaviest.weight, heaviest.wording(comparison))


def theme_of_discard(comparison: Comparison) -> Theme:
    """That of the heaviest fact. A near tie has one too, though its reason names none."""
    heaviest = _heaviest(comparison)
    return heaviest.theme if heaviest else Theme.OTHER


def _heaviest(comparison: Comparison) -> Difference | None:
    least = weights.least_to_explain(comparison.cost)
    enough = (each for each in _differences(comparison) if each.weight >= least)
    return max(enough, key=lambda each: each.weight, default=None)


def _differences(comparison: Comparison) -> Iterator[Difference]:
    best, rival = comparison.after_best, comparison.after_rival
    knock_cards = _more_knock_cards(comparison)
    if best.deadwood < rival.deadwood:
        # Less deadwood is the plainer way to say that a knock is nearer.
        less = _less_deadwood(comparison)
        yield less._replace(weight=less.weight + knock_cards.weight) if knock_cards else less
    elif knock_cards:
        yield knock_cards
    yield from in_safety(comparison)
    if not comparison.draws_left:
        return
    if best.gin.bit_count() > rival.gin.bit_count():
        yield Difference(weights.of_gin(comparison), Theme.LOST_OUTS, sentences.more_gin_cards)
    if best.has_more_outs_than(rival):
        outs, deadwood = weights.of_outs(comparison), weights.of_deadwood(comparison)
        yield Difference(outs, Theme.LOST_OUTS, sentences.more_outs)
        if min(outs, deadwood) >= BOTH:
            theme = Theme.LOST_OUTS if outs > deadwood else Theme.HIGH_DEADWOOD
            yield Difference(outs + deadwood, theme, sentences.better_both_ways)
        return
    yield from _better_outs(comparison)
    if comparison.draws_left > 1:
        yield from _more_open_melds(comparison)


def _less_deadwood(comparison: Comparison) -> Difference:
    cards, (card, other) = comparison.view.cards, comparison.thrown
    weight = weights.of_deadwood(comparison)
    if (meld := meld_holding(cards, other)) and not meld_holding(cards, card):
        # Where one throw breaks a meld, a player would name that before most other facts.
        wording = partial(sentences.keeps_a_meld, meld=meld)
        return Difference(weight + comparison.cost / 2, Theme.HIGH_DEADWOOD, wording)
    return Difference(weight, Theme.HIGH_DEADWOOD, sentences.less_deadwood)


def _better_outs(comparison: Comparison) -> Iterator[Difference]:
    if (weight := weights.of_outs(comparison)) <= 0:
        return
    best, rival = map(outs_breaking_nothing, (comparison.after_best, comparison.after_rival))
    if best.bit_count() > rival.bit_count():
        yield Difference(weight, Theme.LOST_OUTS, sentences.better_outs)


def _more_open_melds(comparison: Comparison) -> Iterator[Difference]:
    cards, (card, other) = comparison.view.cards, comparison.thrown
    if meld_holding(cards, card) or meld_holding(cards, other):
        return
    fewer, count = (len(open_melds(one, cards | comparison.unseen)) for one in (card, other))
    if count > fewer:
        weight = weights.AN_OPEN_MELD * (count - fewer)
        if comparison.after_best.deadwood == comparison.after_rival.deadwood:
            # As between a king and a ten, where little else can account for the gap.
            weight = max(weight, weights.least_to_explain(comparison.cost))
        wording = partial(sentences.more_open_melds, count=count, fewer=fewer)
        yield Difference(weight, Theme.LOST_OUTS, wording)


def _more_knock_cards(comparison: Comparison) -> Difference | None:
    if not comparison.draws_left or comparison.after_best.deadwood <= comparison.view.knock_limit:
        return None
    weight, count, fewer = weights.of_knock_cards(comparison)
    wording = partial(sentences.more_knock_cards, count=count, fewer=fewer)
    return Difference(weight, Theme.LOST_OUTS, wording) if count > fewer else None
