"""The belief net: a message-passing network that infers the opponent's hand from the play so far.

Each card of the deck is a node, and a context vector stands for the whole position. In each round
a card's state is updated from the cards above and below it in its suit, the sum over its rank, and
the context. The edges follow runs and sets, and all four suits share the same weights.
"""

from typing import NamedTuple

import numpy as np

from ginrummy.bots.hank.model.arrays import Floats, Rows, Weights, as_floats, relu, sigmoid, width
from ginrummy.bots.hank.model.belief_features import (
    CARD_FEATURES,
    CONTEXT_FEATURES,
    GRID,
    fill_features,
)
from ginrummy.bots.hank.model.meld_masks import CARD_INDICES

CARD_WIDTH, CONTEXT_WIDTH, ROUNDS = 24, 48, 3
POOLING = 1 / 16  # keeps a sum over the deck near the size of one card's state
_CHUNK = 48  # positions whose states fit the processor's cache

# The outputs for each card. The last five suppose that the opponent does not hold the card.
CARD_OUTPUTS = (
    "held",  # by the opponent
    "loose",  # held, and in no meld
    "coming",  # among the opponent's next three discards
    "melds",  # would go into a meld
    "gain",  # the deadwood it would save, as a share of GAIN_SCALE
    "knocks",  # would bring the hand within the knock limit
    "gins",
    "extends",  # could be laid off on the opponent's melds
)
GAIN_SCALE = 30

# The outputs for the whole hand: the share of the stock that would let the opponent knock or go
# gin, and the probability of at most so much deadwood and so many loose cards.
DEADWOOD_MARKS = (2, 4, 7, 10, 15, 22, 30, 42)
LOOSE_MARKS = (1, 2, 3, 4, 6)
HAND_OUTPUTS = 2 + len(DEADWOOD_MARKS) + len(LOOSE_MARKS)

BELIEF = np.dtype(
    [
        *((name, np.float64, CARD_INDICES) for name in CARD_OUTPUTS),
        ("hand", np.float64, HAND_OUTPUTS),
    ]
)

SHAPES = {
    "card_input": (width(CARD_FEATURES), CARD_WIDTH),
    "rank_bias": (GRID[0], 1, CARD_WIDTH),
    "context_input": (width(CONTEXT_FEATURES), CONTEXT_WIDTH),
    "context_input_bias": (CONTEXT_WIDTH,),
    "from_self": (ROUNDS, CARD_WIDTH, CARD_WIDTH),
    "from_below": (ROUNDS, CARD_WIDTH, CARD_WIDTH),
    "from_above": (ROUNDS, CARD_WIDTH, CARD_WIDTH),
    "from_rank": (ROUNDS, CARD_WIDTH, CARD_WIDTH),
    "from_context": (ROUNDS, CONTEXT_WIDTH, CARD_WIDTH),
    "from_context_bias": (ROUNDS, CARD_WIDTH),
    "context_from_cards": (ROUNDS, CARD_WIDTH, CONTEXT_WIDTH),
    "context_from_self": (ROUNDS, CONTEXT_WIDTH, CONTEXT_WIDTH),
    "context_from_self_bias": (ROUNDS, CONTEXT_WIDTH),
    "card_head": (CARD_WIDTH, len(CARD_OUTPUTS)),
    "card_head_bias": (len(CARD_OUTPUTS),),
    "hand_head": (CONTEXT_WIDTH, HAND_OUTPUTS),
    "hand_head_bias": (HAND_OUTPUTS,),
}


class State(NamedTuple):
    cards: Floats  # by rank, suit and position
    ranks: Floats  # the same, summed over the suits
    context: Floats


class Activations(NamedTuple):
    """One forward pass, with all that backpropagation needs."""

    card_features: Floats
    context_features: Floats
    states: list[State]
    card_logits: Floats
    hand_logits: Floats


def forward(weights: Weights, positions: Rows) -> Activations:
    card_rows = np.zeros((*GRID, len(positions)), CARD_FEATURES)
    context_rows = np.zeros(len(positions), CONTEXT_FEATURES)
    fill_features(positions, card_rows, context_rows)
    card_features, context_features = as_floats(card_rows), as_floats(context_rows)

    cards: Floats = card_features @ weights["card_input"]
    cards += weights["rank_bias"][:, None]
    context = relu(context_features @ weights["context_input"] + weights["context_input_bias"])
    states = [State(relu(cards), cards.sum(axis=1), context)]
    for round_ in range(ROUNDS):
        states.append(_pass_messages(weights, round_, states[-1]))
    cards, _, context = states[-1]
    card_logits = cards @ weights["card_head"] + weights["card_head_bias"]
    hand_logits = context @ weights["hand_head"] + weights["hand_head_bias"]
    return Activations(card_features, context_features, states, card_logits, hand_logits)


def _pass_messages(weights: Weights, round_: int, state: State) -> State:
    """A residual update of the cards, and then of the context."""
    cards, ranks, context = state
    card_update = cards @ weights["from_self"][round_]
    card_update[1:] += cards[:-1] @ weights["from_below"][round_]
    card_update[:-1] += cards[1:] @ weights["from_above"][round_]
    shared = ranks @ weights["from_rank"][round_]
    shared += context @ weights["from_context"][round_] + weights["from_context_bias"][round_]
    card_update += shared[:, None]
    cards = np.add(relu(card_update), cards, out=card_update)
    ranks = cards.sum(axis=1)
    context_update = POOLING * ranks.sum(axis=0) @ weights["context_from_cards"][round_]
    context_update += (
        context @ weights["context_from_self"][round_] + weights["context_from_self_bias"][round_]
    )
    return State(cards, ranks, context + relu(context_update))


def beliefs(weights: Weights, positions: Rows) -> Rows:
    """A BELIEF for each position. Sets each position's "belief" to the index of its own."""
    positions["belief"] = np.arange(len(positions))
    rows = np.zeros(len(positions), BELIEF)
    flat = rows.view(np.float64).reshape(len(positions), -1)
    by_card = flat[:, :-HAND_OUTPUTS].reshape(len(positions), len(CARD_OUTPUTS), GRID[1], -1)
    for start in range(0, len(positions), _CHUNK):
        chunk = slice(start, start + _CHUNK)
        activations = forward(weights, positions[chunk])
        by_card[chunk, :, :, : GRID[0]] = sigmoid(activations.card_logits).transpose(2, 3, 1, 0)
        rows["hand"][chunk] = sigmoid(activations.hand_logits)
    return rows
