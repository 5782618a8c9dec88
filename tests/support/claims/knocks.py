"""What the sentences about knocking or playing on claim."""

from tests.support.claims.grammar import Readings
from tests.support.claims.situation import card_of
from tests.support.claims.solver import MELDS, deadwood, points

reads = Readings()


def knocks(s, odds):
    """Rather than play on, with this risk of an undercut."""
    plain = s.action == "knock" and s.shown_deadwood(s.best) > 0
    return plain and s.rival("discard") and odds(s.estimates.risk[s.best])


def waits(s, card=None):
    return s.action == "discard" and card in (None, card_of(s.best)) and s.rival("knock")


def most_gin_cards(s):
    return max(len(s.gin(s.hand - {card_of(move)})) for move in s.legal if " " in move)


def is_the_layout(s, melds):
    cards, kept = frozenset().union(*melds), s.hand - {card_of(s.best)}
    valid = set(melds) <= MELDS and cards <= kept and len(cards) == sum(map(len, melds))
    named = {frozenset(meld.split()) for meld in s.best.split("/")[1:]}
    shows = points(kept - cards) == s.shown_deadwood(s.best)
    return valid and shows and named in (set(), set(melds))


def other_layout(s):
    rival = s.action == "knock" and s.rival("knock")
    return rival if rival and card_of(rival) == card_of(s.best) else None


@reads("That is gin: it can't be undercut, and nothing can be laid off on it.")
def gin(s):
    return s.action == "knock" and s.shown_deadwood(s.best) == 0


@reads("All eleven cards meld: big gin, with a bonus of <n unlisted>.")
def big_gin(s, bonus):
    melds = s.action == "big-gin" and deadwood(s.hand) == 0
    return melds and bonus == s.view["rules"]["big_gin_bonus"]


@reads(
    "A plain discard would end the hand with no score, and the risk of an undercut by an expert "
    "is <odds unlisted>."
)
def knock_or_void(s, odds):
    return s.discard_voids and knocks(s, odds)


@reads(
    "The stock is nearly out, so this may be the last chance to knock; the risk of an undercut "
    "by an expert is <odds unlisted>."
)
def last_chance(s, odds):
    return not s.draws_again and knocks(s, odds)


@reads(
    "Knocking now is safer: the risk of losing the hand is <odds unlisted>, against "
    "<odds unlisted> by playing on."
)
def knock_is_safer(s, odds, other_odds):
    if not knocks(s, odds):
        return False
    waiting = s.estimates.risk[s.rival("discard")]
    return other_odds(waiting) and waiting > s.estimates.risk[s.best]


@reads(
    "A knock now should score well: the odds are <odds unlisted> that the other hand still has "
    "over <n unlisted> deadwood."
)
def catches_deadwood(s, odds, count):
    more = 1 - s.estimates.deadwood_within.get(count, 1)
    well = (
        more > 0.5 and knocks(s, lambda risk: risk < 0.5) and count > s.shown_deadwood(s.best) + 9
    )
    return well and odds(more)


@reads(
    "Only <n rival.gin> card[|s] would give gin, and the risk of an undercut by an expert "
    "is <odds unlisted>."
)
def few_gin_cards(s, count, odds):
    return knocks(s, odds) and s.draws_again and most_gin_cards(s) == count <= 4


@reads(
    "No single draw would give gin, and the risk of an undercut by an expert is <odds unlisted>."
)
def no_gin_cards(s, odds):
    return knocks(s, odds) and most_gin_cards(s) == 0


@reads(
    "A hand with no score is the better bet: the risk of an undercut by an expert is "
    "<odds unlisted>."
)
def void_is_better(s, odds):
    return waits(s) and s.discard_voids and odds(s.estimates.risk[s.rival("knock")])


@reads(
    "It pays to wait: the risk of an undercut by an expert is <odds unlisted>, and the risk of "
    "losing the hand by playing on is <odds unlisted>."
)
def waiting_is_safer(s, odds, other_odds):
    if not waits(s) or s.discard_voids:
        return False
    knock, waiting = s.estimates.risk[s.rival("knock")], s.estimates.risk[s.best]
    return odds(knock) and other_odds(waiting) and knock > waiting


