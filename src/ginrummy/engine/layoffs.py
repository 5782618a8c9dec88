"""Laying off on the knocker's melds.

The first three functions use integers only, so that Numba can compile them into Hank.
"""

from ginrummy.engine.cards import ACES, ALL_CARDS, ONE_SUIT, Card, Cards, each, points
from ginrummy.engine.melds import Layout, best_layouts, deadwood, is_run, is_set, runs_and_sets


def extensions(runs: Cards, sets: Cards) -> Cards:
    """The cards that would extend one of these melds directly."""
    set_ranks = (sets | sets >> 16 | sets >> 32 | sets >> 48) & ONE_SUIT
    return (runs << 1 | runs >> 1 | set_ranks * ACES) & ALL_CARDS & ~(runs | sets)


def layable(cards: Cards, runs: Cards, sets: Cards) -> Cards:
    """Those of the cards that can be laid off, chains along a run included."""
    grown = runs
    while True:
        ends = extensions(grown, 0) & cards
        if not ends:
            return (grown | extensions(0, sets)) & cards
        grown |= ends


def best_layoffs(defender: Cards, runs: Cards, sets: Cards) -> Cards:
    """The layoffs that leave the least deadwood, even if they break up a meld."""
    candidates = layable(defender, runs, sets)
    best, least = 0, deadwood(defender)
    laid = -candidates & candidates
    while laid:
        if layable(laid, runs, sets) == laid:
            count = deadwood(defender ^ laid)
            if count < least:
                best, least = laid, count
        laid = (laid - candidates) & candidates  # the next subset
    return best


def placed(layoffs: Cards, layout: Layout) -> tuple[tuple[Card, int], ...]:
    """Each layoff and the place of its meld in the layout, in an order they can be laid in."""
    melds, laid = list(layout), []
    # Runs go first: a card that fits both may be the link that another one needs.
    for fits in (is_run, is_set):
        for place in range(len(melds)):
            while fitting := [card for card in each(layoffs) if fits(melds[place] | 1 << card)]:
                melds[place] |= 1 << fitting[0]
                layoffs ^= 1 << fitting[0]
                laid.append((fitting[0], place))
    return tuple(laid)


def knock_layouts(cards: Cards, out_of_play: Cards = 0) -> list[Layout]:
    """The layouts with the least deadwood, the one that invites the fewest layoff points first."""
    safe = cards | out_of_play
    return sorted(
        best_layouts(cards), key=lambda layout: points(extensions(*runs_and_sets(layout)) & ~safe)
    )
