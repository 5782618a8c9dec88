"""What the sentences about taking or leaving the top card claim."""

from tests.support.claims.grammar import Readings
from tests.support.claims.situation import card_of
from tests.support.claims.solver import deadwood, leftovers, melds_with

reads = Readings()


def takes(s, card):
    return s.best == "take" and card == s.top


def leaves(s, card):
    return s.action in ("draw", "pass") and card == s.top and "take" in s.legal


def swapped(s, thrown):
    return (s.hand | {s.top}) - {thrown}


def saving(s, thrown):
    return deadwood(s.hand) - deadwood(swapped(s, thrown))


def would_throw(s, thrown):
    return thrown in s.hand and thrown == card_of(s.estimates.then)


def no_meld(s, card):
    return leaves(s, card) and not melds_with(card, s.hand)


@reads("After two passes, the first card must come from the stock.")
def forced(s):
    return [move for _, move in s.view["history"]] == ["pass", "pass"] and s.legal == ["draw"]


@reads("The <card> makes gin.")
def makes_gin(s, card):
    return takes(s, card) and any(deadwood(swapped(s, thrown)) == 0 for thrown in s.hand)


@reads(
    "Swapping the <card best.thrown> for the <card> allows a knock with <n best.deadwood> deadwood."
)
def allows_knock(s, thrown, card, count):
    knocks = takes(s, card) and s.estimates.then == f"knock {thrown}"
    return knocks and deadwood(swapped(s, thrown)) == count <= s.view["knock_limit"]


@reads(
    "Swapping the <card best.thrown> for the <card> cuts the deadwood from <n rival.deadwood> to "
    "<n best.deadwood>."
)
def cuts_deadwood(s, thrown, card, before, after):
    swaps = takes(s, card) and would_throw(s, thrown)
    return swaps and deadwood(s.hand) == before > after == deadwood(swapped(s, thrown))


@reads(
    "The <card> makes <row>, and throwing the <card best.thrown> then cuts the deadwood from "
    "<n rival.deadwood> to <n best.deadwood>."
)
def makes_meld(s, card, meld, thrown, before, after):
    cuts = cuts_deadwood(s, thrown, card, before, after)
    return cuts and card in meld and meld in s.melds(swapped(s, thrown))


@reads(
    "Swapping the <card best.thrown> for the <card> raises the cards that would give gin from "
    "<n rival.gin> to <n best.gin>."
)
def raises_gin_cards(s, thrown, card, before, after):
    swaps = takes(s, card) and would_throw(s, thrown) and s.draws_again
    return swaps and len(s.gin(s.hand)) == before < after == len(s.gin(swapped(s, thrown)))


@reads(
    "Swapping the <card best.thrown> for the <card> raises the useful cards from "
    "<n rival.outs> to <n best.outs>."
)
def raises_outs(s, thrown, card, before, after):
    swaps = takes(s, card) and would_throw(s, thrown) and s.draws_again
    return swaps and len(s.outs(s.hand)) == before < after == len(s.outs(swapped(s, thrown)))


@reads(
    "Swapping the <card best.thrown> for the <card> cuts the deadwood from <n rival.deadwood> to "
    "<n best.deadwood>, and raises the useful cards from <n rival.outs> to <n best.outs>."
)
def improves_both(s, thrown, card, before, after, fewer, more):
    return cuts_deadwood(s, thrown, card, before, after) and raises_outs(
        s, thrown, card, fewer, more
    )


@reads(
    "Taking the <card> keeps the stock at <n unlisted>, which gains the last draw if nobody takes "
    "again."
)
def gains_last_draw(s, card, stock):
    drawers = ["other", "mover"] * 16
    return takes(s, card) and stock == s.stock and drawers[: stock - 2][-1] == "mover"


@reads("The <card> makes no meld, and there [is|are] <n best.outs> useful card[|s] to draw.")
def outs_to_draw_to(s, card, count):
    return no_meld(s, card) and len(s.outs(s.hand)) == count > 0