@reads(
    "It pays to wait: throwing the <card best.thrown> leaves <n best.gin> card[|s] that would "
    "give gin (<row best.gin>)."
)
def waiting_for_gin(s, card, count, gin):
    return waits(s, card) and s.draws_again and s.gin(s.hand - {card}) == gin and len(gin) == count


@reads(
    "A knock that scores <n unlisted> point[|s] ends the game, and the risk of an undercut by an "
    "expert is <odds unlisted>."
)
def knocks_for_the_game(s, needed, odds):
    return not s.view["games"] and reaches_the_target(s, needed, odds)


@reads(
    "A knock that scores <n unlisted> point[|s] ends game <n unlisted>, and the risk of an "
    "undercut by an expert is <odds unlisted>."
)
def knocks_for_one_of_three(s, needed, number, odds):
    ended = [game for game in s.view["games"] or () if game["final"]]
    return s.view["games"] and number == len(ended) + 1 and reaches_the_target(s, needed, odds)


def reaches_the_target(s, needed, odds):
    view = s.view
    is_enough = needed == view["rules"]["target"] - view["scores"][view["seat"]]
    return s.action == "knock" and is_enough and odds(s.estimates.risk[s.best])


@reads(
    "It pays to wait for a better hand: throwing the <card best.thrown> leaves <n best.outs> "
    "useful card[|s] to draw."
)
def waiting_for_outs(s, card, count):
    return waits(s, card) and s.draws_again and len(s.outs(s.hand - {card})) == count > 0


@reads(
    "Knocking with the <card best.thrown> leaves <n best.deadwood> deadwood; knocking with the "
    "<card rival.thrown> leaves <n rival.deadwood>."
)
def lower_knock(s, card, count, other, more):
    if not s.prefers("knock", card, other):
        return False
    rival = s.played or f"knock {other}"
    return s.shown_deadwood(s.best) == count < more == s.shown_deadwood(rival)


@reads("Laying out <melds> leaves <n best.deadwood> deadwood, and not <n unlisted>.")
def lower_layout(s, melds, count, more):
    if not (rival := other_layout(s)):
        return False
    counts = s.shown_deadwood(s.best) == count < more == s.shown_deadwood(rival)
    return counts and is_the_layout(s, melds)


def _first(s, action, card):
    """Hank's best move of this kind, if it is made with this card."""
    move = next((move for move in s.estimates.behind if move.startswith(action)), None)
    return move if move and card_of(move) == card else None


def is_undercut(s, card, odds):
    knock = _first(s, "knock", card)
    return knock and s.shown_deadwood(knock) > 0 and odds(s.estimates.risk[knock])


def after_waiting(s, card, odds, other):
    """The draws that would give gin, and those that would beat the knock. Empty if it is false."""
    if not (is_undercut(s, card, odds) and _first(s, "discard", other) and s.draws_again):
        return ()
    kept = s.hand - {other}
    return s.gin(kept), s.reaching(kept, s.shown_deadwood(_first(s, "knock", card)) - 1)


def chance_of_drawing(s, cards):
    return min(sum(1 - s.estimates.held[card] for card in cards) / s.stock, 1)


_KNOCKING = "Against an expert, knocking with the <card> is undercut <odds unlisted> of the time."
_WAITING = f"{_KNOCKING} After throwing the <card> instead,"


@reads(_KNOCKING)
def nothing_to_wait_for(s, card, odds):
    return is_undercut(s, card, odds) and not s.draws_again


@reads(f"{_WAITING} a draw gives gin <odds unlisted> of the time.")
def odds_of_gin(s, card, odds, other, other_odds):
    draws = after_waiting(s, card, odds, other)
    return draws and draws[0] and other_odds(chance_of_drawing(s, draws[0]))


@reads(f"{_WAITING} a draw can't give gin, but allows a lower knock <odds unlisted> of the time.")
def odds_of_a_lower_knock(s, card, odds, other, other_odds):
    draws = after_waiting(s, card, odds, other)
    return draws and not draws[0] and draws[1] and other_odds(chance_of_drawing(s, draws[1]))


@reads(f"{_WAITING} no single draw allows a lower knock.")
def waiting_in_vain(s, card, odds, other):
    draws = after_waiting(s, card, odds, other)
    return draws and not any(draws)
