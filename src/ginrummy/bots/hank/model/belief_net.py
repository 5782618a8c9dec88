"""The reader: a net that works out the other hand from the way it has been played.

Every card of the deck has a state. In each round a card hears from the cards above and below it in
its suit, from the others of its rank, and from the table as a whole. So the net can reason about
whole melds, and it cannot tell one suit from another.
"""

from typing import NamedTuple

import numpy as np

from ginrummy.bots.hank.model.arrays import Floats, Rows, Weights, numbers, relu, sigmoid, width
from ginrummy.bots.hank.model.belief_features import CARD_CLUES, GRID, TABLE_CLUES, gather_clues
from ginrummy.bots.hank.model.meld_masks import CARD_PLACES

CARD_STATE, TABLE_STATE, ROUNDS = 24, 48, 3
POOLING = 1 / 16  # keeps a sum over the deck near the size of one card's state
_AT_ONCE = 48  # positions whose states fit the processor's cache

# What it answers for each card. The last five suppose that the opponent does not hold the card.
CARD_ODDS = (
    "held",  # by the opponent
    "loose",  # held, and in no meld
    "coming",  # among the opponent's next three discards
    "melds",  # would go into a meld
    "gain",  # the deadwood it would save, as a share of GAIN_SCALE
    "opens",  # would bring the hand within the knock limit
    "gins",
    "extends",  # could be laid off on the opponent's melds
)
GAIN_SCALE = 30

# And for the hand as a whole: the odds of at most so much deadwood and so many loose cards, and
# the share of the stock that would let the opponent knock or go gin.
DEADWOOD_MARKS = (2, 4, 7, 10, 15, 22, 30, 42)
LOOSE_MARKS = (1, 2, 3, 4, 6)
HAND_ODDS = len(DEADWOOD_MARKS) + len(LOOSE_MARKS) + 2

READING = np.dtype(
    [*((name, np.float64, CARD_PLACES) for name in CARD_ODDS), ("hand", np.float64, HAND_ODDS)]
)

SHAPES = {
    "card": (width(CARD_CLUES), CARD_STATE),
    "rank_bias": (GRID[0], 1, CARD_STATE),
    "table": (width(TABLE_CLUES), TABLE_STATE),
    "table_bias": (TABLE_STATE,),
    **dict.fromkeys(("own", "below", "above", "mates"), (ROUNDS, CARD_STATE, CARD_STATE)),
    "told": (ROUNDS, TABLE_STATE, CARD_STATE),
    "told_bias": (ROUNDS, CARD_STATE),
    "pooled": (ROUNDS, CARD_STATE, TABLE_STATE),
    "kept": (ROUNDS, TABLE_STATE, TABLE_STATE),
    "kept_bias": (ROUNDS, TABLE_STATE),
    "card_answer": (CARD_STATE, len(CARD_ODDS)),
    "card_answer_bias": (len(CARD_ODDS),),
    "hand_answer": (TABLE_STATE, HAND_ODDS),
    "hand_answer_bias": (HAND_ODDS,),
}


class State(NamedTuple):
    cards: Floats  # by rank, suit and position
    ranks: Floats  # the same, summed over the suits
    table: Floats


class Reasoning(NamedTuple):
    """One pass through the net, with all that training needs in order to retrace it."""

    card_clues: Floats
    table_clues: Floats
    states: list[State]
    card_logits: Floats
    hand_logits: Floats


def reason(weights: Weights, positions: Rows) -> Reasoning:
    card_rows = np.zeros((*GRID, len(positions)), CARD_CLUES)
    table_rows = np.zeros(len(positions), TABLE_CLUES)
    gather_clues(positions, card_rows, table_rows)
    card_clues, table_clues = numbers(card_rows), numbers(table_rows)

    cards: Floats = card_clues @ weights["card"]
    cards += weights["rank_bias"][:, None]
    table = relu(table_clues @ weights["table"] + weights["table_bias"])
    states = [State(relu(cards), cards.sum(axis=1), table)]
    for number in range(ROUNDS):
        states.append(_confer(weights, number, states[-1]))
    cards, _, table = states[-1]
    card_logits = cards @ weights["card_answer"] + weights["card_answer_bias"]
    hand_logits = table @ weights["hand_answer"] + weights["hand_answer_bias"]
    return Reasoning(card_clues, table_clues, states, card_logits, hand_logits)


def _confer(weights: Weights, number: int, state: State) -> State:
    cards, ranks, table = state
    heard = cards @ weights["own"][number]
    heard[1:] += cards[:-1] @ weights["below"][number]
    heard[:-1] += cards[1:] @ weights["above"][number]
    shared = ranks @ weights["mates"][number]
    shared += table @ weights["told"][number] + weights["told_bias"][number]
    heard += shared[:, None]
    cards = np.add(relu(heard), cards, out=heard)
    ranks = cards.sum(axis=1)
    news = POOLING * ranks.sum(axis=0) @ weights["pooled"][number]
    news += table @ weights["kept"][number] + weights["kept_bias"][number]
    return State(cards, ranks, table + relu(news))


def read(weights: Weights, positions: Rows) -> Rows:
    """A READING of the other hand for each position, which is told where to find it."""
    positions["reading"] = np.arange(len(positions))
    readings = np.zeros(len(positions), READING)
    flat = readings.view(np.float64).reshape(len(positions), -1)
    by_card = flat[:, :-HAND_ODDS].reshape(len(positions), len(CARD_ODDS), GRID[1], -1)
    for start in range(0, len(positions), _AT_ONCE):
        some = slice(start, start + _AT_ONCE)
        reasoning = reason(weights, positions[some])
        by_card[some, :, :, : GRID[0]] = sigmoid(reasoning.card_logits).transpose(2, 3, 1, 0)
        readings["hand"][some] = sigmoid(reasoning.hand_logits)
    return readings
