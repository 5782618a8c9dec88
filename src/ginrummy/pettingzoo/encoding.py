"""Moves as numbers, and a view as an array. docs/python.md has the layout."""

from array import array
from typing import Any, TypeAlias

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from ginrummy.engine import view as engine
from ginrummy.engine.cards import NEW_DECK, Card
from ginrummy.engine.moves import BIG_GIN, DISCARDS, DRAW, KNOCKS, PASS, TAKE, Action
from ginrummy.engine.rules import FULL_STOCK, RANGES
from ginrummy.values.move import move_from
from ginrummy.values.view import View, engine_view

Observation: TypeAlias = dict[str, NDArray[Any]]

_DECK = sorted(NEW_DECK)  # by suit, then by rank
_PLACES = {card: place for place, card in enumerate(_DECK)}

MOVES = (
    *map(DISCARDS.__getitem__, _DECK),
    *map(KNOCKS.__getitem__, _DECK),
    TAKE,
    DRAW,
    PASS,
    BIG_GIN,
)
ACTIONS = tuple(map(move_from, MOVES))
_ACTION_OF = {move.text: action for action, move in enumerate(MOVES)}
_DISCARD, _TAKE = Action.DISCARD, Action.TAKE

# Where each row of 52 starts, and after them the numbers.
_HAND, _TOP, _PILE, _OWN_TAKEN, _THEIR_TAKEN, _OWN_THROWN, _THEIR_THROWN, _UPCARD, _NUMBERS = range(
    0, 9 * len(_DECK), len(_DECK)
)
_UNBOUNDED = np.iinfo(np.int16).max
# Of the stock, then of the rest in the order of `_constants`.
_HIGHEST = [FULL_STOCK, RANGES["knock_limit"][1], 1, 1, RANGES["target"][1], *[_UNBOUNDED] * 4]


def observation_space() -> spaces.Space[Any]:
    highest = np.array([1] * _NUMBERS + _HIGHEST, np.int16)
    return spaces.Dict(
        observation=spaces.Box(0, highest, dtype=np.int16),
        action_mask=spaces.Box(0, 1, (len(MOVES),), np.int8),
    )


def observe(view: View) -> Observation:
    """What the environment would give for this view, so that a trained agent can be a bot."""
    return Observer().observe(engine_view(view))


class Observer:
    """Encodes one seat's views of one hand. It goes over only the moves since the last of them,
    which doubles the environment's speed.
    """

    def __init__(self) -> None:
        self._values = array("h", bytes(2 * (_NUMBERS + len(_HIGHEST))))
        self._cards = self._moves_seen = self._top = 0
        self._pile: list[int] = []
        self._is_new = True

    def observe(self, view: engine.View) -> Observation:
        if self._is_new or view.result:
            self._set_constants(view)
        self._follow_history(view)
        self._follow_hand(view.cards)
        self._values[_NUMBERS] = view.stock
        mask = bytearray(len(MOVES))
        for move in view.legal:
            mask[_ACTION_OF[move.text]] = 1
        copied = np.frombuffer(self._values[:], np.int16)
        return {"observation": copied, "action_mask": np.frombuffer(mask, np.int8)}

    def _set_constants(self, view: engine.View) -> None:
        """They change only as the hand ends."""
        self._values[_NUMBERS + 1 :] = array("h", _constants(view))
        if self._is_new and view.upcard is not None:
            self._values[_UPCARD + _PLACES[view.upcard]] = 1
            self._put_on_pile(view.upcard)
        self._is_new = False

    def _follow_history(self, view: engine.View) -> None:
        values, pile = self._values, self._pile
        for seat, move in view.history[self._moves_seen :]:
            is_own = seat == view.seat
            if move.card is not None:
                place = _PLACES[move.card]
                values[(_OWN_TAKEN if is_own else _THEIR_TAKEN) + place] = 0
                values[(_OWN_THROWN if is_own else _THEIR_THROWN) + place] = 1
                if move.action is _DISCARD:
                    self._put_on_pile(move.card)
            elif move.action is _TAKE:
                place = pile.pop()
                values[(_OWN_TAKEN if is_own else _THEIR_TAKEN) + place] = 1
                values[_PILE + place] = 0
        self._moves_seen = len(view.history)
        values[_TOP + self._top] = 0
        if pile:
            self._top = pile[-1]
            values[_TOP + self._top] = 1

    def _put_on_pile(self, card: Card) -> None:
        self._pile.append(_PLACES[card])
        self._values[_PILE + _PLACES[card]] = 1

    def _follow_hand(self, cards: int) -> None:
        changed, self._cards = cards ^ self._cards, cards
        while changed:
            card = changed.bit_length() - 1
            self._values[_HAND + _PLACES[card]] ^= 1
            changed ^= 1 << card


def _constants(view: engine.View) -> list[int]:
    own, other = view.seat, 1 - view.seat
    return [
        *(view.knock_limit, view.doubled, view.dealer == own, view.rules.target),
        *(view.scores[own], view.scores[other], view.hands_won[own], view.hands_won[other]),
    ]
