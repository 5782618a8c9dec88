"""Inputs of the value net: what the next two cards could do for a hand."""

from bisect import bisect_left

from ginrummy.bots.hank.model.arrays import Floats, Row, feature_dtype
from ginrummy.bots.hank.model.kernels import jitable, memoised
from ginrummy.bots.hank.model.meld_masks import (
    best_sets,
    count,
    first,
    gin_cards,
    highest,
    least_after_discard,
    loose_cards,
    melding,
    neighbours,
)
from ginrummy.bots.hank.model.outcomes import MOST_DEADWOOD
from ginrummy.bots.hank.model.position import unseen
from ginrummy.engine.cards import Cards, value_of

DEADWOOD_MARKS = (0, 2, 4, 7, 10, 15, 22, 32)
_BAND = bytes(bisect_left(DEADWOOD_MARKS, points) for points in range(MOST_DEADWOOD + 1))

# Most are counts of cards, each weighted by its probability of being in the stock. A "coming"
# card is weighted instead by the probability that the opponent soon discards it.
NEXT_DRAW = feature_dtype(
    *("gain", "gin", "gin_chance", "gin_coming", "gin_loose", "gin_outs", "knock", "knock_coming"),
    *("new_meld", "new_meld_coming", "new_meld_gain", "longer_meld", "longer_meld_coming"),
    *("coming_gain", "then_gin", "then_gin_coming", "then_new_meld", "near_gin"),
    deadwood_within=len(DEADWOOD_MARKS),
)


@jitable
def sum_over(cards: Cards, probs: Floats) -> float:
    summed = 0.0
    while cards:
        summed += probs[first(cards)]
        cards &= cards - 1
    return summed


@jitable
def expected_in_stock(cards: Cards, belief: Row) -> float:
    """How many of these unseen cards are likely to be in the stock."""
    return cards.bit_count() - sum_over(cards, belief["held"]) if cards else 0.0


@jitable
def describe_next_draw(position: Row, belief: Row, option: Row, row: Row) -> Cards:
    """Fill in the row, and return the outs: the unseen cards that would meld more of the hand."""
    kept, points = int(option["kept"]), int(option["deadwood"])
    hidden, limit = unseen(position), int(position["knock_limit"])
    loose = loose_cards(kept, int(option["sets"]))
    spare = value_of(highest(loose)) if loose else 0
    fitting, within = melding(kept), row["deadwood_within"]
    stock = max(expected_in_stock(hidden, belief), 1.0)
    new_melds = longer_melds = gins = knocks = 0
    gain = new_meld_gain = coming_gain = then_gin = then_gin_coming = then_meld = near_gin = 0.0

    left = hidden
    while left:
        card = first(left)
        left &= left - 1
        live, coming = 1 - belief["held"][card], belief["coming"][card]
        after = points - max(spare - value_of(card), 0)
        if fitting >> card & 1:
            cards = kept | 1 << card
            sets = best_sets(cards)
            still_loose = loose_cards(cards, sets)
            after = least_after_discard(cards, still_loose)
            if count(still_loose) < count(loose):
                new_melds |= 1 << card
                new_meld_gain += live * (points - after)
            elif count(still_loose) == count(loose):
                longer_melds |= 1 << card
            coming_gain += coming * (points - after)
            if after and count(still_loose) <= count(loose):
                thrown = _least_useful(still_loose)
                finishers = expected_in_stock(gin_cards(cards ^ thrown, sets) & hidden, belief)
                then_gin += live * finishers
                then_gin_coming += coming * finishers
                near_gin += live * min(finishers, 1.0)
                then_meld += live * expected_in_stock(
                    melding(still_loose ^ thrown) & hidden, belief
                )
        gins |= (after == 0) << card
        knocks |= (after <= limit) << card
        gain += live * (points - after)
        if _BAND[after] < len(DEADWOOD_MARKS):
            within[_BAND[after]] = float(within[_BAND[after]]) + 2 * live / stock
    for band in range(1, len(DEADWOOD_MARKS)):
        within[band] += within[band - 1]

    coming_probs = belief["coming"]
    row["gain"] = gain / stock / 4
    row["gin"] = expected_in_stock(gins, belief) / 1.5
    row["gin_chance"] = 8 * expected_in_stock(gins, belief) / stock
    row["gin_coming"] = 4 * sum_over(gins, coming_probs)
    row["gin_loose"] = 3 * sum_over(gins, belief["loose"])
    row["gin_outs"] = count(gins) / 3
    row["knock"] = 2 * expected_in_stock(knocks, belief) / stock
    row["knock_coming"] = 2 * sum_over(knocks & fitting, coming_probs)
    row["new_meld"] = 6 * expected_in_stock(new_melds, belief) / stock
    row["new_meld_coming"] = 3 * sum_over(new_melds, coming_probs)
    row["new_meld_gain"] = new_meld_gain / stock / 2
    row["longer_meld"] = 8 * expected_in_stock(longer_melds, belief) / stock
    row["longer_meld_coming"] = 4 * sum_over(longer_melds, coming_probs)
    row["coming_gain"] = coming_gain / 6
    row["then_gin"] = 3 * then_gin / stock
    row["then_gin_coming"] = 2 * then_gin_coming
    row["then_new_meld"] = 3 * then_meld / stock
    row["near_gin"] = 6 * near_gin / stock
    return new_melds | longer_melds


@memoised
def _least_useful(loose: Cards) -> Cards:
    """The highest of the loose cards that have no neighbour among the rest, or else of them all."""
    isolated, left = 0, loose
    while left:
        if not neighbours(first(left)) & loose:
            isolated |= left & -left
        left &= left - 1
    return 1 << highest(isolated if isolated else loose)