@reads("The <card> makes no meld, while drawing the <any best.gin> would give gin.")
def gin_to_draw_to(s, card, gin):
    return no_meld(s, card) and s.gin(s.hand) == gin


@reads("The <card> makes no meld, and would not lower the deadwood.")
def useless(s, card):
    return no_meld(s, card) and all(saving(s, one) <= 0 for one in s.hand)


@reads(
    "The <card> makes no meld, and swapping the <card rival.thrown> for it would not lower the "
    "deadwood."
)
def useless_swap(s, card, thrown):
    return no_meld(s, card) and would_throw(s, thrown) and saving(s, thrown) <= 0


@reads(
    "The <card> makes no meld: swapping the <card rival.thrown> for it would only save "
    "<n rival.saved> deadwood."
)
def only_saves(s, card, thrown, saved):
    return no_meld(s, card) and would_throw(s, thrown) and saving(s, thrown) == saved > 0


@reads(
    "The <card> would raise the useful cards from <n best.outs> to <n rival.outs>, but it makes "
    "no meld, and a draw might."
)
def adds_outs_only(s, card, before, after):
    taken = swapped(s, card_of(s.estimates.then))
    return no_meld(s, card) and 0 < len(s.outs(s.hand)) == before < after == len(s.outs(taken))


@reads(
    "Swapping the <card rival.thrown> for the <card> would save <n rival.saved> deadwood, but "
    "drawing the <any best.gin> would give gin."
)
def saves_short_of_gin(s, thrown, card, saved, gin):
    return would_throw(s, thrown) and saving(s, thrown) == saved > 0 and not_gin(s, card, gin)


def saves(s, thrown, card, saved, outs):
    return (
        leaves(s, card)
        and would_throw(s, thrown)
        and saving(s, thrown) == saved > 0
        and len(s.outs(s.hand)) == outs > 0
    )


@reads(
    "The <card> makes no meld: it could save <n rival.saved> deadwood, but at the cost of a draw "
    "with <n best.outs> useful card[|s] to hope for."
)
def saves_without_melding(s, card, saved, outs):
    return no_meld(s, card) and saves(s, card_of(s.estimates.then), card, saved, outs)


@reads(
    "Swapping the <card rival.thrown> for the <card> would save only <n rival.saved> deadwood, and "
    "give up a draw with <n best.outs> useful card[|s] to hope for."
)
def saves_little(s, thrown, card, saved, outs):
    return saved <= 5 and saves(s, thrown, card, saved, outs)


@reads("The <card> would meld only by breaking up another meld.")
def breaks_a_meld(s, card):
    if not leaves(s, card) or not melds_with(card, s.hand):
        return False
    return not any(after <= s.loose(s.hand) for after in leftovers(s.hand | {card}))


@reads("Taking the <card> would not give gin, while drawing the <any best.gin> would.")
def not_gin(s, card, gin):
    misses = leaves(s, card) and all(deadwood(swapped(s, thrown)) for thrown in s.hand)
    return misses and s.gin(s.hand) == gin


@reads(
    "The <card> melds, but throwing the <card rival.thrown> for it cuts the useful cards from "
    "<n best.outs> to <n rival.outs>."
)
def costs_outs(s, card, thrown, before, after):
    swaps = leaves(s, card) and would_throw(s, thrown)
    kept = swapped(s, thrown)
    counts = swaps and len(s.outs(s.hand)) == before > after == len(s.outs(kept))
    return counts and card not in s.loose(kept)


@reads(
    "After taking the <card> the best throw is the <card rival.thrown>, and the risk that it gives "
    "away a meld is <odds rival.danger>."
)
def costs_safety(s, card, thrown, odds):
    throws = leaves(s, card) and s.estimates.then == f"discard {thrown}"
    return throws and odds(s.estimates.danger[thrown])


@reads(
    "After this draw the hand can end with no score; taking the <card> prolongs it, and the risk "
    "of losing it is <odds unlisted>."
)
def draws_to_end_the_hand(s, card, odds):
    prolongs = leaves(s, card) and s.estimates.then.startswith("discard")
    return prolongs and s.stock == 3 and odds(s.estimates.risk["take"])
