"""Who a reason speaks to, and how it writes cards."""

from typing import NamedTuple

from ginrummy.engine.cards import Cards, each, pretty


class Perspective(NamedTuple):
    """The reader is always "you", and the reader's opponent is named, whoever is to move."""

    name: str  # of the reader's opponent
    reader_moves: bool = True


def card_names(cards: Cards) -> list[str]:
    return [pretty(card) for card in each(cards)]


def meld_text(meld: Cards) -> str:
    return " ".join(card_names(meld))
