"""Melds by brute force, on cards written as "7h"."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations

Hand = frozenset[str]

RANKS, SUITS = "A23456789TJQK", "cdhs"
DECK = frozenset(rank + suit for rank in RANKS for suit in SUITS)
MELDS = {
    frozenset(rank + suit for suit in suits)
    for rank in RANKS
    for size in (3, 4)
    for suits in combinations(SUITS, size)
} | {
    frozenset(rank + suit for rank in RANKS[low:high])
    for suit in SUITS
    for low in range(13)
    for high in range(low + 3, 14)
}
_WITH = {card: [meld for meld in MELDS if card in meld] for card in DECK}
_VALUES = {card: min(RANKS.index(card[0]) + 1, 10) for card in DECK}


def points(cards: Iterable[str]) -> int:
    return sum(_VALUES[card] for card in cards)


def melds_with(card: str, others: Hand) -> list[Hand]:
    cards = others | {card}
    return [meld for meld in _WITH[card] if meld <= cards]


@lru_cache(maxsize=4096)
def leftovers(cards: Hand) -> set[Hand]:
    """The cards left out by each way of melding, good or bad."""
    found = {cards}
    for meld in filter(cards.issuperset, MELDS):
        found |= {left - meld for left in found if meld <= left}
    return found


def deadwood(cards: Hand) -> int:
    return min(map(points, leftovers(cards)))


def is_a_best_layout(melds: list[Hand], cards: Hand) -> bool:
    left = cards.difference(*melds)
    are_apart = len(cards) - len(left) == sum(map(len, melds))
    return set(melds) <= MELDS and are_apart and points(left) == deadwood(cards)


def least_after_draw(kept: Hand, draw: str) -> int:
    """The least deadwood after the draw and a discard.

    Eleven cards that all meld include a meld of four, which can spare one.
    """
    if melds_with(draw, kept):
        return _least_after_discard(kept | {draw}, 0)
    return _least_after_discard(kept, _VALUES[draw])


@lru_cache(maxsize=4096)
def _least_after_discard(cards: Hand, loose: int) -> int:
    """`loose` is the value of one more card that melds with none of them, or 0."""
    values = ([loose, *map(_VALUES.__getitem__, left)] for left in leftovers(cards))
    return min(sum(each) - max(each) for each in values)
