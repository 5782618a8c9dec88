"""Training targets, computed from the opponent's real cards."""

from typing import NamedTuple

import numpy as np

from ginrummy.bots.hank.model.arrays import Floats, Ints, Row, Rows, as_floats, feature_dtype
from ginrummy.bots.hank.model.belief_features import GRID
from ginrummy.bots.hank.model.belief_net import (
    CARD_OUTPUTS,
    DEADWOOD_MARKS,
    GAIN_SCALE,
    LOOSE_MARKS,
)
from ginrummy.bots.hank.model.kernels import jitable, kernel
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

CARD_TARGETS = feature_dtype(*CARD_OUTPUTS)
HAND_TARGETS = feature_dtype(
    "may_knock", "may_gin", deadwood_within=len(DEADWOOD_MARKS), loose_within=len(LOOSE_MARKS)
)


class BeliefTargets(NamedTuple):
    cards: Floats
    mask: Floats  # 1 for each of `cards` that counts in the loss
    hand: Floats


def belief_targets(positions: Rows, hands: Ints, coming: Ints) -> BeliefTargets:
    cards, masks = (np.zeros((*GRID, len(positions)), CARD_TARGETS) for _ in range(2))
    whole = np.zeros(len(positions), HAND_TARGETS)
    _fill_targets(positions, hands, coming, cards, masks, whole)
    return BeliefTargets(as_floats(cards), as_floats(masks), as_floats(whole))


@kernel(POSITION, np.int64, np.int64, (CARD_TARGETS, 3), (CARD_TARGETS, 3), HAND_TARGETS)
def _fill_targets(
    positions: Rows, hands: Ints, coming: Ints, cards: Rows, masks: Rows, whole: Rows
) -> None:
    for index in range(len(positions)):
        position, hand, summary = positions[index], int(hands[index]), whole[index]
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
            target = cards[rank_of(card), suit_of(card), index]
            mask = masks[rank_of(card), suit_of(card), index]
            target["held"], mask["held"] = hand >> card & 1, hidden >> card & 1
            target["loose"], mask["loose"] = loose >> card & 1, (hidden | hand) >> card & 1
            target["coming"], mask["coming"] = int(coming[index]) >> card & 1, hidden >> card & 1
            if not hand >> card & 1:
                _fill_if_drawn(hand, 1 << card, int(position["knock_limit"]), target)
                mask["melds"] = mask["gain"] = mask["knocks"] = mask["gins"] = mask["extends"] = 1
            if stock >> card & 1:
                summary["may_knock"] += target["knocks"] / count(stock)
                summary["may_gin"] += target["gins"] * min(4 / count(stock), 1 / 3)
        summary["may_gin"] = min(summary["may_gin"], 1)


@jitable
def _fill_if_drawn(hand: Cards, card: Cards, limit: int, target: Row) -> None:
    """What the card would do for the opponent's hand."""
    sets = best_sets(hand)
    loose = loose_cards(hand, sets)
    still_loose = loose_cards(hand | card, best_sets(hand | card))
    after = least_after_discard(hand | card, still_loose)
    target["melds"] = count(still_loose) <= count(loose)
    target["gain"] = min(max(total(loose) - after, 0) / GAIN_SCALE, 1)
    target["knocks"] = after <= limit
    target["gins"] = after == 0
    target["extends"] = extensions(hand ^ sets ^ loose, sets) & card != 0


def defence_bands(options: Rows, hands: Ints) -> Ints:
    """What each hand would show against a knock with the option's melds."""
    bands = np.empty(len(options), np.int64)
    _fill_defence_bands(options, hands, bands)
    return bands


@kernel(OPTION, np.int64, np.int64)
def _fill_defence_bands(options: Rows, hands: Ints, bands: Ints) -> None:
    for index in range(len(options)):
        kept, sets = int(options[index]["kept"]), int(options[index]["sets"])
        bands[index] = DEFENCE_BAND[defence(int(hands[index]), kept, sets)]
