"""Who a reason speaks to, and how it writes cards and odds."""

from typing import NamedTuple

from ginrummy.engine.cards import Cards, each, pretty
from ginrummy.engine.melds import Layout
from ginrummy.i18n import Message, Percent, _, all_of, joined

MOST_LISTED = 3  # more cards than this are counted, so that a reason fits a speech bubble


class Perspective(NamedTuple):
    """The reader is always "you", and the reader's opponent is named, whoever is to move."""

    name: str  # of the reader's opponent
    reader_moves: bool = True
    looks_back: bool = True  # whether a reason may name past discards


ANY_READER = Perspective("")  # where no sentence that names a player is kept


def card_names(cards: Cards) -> list[str]:
    return [pretty(card) for card in each(cards)]


def can_be_listed(cards: Cards) -> bool:
    return 0 < cards.bit_count() <= MOST_LISTED


def meld_text(meld: Cards) -> str:
    return joined(card_names(meld), " ")


def layout_text(layout: Layout) -> str:
    return all_of([meld_text(meld) for meld in layout])


def or_none(count: int) -> int | Message:
    # Translators: stands for {fewer}, a count of cards or melds. Write 0 if no one word fits.
    return count or _("none")


def odds(probability: float) -> Message:
    """Rounded as in the table of moves, so that "under 1%" never stands above 1%."""
    if (rounded := round(probability, 2)) == 0:
        # Translators: stands for {odds} and {other_odds} in other sentences.
        return _("under {percent}", percent=Percent(0.01))
    if rounded == 1:
        # Translators: stands for {odds} and {other_odds} in other sentences.
        return _("over {percent}", percent=Percent(0.99))
    # Translators: stands for {odds} and {other_odds} in other sentences.
    return _("about {percent}", percent=Percent(probability))
