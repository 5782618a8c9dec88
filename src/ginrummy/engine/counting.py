"""`melds.deadwood` for a caller's own integers: checked, and faster in plain Python.

That one is written for Numba, which can't compile `struct` or tables like these.
"""

from collections.abc import Callable
from struct import Struct

from ginrummy.engine.cards import ONE_SUIT, Cards
from ginrummy.engine.errors import GinError, quoted
from ginrummy.engine.melds import SUIT_DEADWOOD, in_runs

MOST_COUNTED = 32  # each further set of four takes six times as long

_suits_in: Callable[[bytes], tuple[int, ...]] = Struct(">4H").unpack
# By the holding in one suit. A bit that is no card falls beyond their ends, which is the check.
_DEADWOOD = tuple(SUIT_DEADWOOD)
_IN_RUNS = tuple(map(in_runs, range(ONE_SUIT + 1)))


def checked_deadwood(cards: Cards) -> int:
    try:
        spades, hearts, diamonds, clubs = _suits_in(cards.to_bytes(8))
        set_ranks = clubs & diamonds & (hearts | spades) | hearts & spades & (clubs | diamonds)
        if not set_ranks:
            return _DEADWOOD[clubs] + _DEADWOOD[diamonds] + _DEADWOOD[hearts] + _DEADWOOD[spades]
        runs = _IN_RUNS[clubs] | _IN_RUNS[diamonds] | _IN_RUNS[hearts] | _IN_RUNS[spades]
    except (IndexError, OverflowError):
        raise GinError(f"{quoted(cards)} is not a set of cards from parse_cards.") from None
    if cards.bit_count() > MOST_COUNTED:  # so many always hold a set
        raise GinError(f"Deadwood is counted for {MOST_COUNTED} cards at most.")
    if runs & set_ranks:
        return _least(clubs, diamonds, hearts, spades, set_ranks)
    rest = ~set_ranks
    return (
        _DEADWOOD[clubs & rest]
        + _DEADWOOD[diamonds & rest]
        + _DEADWOOD[hearts & rest]
        + _DEADWOOD[spades & rest]
    )


def _least(clubs: int, diamonds: int, hearts: int, spades: int, set_ranks: int) -> int:
    """Each rank in turn melds none of its cards, all of them, or three of four."""
    if not set_ranks:
        return _DEADWOOD[clubs] + _DEADWOOD[diamonds] + _DEADWOOD[hearts] + _DEADWOOD[spades]
    rank = set_ranks & -set_ranks
    rest, others = ~rank, set_ranks ^ rank
    least = min(
        _least(clubs, diamonds, hearts, spades, others),
        _least(clubs & rest, diamonds & rest, hearts & rest, spades & rest, others),
    )
    if not clubs & diamonds & hearts & spades & rank:
        return least
    return min(
        least,
        _least(clubs, diamonds & rest, hearts & rest, spades & rest, others),
        _least(clubs & rest, diamonds, hearts & rest, spades & rest, others),
        _least(clubs & rest, diamonds & rest, hearts, spades & rest, others),
        _least(clubs & rest, diamonds & rest, hearts & rest, spades, others),
    )
