"""The answers that the nets are taught, worked out with the other hand face up."""

from typing import NamedTuple

import numpy as np

from ginrummy.bots.hank.model.arrays import Floats, Ints, Row, Rows, features, numbers
from ginrummy.bots.hank.model.belief_features import GRID
from ginrummy.bots.hank.model.belief_net import CARD_ODDS, DEADWOOD_MARKS, GAIN_SCALE, LOOSE_MARKS
from ginrummy.bots.hank.model.kernels import kernel, part
from ginrummy.bots.hank.model.meld_masks import (
    best_sets,
    count,
    defence,
    first,
    least_after_discard,
    loose_cards,
    total,
)
from ginrummy.bots.hank.model.options import OPTION
from ginrummy.bots.hank.model.outcomes import DEFENCE_BAND
from ginrummy.bots.hank.model.position import POSITION, unseen
from ginrummy.engine.cards import Cards, rank_of, suit_of
from ginrummy.engine.layoffs import extensions

CARD_TRUTH = features(*CARD_ODDS)
HAND_TRUTH = features(
    "may_open", "may_gin", deadwood_within=len(DEADWOOD_MARKS), loose_within=len(LOOSE_MARKS)
)


class Truth(NamedTuple):
    cards: Floats
    asked: Floats  # 1 for each answer about a card that means something
    hand: Floats


def truth_of(positions: Rows, hands: Ints, coming: Ints) -> Truth:
    cards, asked = (np.zeros((*GRID, len(positions)), CARD_TRUTH) for _ in range(2))
    whole = np.zeros(len(positions), HAND_TRUTH)
    _reveal(positions, hands, coming, cards, asked, whole)
    return Truth(numbers(cards), numbers(asked), numbers(whole))


@kernel(POSITION, np.int64, np.int64, (CARD_TRUTH, 3), (CARD_TRUTH, 3), HAND_TRUTH)
def _reveal(
    positions: Rows, hands: Ints, coming: Ints, cards: Rows, asked: Rows, whole: Rows
) -> None:
    for place in range(len(positions)):
        position, hand, summary = positions[place], int(hands[place]), whole[place]
        loose = loose_cards(hand, best_sets(hand))
        for band, mark in enumerate(DEADWOOD_MARKS):
            summary["deadwood_within"][band] = total(loose) <= mark
        for band, mark in enumerate(LOOSE_MARKS):
            summary["loose_within"][band] = count(loose) <= mark

        hidden = unseen(position)
        stock = hidden & ~hand
        left = hidden | hand | int(position["cards"])
        while left:
            card = first(left)
            left &= left - 1
            truth = cards[rank_of(card), suit_of(card), place]
            ask = asked[rank_of(card), suit_of(card), place]
            truth["held"], ask["held"] = hand >> card & 1, hidden >> card & 1
            truth["loose"], ask["loose"] = loose >> card & 1, (hidden | hand) >> card & 1
            truth["coming"], ask["coming"] = int(coming[place]) >> card & 1, hidden >> card & 1
            if not hand >> card & 1:
                _offer(hand, 1 << card, int(position["knock_limit"]), truth)
                ask["melds"] = ask["gain"] = ask["opens"] = ask["gins"] = ask["extends"] = 1
            if stock >> card & 1:
                summary["may_open"] += truth["opens"] / count(stock)
                summary["may_gin"] += truth["gins"] * min(4 / count(stock), 1 / 3)
        summary["may_gin"] = min(summary["may_gin"], 1)


@part
def _offer(hand: Cards, card: Cards, limit: int, truth: Row) -> None:
    sets = best_sets(hand)
    loose = loose_cards(hand, sets)
    still_loose = loose_cards(hand | card, best_sets(hand | card))
    after = least_after_discard(hand | card, still_loose)
    truth["melds"] = count(still_loose) <= count(loose)
    truth["gain"] = min(max(total(loose) - after, 0) / GAIN_SCALE, 1)
    truth["opens"] = after <= limit
    truth["gins"] = after == 0
    truth["extends"] = extensions(hand ^ sets ^ loose, sets) & card != 0


def defence_bands(options: Rows, hands: Ints) -> Ints:
    """What each hand would show against a knock with the option's melds."""
    bands = np.empty(len(options), np.int64)
    _defend(options, hands, bands)
    return bands


@kernel(OPTION, np.int64, np.int64)
def _defend(options: Rows, hands: Ints, bands: Ints) -> None:
    for place in range(len(options)):
        kept, sets = int(options[place]["kept"]), int(options[place]["sets"])
        bands[place] = DEFENCE_BAND[defence(int(hands[place]), kept, sets)]
