"""Cards, sets of cards, and their notation.

A card is `suit * 16 + rank`, and a set of cards is an integer with those bits on. The three spare
bits after each king keep a shifted run from spilling into the next suit.
"""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import TypeAlias

from typing_extensions import TypeAliasType

from ginrummy.engine.errors import BadCard, quoted
from ginrummy.engine.spelling import INDICES, Vocabulary, plain, words_in
from ginrummy.i18n import Message, _, joined

Card: TypeAlias = int
Cards: TypeAlias = int
Deck: TypeAlias = tuple[Card, ...]
CardJson = TypeAliasType("CardJson", str)  # such as "7h"; an alias with a name, for OpenAPI

RANKS = "A23456789TJQK"
SUITS = "cdhs"
SUIT_SIGNS = "♣♦♥♠"
ACE = 0
SPADES = 3

ONE_SUIT: Cards = 0x1FFF
ACES: Cards = 0x0001_0001_0001_0001
ALL_CARDS: Cards = ONE_SUIT * ACES
NEW_DECK: Deck = tuple(suit * 16 + rank for rank in range(13) for suit in range(4))


def rank_of(card: Card) -> int:
    return card & 15


def suit_of(card: Card) -> int:
    return card >> 4


def value_of(card: Card) -> int:
    rank = card & 15
    return rank + 1 if rank < 10 else 10


NAMES: dict[Card, str] = {card: RANKS[rank_of(card)] + SUITS[suit_of(card)] for card in NEW_DECK}


@cache
def pretty(card: Card) -> Message:
    """A card as people write it: 10♥."""
    return joined([INDICES[RANKS[rank_of(card)]], SUIT_SIGNS[suit_of(card)]])


# The cards are listed three ranks at a time, which keeps the cache to 4,096 entries a band.
BANDS = tuple((0b111 << rank & ONE_SUIT) * ACES for rank in range(0, 13, 3))


@cache
def _in_order(cards: Cards) -> Deck:
    return tuple(card for card in NEW_DECK if cards >> card & 1)


def each(cards: Cards) -> list[Card]:
    """The cards of a set, by rank and then by suit."""
    found: list[Card] = []
    for band in BANDS:
        if held := cards & band:
            found += _in_order(held)
    return found


def gather(cards: Iterable[Card]) -> Cards:
    gathered = 0
    for card in cards:
        gathered |= 1 << card
    return gathered


def names(cards: Cards) -> list[str]:
    return [NAMES[card] for card in each(cards)]


def points(cards: Cards) -> int:
    return sum(map(value_of, each(cards)))


_BY_NAME = {name: card for card, name in NAMES.items()}
_AMBIGUOUS = [
    (r"1[cdhs♣♦♥♠]|[cdhs♣♦♥♠]1|1 .+", _("It could be an ace or a ten: write A or 10.")),
    (r"\d+", _("Programs number the cards in different ways: write a rank and a suit, like 7h.")),
    (
        r"(\w0?[cdhs♣♦♥♠][-–])+\w0?[cdhs♣♦♥♠]",
        _("It could be a list or a range: write each card, with spaces."),
    ),
]


def cards_in(text: str, known: Vocabulary | None = None) -> Iterator[Card]:
    """In the order written, repeats too. Whatever reads cards does so through this."""
    for word in words_in(text, known):
        if word not in _BY_NAME:
            raise BadCard(_why_no_card(word))
        yield _BY_NAME[word]


def _why_no_card(word: str) -> Message:
    for pattern, why in _AMBIGUOUS:
        if re.fullmatch(pattern, plain(word)):
            # Translators: {why} is a whole sentence.
            return _("{text} is not a card. {why}", text=quoted(word), why=why)
    return _("{text} is not a card. Write a rank and a suit, like 7h or 10♠.", text=quoted(word))


def parse_sequence(text: str) -> tuple[Card, ...]:
    """Different cards, in the order written."""
    cards: list[Card] = []
    for card in cards_in(text):
        if card in cards:
            raise BadCard(_("{card} is there twice.", card=NAMES[card]))
        cards.append(card)
    return tuple(cards)


def parse_card(text: str) -> Card:
    cards = parse_sequence(text)
    if len(cards) != 1:
        raise BadCard(_("One card goes here, not {text}.", text=quoted(text)))
    return cards[0]


def parse_cards(text: str) -> Cards:
    """Read cards as people type them or programs print them: "7h, ten of hearts" or "[7H, 8H]".

    The result is a set of cards as an integer. Raises GinError, naming a bad or repeated one.

    >>> names(parse_cards("10♥; as"))
    ['As', 'Th']
    """
    return gather(parse_sequence(text))


def parse_deck(text: str) -> Deck:
    deck = parse_sequence(text)
    if missing := ALL_CARDS & ~gather(deck):
        raise BadCard(f"A deck has 52 cards; this one lacks {' '.join(names(missing))}.")
    return deck
