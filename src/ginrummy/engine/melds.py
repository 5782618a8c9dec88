"""The exact solver: the least deadwood of a hand, and the ways to lay it out.

`deadwood` and what it calls use integers only, so that Numba can compile them into Hank.
"""

from collections.abc import Iterator
from typing import TypeAlias

from ginrummy.engine.cards import ACES, ONE_SUIT, Cards, each, points, value_of

Layout: TypeAlias = tuple[Cards, ...]


def _points_outside_runs() -> bytes:
    totals = [0]
    for rank in range(13):
        totals += [total + value_of(rank) for total in totals]
    return bytes(totals[suit & ~in_runs(suit)] for suit in range(ONE_SUIT + 1))


def in_runs(cards: Cards) -> Cards:
    """The cards that stand in a sequence of three or more."""
    starts = cards & cards >> 1 & cards >> 2
    return starts | starts << 1 | starts << 2


# For every holding in one suit, what is left once its runs are melded.
SUIT_DEADWOOD = _points_outside_runs()


def deadwood(cards: Cards) -> int:
    """The least deadwood that the cards can be melded down to."""
    clubs, diamonds = cards & ONE_SUIT, cards >> 16 & ONE_SUIT
    hearts, spades = cards >> 32 & ONE_SUIT, cards >> 48
    set_ranks = clubs & diamonds & (hearts | spades) | hearts & spades & (clubs | diamonds)
    if set_ranks:
        if in_runs(cards) & set_ranks * ACES:
            return deadwood_with_sets(cards, set_ranks)
        # No run wants any card of a set, so every set is melded.
        rest = ~set_ranks
        clubs, diamonds, hearts, spades = (
            clubs & rest,
            diamonds & rest,
            hearts & rest,
            spades & rest,
        )
    table = SUIT_DEADWOOD
    return table[clubs] + table[diamonds] + table[hearts] + table[spades]


def deadwood_with_sets(cards: Cards, set_ranks: int) -> int:
    """Try every choice of sets; the runs then follow by look-up.

    `way` counts through the choices, a digit for each rank: 0 melds none of its cards, 1 all of
    them, and 2 to 5 all but one suit of four.
    """
    table = SUIT_DEADWOOD
    least, way = 999, 0
    while True:
        left, digits, ranks = cards, way, set_ranks
        while ranks:
            rank = ranks & -ranks
            ranks ^= rank
            held = cards & rank * ACES
            choices = 6 if held == rank * ACES else 2
            choice = digits % choices
            digits //= choices
            if choice:
                left ^= held
            if choice > 1:
                left |= rank << 16 * (choice - 2)
        if digits:
            return least
        count = table[left & ONE_SUIT] + table[left >> 16 & ONE_SUIT]
        count += table[left >> 32 & ONE_SUIT] + table[left >> 48]
        if count < least:
            least = count
        way += 1


def is_set(cards: Cards) -> bool:
    return cards.bit_count() >= 3 and not cards & ~(ACES << (cards.bit_length() - 1 & 15))


def is_run(cards: Cards) -> bool:
    return cards.bit_count() >= 3 and not cards & (cards + (cards & -cards))


def melded(layout: Layout) -> Cards:
    return sum(layout)


def _whole_sets(cards: Cards) -> Layout:
    clubs, diamonds, hearts, spades = cards & ONE_SUIT, cards >> 16, cards >> 32, cards >> 48
    sets, ranks = [], clubs & diamonds & (hearts | spades) | hearts & spades & (clubs | diamonds)
    while ranks:
        rank = ranks & -ranks
        sets.append(cards & rank * ACES)
        ranks ^= rank
    return tuple(sets)


def _whole_runs(cards: Cards) -> Layout:
    runs, left = [], in_runs(cards)
    while left:
        run = left & ~(left + (left & -left))
        runs.append(run)
        left ^= run
    return tuple(runs)


def _choices_of(sets: list[Cards]) -> Iterator[Layout]:
    yield ()
    for place, chosen in enumerate(sets):
        for others in _choices_of([other for other in sets[place + 1 :] if not other & chosen]):
            yield (chosen, *others)


def best_layouts(cards: Cards) -> list[Layout]:
    """Every layout with the least deadwood, long runs kept whole.

    The order decides knocks in records that name no layout, so it must never change.
    """
    sets = _whole_sets(cards)
    if not melded(sets) & in_runs(cards):
        return [tuple(sorted(sets + _whole_runs(cards)))]
    threes = [four ^ 1 << card for four in sets if four.bit_count() == 4 for card in each(four)]
    least, choices = deadwood(cards), _choices_of([*sets, *threes])
    layouts = (chosen + _whole_runs(cards ^ melded(chosen)) for chosen in choices)
    return sorted(
        tuple(sorted(layout)) for layout in layouts if points(cards ^ melded(layout)) == least
    )


def shown_layout(cards: Cards) -> Layout:
    """Of the best layouts, the one in which a player is shown their hand."""
    return best_layouts(cards)[0]


def runs_and_sets(layout: Layout) -> tuple[Cards, Cards]:
    """The cards that a layout has in runs, and those that it has in sets."""
    runs = sum(filter(is_run, layout))
    return runs, melded(layout) ^ runs
