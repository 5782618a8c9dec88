"""Finding cards in text, however people write them: from "7h" to "the Queen of Spades".

A card is given here in the notation, as "Qs".
"""

import re
import unicodedata
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import product, takewhile
from typing import NamedTuple

from ginrummy.engine.errors import BadCard
from ginrummy.i18n import ngettext, pgettext

LONGEST_TEXT = 10_000

# What stands in the corner of a card, by its rank in the notation.
INDICES: dict[str, str] = {
    # Translators: one capital, in the corner of an ace and in a sentence, as in A♥.
    "A": pgettext("card index", "A"),
    **{digit: digit for digit in "23456789"},
    "T": "10",
    # Translators: one capital, for the jack.
    "J": pgettext("card index", "J"),
    # Translators: one capital, for the queen.
    "Q": pgettext("card index", "Q"),
    # Translators: one capital, for the king.
    "K": pgettext("card index", "K"),
}
_RANK_WORDS = {
    # Translators: each text in this context lists what a player may type, with spaces between.
    # Letter case and accents don't matter.
    "A": pgettext("typed card", "ace"),
    "2": pgettext("typed card", "two deuce"),
    "3": pgettext("typed card", "three trey"),
    "4": pgettext("typed card", "four"),
    "5": pgettext("typed card", "five"),
    "6": pgettext("typed card", "six"),
    "7": pgettext("typed card", "seven"),
    "8": pgettext("typed card", "eight"),
    "9": pgettext("typed card", "nine"),
    "T": pgettext("typed card", "ten"),
    "J": pgettext("typed card", "jack knave"),
    "Q": pgettext("typed card", "queen"),
    "K": pgettext("typed card", "king"),
}
_SUIT_WORDS = {
    "c": pgettext("typed card", "clubs club"),
    "d": pgettext("typed card", "diamonds diamond"),
    "h": pgettext("typed card", "hearts heart"),
    "s": pgettext("typed card", "spades spade"),
}
_SIGNS = {"c": "♣♧", "d": "♦♢", "h": "♥♡", "s": "♠♤"}
# Translators: what may stand between a rank and a suit.
_LINKS = pgettext("typed card", "of")
# Translators: what is passed over between cards.
_FILLERS = pgettext("typed card", "and the &")

# Unicode has a character for each card: spades first, and a knight between the jack and the queen.
_SYMBOLS = {
    0x1F0A1 + 16 * row + column: rank + suit
    for row, suit in enumerate("shdc")
    for column, rank in enumerate("A23456789TJ QK")
    if rank != " "
}
_WORD = re.compile(r"""[^\s,;|/()\[\]{}'"‘’“”]+""")  # noqa: RUF001
_UNSEEN = "Mn", "Cf"  # accents, emoji selectors, byte-order marks and the like
_LONGEST_PHRASE = len(INDICES) + 2  # every rank, "of" and a suit


class Vocabulary(NamedTuple):
    """Every word in it is as `plain` gives it."""

    cards: dict[str, str]  # by a rank and a suit that are run together: "qs", "queenofspades"
    ranks: frozenset[str]
    suits: frozenset[str]
    links: frozenset[str]
    fillers: frozenset[str]


def plain(word: str) -> str:
    """In lower case, with no accents or full stop."""
    if not word.isascii():
        parts = unicodedata.normalize("NFKD", word).translate(_SYMBOLS)
        word = "".join(part for part in parts if unicodedata.category(part) not in _UNSEEN)
    return word.casefold().removesuffix(".")


@lru_cache(maxsize=16)
def vocabulary(translate: Callable[[str], str] = str) -> Vocabulary:
    """English, and the words and letters of the language that `translate` gives."""

    def listed(words: str) -> set[str]:
        return set(map(plain, f"{words} {translate(words)}".split()))

    cards: dict[str, str] = {}
    links, ranks, suits = listed(_LINKS), set[str](), set[str]()
    for rank, suit in product(INDICES, _SIGNS):
        letters, words = {rank.lower(), *listed(INDICES[rank])}, listed(_RANK_WORDS[rank])
        names = {*_SIGNS[suit], *listed(_SUIT_WORDS[suit])}
        # A suit's letter goes with no word, or "kings" would be the king of spades.
        for first, second in [*product(letters | words, names), *product(letters, suit)]:
            forms = [second + first, *(first + link + second for link in ("", *links))]
            cards |= dict.fromkeys(forms, rank + suit)
        ranks |= letters | words
        suits |= {suit, *names}
    return Vocabulary(cards, *map(frozenset, (ranks, suits, links, listed(_FILLERS))))


def words_in(text: str, known: Vocabulary | None = None) -> Iterator[str]:
    """Each card in the notation, and whatever is no card as it was typed.

    >>> list(words_in("10♥, the Jack and Queen of Spades, 7h8h x"))
    ['Th', 'Js', 'Qs', '7h', '8h', 'x']
    """
    if len(text) > LONGEST_TEXT:
        raise BadCard(
            ngettext(
                "Cards are written in {count} character at most.",
                "Cards are written in {count} characters at most.",
                LONGEST_TEXT,
            )
        )
    known = known or vocabulary()
    both = ((typed, plain(typed)) for typed in _WORD.findall(text))
    kept = [(typed, word) for typed, word in both if word and word not in known.fillers]
    words, at = [word for _typed, word in kept], 0
    while at < len(words):
        cards, length = _phrase(words[at : at + _LONGEST_PHRASE], known)
        yield from cards or [" ".join(typed for typed, _word in kept[at : at + length])]
        at += length


def _phrase(words: list[str], known: Vocabulary) -> tuple[list[str], int]:
    """The cards that these words begin with, if any, and how many of the words go together."""
    ranks = list(takewhile(known.ranks.__contains__, words))
    match words[len(ranks) :]:
        # In "a king of hearts", "a" need not be an ace.
        case [link, suit, *_] if ranks and link in known.links and "a" not in ranks[:-1]:
            if suit in known.suits and all(rank + suit in known.cards for rank in ranks):
                return [known.cards[rank + suit] for rank in ranks], len(ranks) + 2
    match words:
        case [first, second, *_] if _are_rank_and_suit(first, second, known):
            return [known.cards[first + second]], 2
        case [_, link, *_] if link in known.links:
            return [], min(3, len(words))
    return _run_together(words[0], known), 1


def _are_rank_and_suit(first: str, second: str, known: Vocabulary) -> bool:
    """In either order."""
    orders = (first, second), (second, first)
    return first + second in known.cards and any(
        rank in known.ranks and suit in known.suits for rank, suit in orders
    )


def _run_together(word: str, known: Vocabulary) -> list[str]:
    """One card, like queen-of-spades; or several, like 7h8h9h."""
    if card := known.cards.get(word.replace("-", "").replace("_", "")):
        return [card]
    letters = word.replace("10", "t")
    pairs = [letters[at : at + 2] for at in range(0, len(letters), 2)]
    return [known.cards[pair] for pair in pairs] if known.cards.keys() >= set(pairs) else []
