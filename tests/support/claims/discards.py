"""What the sentences about one discard and another claim."""

from tests.support.claims.grammar import Readings
from tests.support.claims.solver import RANKS, deadwood, leftovers, melds_with

reads = Readings()


def after_each(s, card, other, measure):
    return measure(s.hand - {card}), measure(s.hand - {other})


def leaves_more(s, card, other, cards_after, count, fewer):
    """Of the cards that would help, which is no reason unless another draw is to come."""
    if not (s.prefers("discard", card, other) and s.draws_again and count > fewer):
        return False
    return after_each(s, card, other, lambda kept: len(cards_after(kept))) == (count, fewer)


def safer(s, card, other):
    danger = s.estimates.danger
    return s.prefers("discard", card, other) and danger[card] < danger[other]


def their_melds(s, card):
    return melds_with(card, s.unseen | s.theirs)


@reads("Any discard now ends the hand with no score.")
def void(s):
    return s.discard_voids and all(move.startswith("discard") for move in s.legal)


@reads(
    "Throwing the <card best.thrown> leaves <n best.deadwood> deadwood; throwing the "
    "<card rival.thrown> leaves <n rival.deadwood>."
)
def less_deadwood(s, card, count, other, more):
    counts = after_each(s, card, other, deadwood)
    return s.prefers("discard", card, other) and counts == (count, more) and count < more


@reads("The <card rival.thrown> belongs in <row>, while the <card best.thrown> is deadwood.")
def belongs(s, other, meld, card):
    return (
        s.prefers("discard", card, other)
        and other in meld
        and meld in s.melds(s.hand)
        and card in s.loose(s.hand)
    )


@reads(
    "Throwing the <card best.thrown> leaves <n best.gin> card[|s] that would give gin "
    "(<row best.gin>); throwing the <card rival.thrown> leaves <n rival.gin>."
)
def more_gin_cards(s, card, count, gin, other, fewer):
    return leaves_more(s, card, other, s.gin, count, fewer) and s.gin(s.hand - {card}) == gin


@reads(
    "Throwing the <card best.thrown> leaves <n best.outs> useful card[|s] to draw; throwing the "
    "<card rival.thrown> leaves <n rival.outs>."
)
def more_outs(s, card, count, other, fewer):
    return leaves_more(s, card, other, s.outs, count, fewer)


@reads(
    "Throwing the <card best.thrown>, not the <card rival.thrown>, leaves more chances to "
    "meld without spoiling the melds already made."
)
def better_outs(s, card, other):
    def breaking_nothing(kept):
        now = s.loose(kept)
        return sum(any(after < now for after in leftovers(kept | {out})) for out in s.outs(kept))

    count, fewer = after_each(s, card, other, breaking_nothing)
    return s.prefers("discard", card, other) and s.draws_again and count > fewer


@reads(
    "With the <all> gone, the <card best.thrown> is worth less: throwing it leaves <n best.outs> "
    "useful card[|s] to draw; throwing the <card rival.thrown> leaves <n rival.outs>."
)
def dead_cards(s, dead, card, count, other, fewer):
    wanted = all(any(card in meld for meld in melds_with(one, s.hand)) for one in dead)
    return wanted and not dead & (s.unseen | s.hand) and more_outs(s, card, count, other, fewer)


@reads(
    "Drawing the <any> would meld the <card rival.thrown>, while no single draw can meld the "
    "<card best.thrown>."
)
def no_single_draw(s, outs, other, card):
    return (
        s.prefers("discard", card, other)
        and s.draws_again
        and s.melding(s.hand - {card}, {other}) == outs <= s.outs(s.hand - {card})
        and not s.melding(s.hand, {card})
        and not melds_with(card, s.hand)
    )


@reads(
    "Throwing the <card best.thrown> leaves <n unlisted> draw[ that allows|s that allow] a knock; "
    "throwing the <card rival.thrown> leaves <n unlisted>."
)
def more_knock_cards(s, card, count, other, fewer):
    limit = s.view["knock_limit"]
    return leaves_more(s, card, other, lambda kept: s.reaching(kept, limit), count, fewer)


@reads(
    "The <card rival.thrown> has more room to grow: it still fits <n unlisted> possible meld[|s], "
    "and the <card best.thrown> fits <n unlisted>."
)
def more_room(s, other, count, card, fewer):
    def threes(one):
        return sum(len(meld) == 3 for meld in melds_with(one, s.hand | s.unseen))

    two_draws = s.stock - 3 > 2
    counts = threes(other) == count > fewer == threes(card)
    return s.prefers("discard", card, other) and two_draws and counts


@reads(
    "The <card best.thrown> is safer: the risk that it gives away a meld is <odds best.danger>, "
    "against <odds rival.danger> for the <card rival.thrown>."
)
def safer_by_odds(s, card, odds, other_odds, other):
    danger = s.estimates.danger
    return safer(s, card, other) and odds(danger[card]) and other_odds(danger[other])


@reads(
    "Throwing the <card best.thrown>, not the <card rival.thrown>, leaves less deadwood "
    "(<n best.deadwood> against <n rival.deadwood>) and more useful cards to draw "
    "(<n best.outs> against <n rival.outs>)."
)
def better_both_ways(s, card, other, count, more, outs, fewer):
    if not (s.prefers("discard", card, other) and s.draws_again):
        return False
    real = *after_each(s, card, other, deadwood), *map(len, after_each(s, card, other, s.outs))
    return real == (count, more, outs, fewer) and count < more and outs > fewer


@reads(
    "The <card rival.thrown> is a safe throw to keep for later, so the <card best.thrown> goes "
    "first."
)
def safe_for_later(s, other, card):
    danger = s.estimates.danger
    waits = s.prefers("discard", card, other) and s.draws_again
    return waits and danger[other] < min(0.05, danger[card])


@reads("The <card best.thrown> can't give away a meld, while the <card rival.thrown> might.")
def cannot_meld(s, card, other):
    melds = not their_melds(s, card) and their_melds(s, other)
    return safer(s, card, other) and melds and round(s.estimates.danger[card], 2) == 0


@reads(
    "The <card best.thrown> is safer: <who> picked up the <all>, and may want the "
    "<card rival.thrown>."
)
def picked_up(s, card, who, taken, other):
    useful = all(any(one in meld for meld in their_melds(s, other)) for one in taken)
    return safer(s, card, other) and who == s.waiting_player and taken <= s.theirs and useful


@reads("The <card best.thrown> is safer than the <card rival.thrown>: <who> threw the <all>.")
def threw(s, card, other, who, thrown):
    def related(one):
        apart = abs(RANKS.index(one[0]) - RANKS.index(card[0]))
        return apart == 0 or (one[1] == card[1] and apart <= 2)

    shown = who == s.waiting_player and thrown <= s.they_threw - s.theirs
    return safer(s, card, other) and shown and all(map(related, thrown))
