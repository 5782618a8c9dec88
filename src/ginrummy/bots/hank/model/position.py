"""What a player knows of the hand in play: the cards held, and who did what and when."""

import numpy as np

from ginrummy.bots.hank.model.arrays import Ints, Row, Rows
from ginrummy.bots.hank.model.kernels import jitable, kernel
from ginrummy.bots.hank.model.meld_masks import CARD_INDICES, NO_CARD, first
from ginrummy.bots.hank.model.outcomes import OUTCOMES
from ginrummy.engine.cards import ALL_CARDS, Cards, value_of
from ginrummy.engine.rules import FULL_STOCK

# A move as a number. A discard is its card, and a knock is KNOCK plus its card.
TAKE, DRAW, PASS, KNOCK = 64, 65, 66, 128
THEIRS = 256  # added to a move that the opponent made
END = -1  # closes one position's moves

RECENT_THROWS = 4
WHOLE_HAND = 99  # a memory, in turns, that loses nothing

POSITION = np.dtype(
    [
        ("cards", np.int64),
        ("pile", np.int64),
        ("theirs", np.int64),  # taken by the opponent, and still held
        ("shown", np.int64),  # taken by this player, and still held
        ("offered", np.int64),  # thrown by this player
        ("swapped", np.int64),  # thrown by the opponent to make room for a take
        ("belief", np.int32),  # the index of its belief, which simulated positions share
        ("top", np.int16),
        ("just_taken", np.int16),
        ("stock", np.int16),
        ("takes", np.int16),
        ("passes", np.int16),
        ("knock_limit", np.int16),
        ("memory", np.int16),
        ("their_turns", np.int16),  # the turns that the opponent has finished
        # For each card, the opponent's turn (from 1) in which that happened to it.
        ("thrown_at", np.int8, CARD_INDICES),
        ("refused_at", np.int8, CARD_INDICES),
        ("taken_at", np.int8, CARD_INDICES),
        ("recent_throws", np.int8, RECENT_THROWS),  # their values, the latest first
        ("utility", np.float32, OUTCOMES),  # of each outcome
    ],
    align=True,
)


def dealt(cards: Ints, upcards: Ints, knock_limits: Ints) -> Rows:
    """Positions in which nobody has moved."""
    positions = np.zeros(cards.shape, POSITION)
    positions["cards"] = cards
    positions["top"] = upcards
    positions["pile"] = np.int64(1) << upcards
    positions["just_taken"] = NO_CARD
    positions["stock"] = FULL_STOCK
    positions["knock_limit"] = knock_limits
    positions["memory"] = WHOLE_HAND
    return positions


@jitable
def observe(position: Row, move: int, own: bool) -> None:
    """Record what both players saw of a move."""
    top, turn = int(position["top"]), int(position["their_turns"]) + 1
    if move == TAKE:
        position["pile"] ^= 1 << top
        position["takes"] += 1
        position["just_taken"] = top
        if own:
            position["shown"] |= 1 << top
        else:
            position["theirs"] |= 1 << top
            position["taken_at"][top] = turn
    elif move in (DRAW, PASS):
        position["stock"] -= move == DRAW
        position["passes"] += move == PASS
        if not own:
            position["refused_at"][top] = turn
    else:
        _observe_discard(position, move, own)


@jitable
def _observe_discard(position: Row, card: int, own: bool) -> None:
    if own:
        position["shown"] &= ~(1 << card)
        position["offered"] |= 1 << card
    else:
        position["theirs"] &= ~(1 << card)
        if position["just_taken"] != NO_CARD:
            position["swapped"] |= 1 << card
        position["their_turns"] += 1
        position["thrown_at"][card] = position["their_turns"]
        recent = position["recent_throws"]
        for age in range(RECENT_THROWS - 1, 0, -1):
            recent[age] = recent[age - 1]
        recent[0] = value_of(card)
    position["pile"] |= 1 << card
    position["top"] = card
    position["just_taken"] = NO_CARD


@kernel(POSITION, np.int16)
def observe_history(positions: Rows, moves: Ints) -> None:
    """Apply each position's moves, then forget whatever its memory is too short for."""
    index = 0
    for position in positions:
        while moves[index] != END:
            observe(position, int(moves[index]) % THEIRS, moves[index] < THEIRS)
            index += 1
        index += 1
        _forget(position)


@jitable
def _forget(position: Row) -> None:
    horizon = int(position["their_turns"]) - int(position["memory"])
    cards = int(position["pile"] | position["theirs"]) & ~(1 << int(position["top"]))
    while cards and horizon > 0:
        card = first(cards)
        cards &= cards - 1
        last_seen = max(position["thrown_at"][card], position["refused_at"][card])
        if max(last_seen, position["taken_at"][card]) <= horizon:
            position["thrown_at"][card] = position["refused_at"][card] = 0
            position["taken_at"][card] = 0
            position["pile"] &= ~(1 << card)
            position["theirs"] &= ~(1 << card)
            position["offered"] &= ~(1 << card)
            position["swapped"] &= ~(1 << card)


@jitable
def unseen(position: Row) -> Cards:
    """The cards that are in the stock or hidden in the other hand."""
    return ALL_CARDS & ~int(position["cards"] | position["pile"] | position["theirs"])


@jitable
def opening(position: Row) -> bool:
    """Whether the first up-card still lies there, and nobody has drawn."""
    return bool(position["stock"] == FULL_STOCK and position["takes"] == 0)
