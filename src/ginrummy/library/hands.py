"""Counting, arranging and scoring hands."""

from numbers import Integral

from ginrummy.engine.cards import parse_card
from ginrummy.engine.counting import checked_deadwood
from ginrummy.engine.errors import GinError
from ginrummy.engine.rules import HAND_SIZE, parse_rules
from ginrummy.engine.showdown import score_hands
from ginrummy.values.cards import AnyCards, Arrangement, arranged, set_of, text_of
from ginrummy.values.game import AnyRules
from ginrummy.values.results import Result, result_from


def parse_cards(text: AnyCards) -> int:
    """A set of cards as an integer. Raises GinError, naming a bad or repeated card."""
    return set_of(text)


def deadwood(cards: AnyCards | int) -> int:
    """The least deadwood that the cards can be melded down to. An integer is from `parse_cards`."""
    return checked_deadwood(cards if isinstance(cards, int) else _as_set(cards))


def _as_set(cards: AnyCards | Integral) -> int:
    return int(cards) if isinstance(cards, Integral) else set_of(cards)


def arrange(cards: AnyCards) -> Arrangement:
    """Up to eleven cards, laid out with the least deadwood."""
    held = set_of(cards)
    if held.bit_count() > HAND_SIZE + 1:
        raise GinError(f"A hand has 11 cards at most, not {held.bit_count()}.")
    return arranged(held)


def score(
    knocker: AnyCards,
    defender: AnyCards,
    rules: AnyRules = "standard",
    *,
    upcard: str | None = None,
) -> Result:
    """The showdown after a knock by seat 0. `upcard` is the hand's first, where that counts."""
    card = None if upcard is None else parse_card(text_of(upcard))
    return result_from(score_hands(parse_rules(rules), set_of(knocker), set_of(defender), card))
