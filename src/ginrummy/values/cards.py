"""A card, some cards, and a hand arranged into melds."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice
from typing import TypeAlias

from ginrummy.engine import cards as engine
from ginrummy.engine.errors import BadCard, quoted
from ginrummy.engine.melds import Layout, melded, shown_layout
from ginrummy.engine.spelling import LONGEST_TEXT
from ginrummy.values.picture import picture

# Text such as "7h 8h" or "[7H, 8H]", or any iterable of cards.
AnyCards: TypeAlias = str | Iterable[str]


class Card(str):
    """A card, which is also its notation: `Card("10♥") == "Th"`."""

    __slots__ = ()

    def __new__(cls, text: str) -> "Card":
        return CARDS[engine.parse_card(text_of(text))]

    @property
    def rank(self) -> int:
        """From 1 for an ace to 13 for a king."""
        return engine.rank_of(_NUMBERS[self]) + 1

    @property
    def suit(self) -> str:
        """One of c, d, h and s."""
        return self[1]

    @property
    def value(self) -> int:
        """What it counts as deadwood."""
        return engine.value_of(_NUMBERS[self])

    def __repr__(self) -> str:
        return f"Card('{self}')"


CARDS = {number: str.__new__(Card, name) for number, name in engine.NAMES.items()}
_NUMBERS = {name: number for number, name in engine.NAMES.items()}


class Cards(tuple[Card, ...]):
    """A tuple of different cards: `Cards("7h 8h 9h")`."""

    __slots__ = ()

    def __new__(cls, cards: AnyCards = "") -> "Cards":
        return in_order(engine.parse_sequence(text_of(cards)))

    def without(self, cards: AnyCards | None) -> "Cards":
        """It takes None too, which is the card of a move that throws none."""
        gone = 0 if cards is None else set_of(cards)
        return in_order(_NUMBERS[card] for card in self if not gone >> _NUMBERS[card] & 1)

    def __str__(self) -> str:
        return " ".join(self)

    def __repr__(self) -> str:
        return f"Cards('{self}')"

    def _repr_svg_(self) -> str:
        return picture(("", [self]))


@dataclass(frozen=True, slots=True, repr=False)
class Arrangement:
    """A hand laid out as melds and the cards that are left over."""

    melds: tuple[Cards, ...]
    unmelded: Cards

    @property
    def deadwood(self) -> int:
        return sum(card.value for card in self.unmelded)

    def __str__(self) -> str:
        return " ".join([*(f"[{meld}]" for meld in self.melds), *self.unmelded])

    def __repr__(self) -> str:
        return f"<Arrangement {self}, deadwood {self.deadwood}>"

    def _repr_svg_(self) -> str:
        return picture((f"Deadwood {self.deadwood}", [*self.melds, self.unmelded]))


def in_order(numbers: Iterable[engine.Card]) -> Cards:
    return tuple.__new__(Cards, [CARDS[number] for number in numbers])


def by_rank(cards: engine.Cards) -> Cards:
    return in_order(engine.each(cards))


def arrangement(layout: Layout, unmelded: engine.Cards) -> Arrangement:
    return Arrangement(tuple(map(by_rank, layout)), by_rank(unmelded))


def arranged(cards: engine.Cards) -> Arrangement:
    layout = shown_layout(cards)
    return arrangement(layout, cards ^ melded(layout))


def text_of(cards: AnyCards) -> str:
    if isinstance(cards, str):
        return cards
    try:
        # One more than can be read, since an iterator may have no end.
        return " ".join(map(str, islice(cards, LONGEST_TEXT + 1)))
    except (RecursionError, TypeError, ValueError):
        why = f'Cards are text like "7h 8h", or a list of such; not {quoted(cards)}.'
        raise BadCard(why) from None


def set_of(cards: AnyCards) -> engine.Cards:
    """A bot calls this for every move that it weighs, so the library's own types skip parsing."""
    if isinstance(cards, Card):
        return 1 << _NUMBERS[cards]
    if isinstance(cards, Cards):
        return engine.gather(map(_NUMBERS.__getitem__, cards))
    return engine.parse_cards(text_of(cards))
