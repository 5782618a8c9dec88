"""Melds on bit masks of cards, for kernels: what is melded, what is loose, what would help."""

from ginrummy.bots.hank.model.kernels import jitable, memoised
from ginrummy.engine.cards import ACES, ALL_CARDS, ONE_SUIT, Card, Cards, rank_of, value_of
from ginrummy.engine.layoffs import best_layoffs, extensions
from ginrummy.engine.melds import deadwood, in_runs

NO_CARD = -1
CARD_INDICES = 64  # the length of an array that is indexed by card


@memoised
def first(cards: Cards) -> Card:
    """With `cards &= cards - 1`, which drops that card, this walks through a set."""
    return ((cards & -cards) - 1).bit_count()


@jitable
def count(cards: Cards) -> int:
    return cards.bit_count()


@memoised
def total(cards: Cards) -> int:
    points = 0
    while cards:
        points += value_of(first(cards))
        cards &= cards - 1
    return points


@memoised
def highest(cards: Cards) -> Card:
    best = first(cards)
    while cards:
        card = first(cards)
        if rank_of(card) > rank_of(best):
            best = card
        cards &= cards - 1
    return best


@jitable
def paired_ranks(cards: Cards) -> int:
    clubs, diamonds, hearts, spades = cards, cards >> 16, cards >> 32, cards >> 48
    return (clubs & diamonds | hearts & spades | (clubs | diamonds) & (hearts | spades)) & ONE_SUIT


@jitable
def melding(cards: Cards) -> Cards:
    """The other cards that would make a meld with two of these."""
    runs = cards << 1 & cards << 2 | cards << 1 & cards >> 1 | cards >> 1 & cards >> 2
    return (runs | paired_ranks(cards) * ACES) & ALL_CARDS & ~cards


@memoised
def neighbours(card: Card) -> Cards:
    """The cards that could share a three-card meld with this one."""
    alone = 1 << card
    beside = alone << 1 | alone << 2 | alone >> 1 | alone >> 2
    return (beside | ACES << rank_of(card)) & ALL_CARDS & ~alone


@memoised
def best_sets(cards: Cards) -> Cards:
    """The cards that go into sets when the hand is melded to its least deadwood."""
    clubs, diamonds, hearts, spades = cards, cards >> 16, cards >> 32, cards >> 48
    ranks = (clubs & diamonds & (hearts | spades) | hearts & spades & (clubs | diamonds)) & ONE_SUIT
    alike = cards & ranks * ACES
    if not alike & in_runs(cards):
        return alike
    least, sets = deadwood(cards), 0
    while ranks:
        meld = cards & ACES << first(ranks)
        ranks &= ranks - 1
        if deadwood(cards ^ sets ^ meld) == least:
            sets |= meld
        elif count(meld) == 4:
            spare = meld
            while spare and deadwood(cards ^ sets ^ meld ^ spare & -spare) != least:
                spare &= spare - 1
            if spare:
                sets |= meld ^ spare & -spare
    return sets


@memoised
def loose_cards(cards: Cards, sets: Cards) -> Cards:
    return cards & ~sets & ~in_runs(cards & ~sets)


@memoised
def least_after_discard(cards: Cards, loose: Cards) -> int:
    """The deadwood of eleven cards once the best one is thrown."""
    if count(loose) <= 1:
        return 0
    points = total(loose)
    least = points - value_of(highest(loose))
    if points <= 10:  # melding them another way may leave one high card, and so gin
        left = cards
        while left:
            least = min(least, deadwood(cards ^ left & -left))
            left &= left - 1
    return least


@memoised
def gin_cards(cards: Cards, sets: Cards) -> Cards:
    """The cards that would give gin without a meld being rearranged."""
    loose = loose_cards(cards, sets)
    if count(loose) <= 1:
        return extensions(cards ^ sets ^ loose, sets)
    return melding(loose) if count(loose) <= 3 else 0


@jitable
def defence(defender: Cards, knocker: Cards, sets: Cards) -> int:
    """The defender's deadwood at a showdown, after the layoffs."""
    loose = loose_cards(knocker, sets)
    laid = best_layoffs(defender, knocker ^ sets ^ loose, sets) if loose else 0
    return deadwood(defender ^ laid)
