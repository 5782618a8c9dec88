"""Each net's loss on a minibatch, and its gradient by backpropagation."""

import numpy as np

from ginrummy.bots.hank.model import belief_net, value_net
from ginrummy.bots.hank.model.arrays import Floats, Weights, sigmoid
from ginrummy.bots.hank.model.belief_net import POOLING, ROUNDS, State
from ginrummy.bots.hank.training.selfplay import BeliefSamples, ValueSamples
from ginrummy.bots.hank.training.targets import belief_targets

# Moves are chosen by utility alone, so its squared error counts beside the two cross-entropies.
UTILITY_WEIGHT, DEFENCE_WEIGHT = 6.0, 0.3


def _flat(values: Floats) -> Floats:
    return values.reshape(-1, values.shape[-1])


def _outer(inputs: Floats, errors: Floats) -> Floats:
    """The gradient of a matrix, given what went into it and the error in what came out."""
    return _flat(inputs).T @ _flat(errors)


def _summed(errors: Floats) -> Floats:
    flat = _flat(errors)
    return np.ones(len(flat), flat.dtype) @ flat


def _back(errors: Floats, matrix: Floats) -> Floats:
    return errors @ np.ascontiguousarray(matrix.T)


def value_gradient(weights: Weights, samples: ValueSamples) -> tuple[float, Weights]:
    size = len(samples.features)
    hidden1, hidden2 = value_net.forward(weights, samples.features)
    outcomes, defences = value_net.outcomes(weights, hidden2), value_net.defences(weights, hidden2)
    known = ~np.isnan(samples.outcomes[:, :1])
    target = np.where(known, samples.outcomes, outcomes)
    utility = np.einsum("ij,ij->i", outcomes, samples.utility)[:, None]
    utility_error = utility - np.einsum("ij,ij->i", target, samples.utility)[:, None]
    shown = np.arange(size), samples.defences
    loss = UTILITY_WEIGHT / 2 * np.sum(utility_error**2) - np.sum(known * target * np.log(outcomes))
    loss -= DEFENCE_WEIGHT * np.log(defences[shown]).sum()

    outcome_error = (
        outcomes - target + UTILITY_WEIGHT * utility_error * outcomes * (samples.utility - utility)
    )
    defences[shown] -= 1
    defence_error = DEFENCE_WEIGHT * defences
    hidden2_error = _back(outcome_error, weights["outcome_head"])
    hidden2_error += _back(defence_error, weights["defence_head"])
    hidden2_error *= hidden2 > 0
    hidden1_error = _back(hidden2_error, weights["hidden2"])
    hidden1_error *= hidden1 > 0

    gradient: Weights = {}
    for name, inputs, error in (
        ("outcome_head", hidden2, outcome_error),
        ("defence_head", hidden2, defence_error),
        ("hidden2", hidden1, hidden2_error),
        ("hidden1", samples.features, hidden1_error),
    ):
        gradient[name] = _outer(inputs, error) / size
        gradient[f"{name}_bias"] = _summed(error) / size
    return float(loss) / size, gradient


def belief_gradient(weights: Weights, samples: BeliefSamples) -> tuple[float, Weights]:
    size = len(samples.positions)
    activations, targets = belief_net.forward(weights, samples.positions), belief_targets(*samples)
    card_probs, hand_probs = sigmoid(activations.card_logits), sigmoid(activations.hand_logits)
    loss = _binary_cross_entropy(card_probs, targets.cards, targets.mask)
    loss += _binary_cross_entropy(hand_probs, targets.hand, 1)
    card_error = (card_probs - targets.cards) * targets.mask / size
    hand_error = (hand_probs - targets.hand) / size

    states = activations.states
    gradient = {name: np.empty_like(values) for name, values in weights.items()}
    gradient["card_head"] = _outer(states[-1].cards, card_error)
    gradient["card_head_bias"] = _summed(card_error)
    gradient["hand_head"] = _outer(states[-1].context, hand_error)
    gradient["hand_head_bias"] = _summed(hand_error)
    cards = _back(card_error, weights["card_head"])
    context = _back(hand_error, weights["hand_head"])
    for round_ in reversed(range(ROUNDS)):
        _backpropagate_round(
            weights, round_, states[round_], states[round_ + 1], cards, context, gradient
        )
    cards *= states[0].cards > 0
    context *= states[0].context > 0
    gradient["card_input"] = _outer(activations.card_features, cards)
    gradient["rank_bias"] = cards.sum(axis=1).sum(axis=1, keepdims=True)
    gradient["context_input"] = _outer(activations.context_features, context)
    gradient["context_input_bias"] = _summed(context)
    return loss / size, gradient


def _binary_cross_entropy(probs: Floats, targets: Floats, mask: Floats | int) -> float:
    probs = np.clip(probs, 1e-6, 1 - 1e-6)
    return -float(np.sum(mask * (targets * np.log(probs) + (1 - targets) * np.log(1 - probs))))


def _backpropagate_round(
    weights: Weights,
    round_: int,
    before: State,
    after: State,
    cards: Floats,
    context: Floats,
    gradient: Weights,
) -> None:
    """Backpropagate the errors in `cards` and `context` through one round, in place."""
    context_error = context * (after.context > before.context)
    gradient["context_from_cards"][round_] = _outer(
        POOLING * after.ranks.sum(axis=0), context_error
    )
    gradient["context_from_self"][round_] = _outer(before.context, context_error)
    gradient["context_from_self_bias"][round_] = _summed(context_error)
    context += _back(context_error, weights["context_from_self"][round_])
    cards += POOLING * _back(context_error, weights["context_from_cards"][round_])

    update_error = cards * (after.cards > before.cards)
    shared = update_error.sum(axis=1)
    broadcast = shared.sum(axis=0)
    gradient["from_self"][round_] = _outer(before.cards, update_error)
    gradient["from_below"][round_] = _outer(before.cards[:-1], update_error[1:])
    gradient["from_above"][round_] = _outer(before.cards[1:], update_error[:-1])
    gradient["from_rank"][round_] = _outer(before.ranks, shared)
    gradient["from_context"][round_] = _outer(before.context, broadcast)
    gradient["from_context_bias"][round_] = _summed(broadcast)
    context += _back(broadcast, weights["from_context"][round_])
    cards += _back(update_error, weights["from_self"][round_])
    cards[:-1] += _back(update_error[1:], weights["from_below"][round_])
    cards[1:] += _back(update_error[:-1], weights["from_above"][round_])
    cards += _back(shared, weights["from_rank"][round_])[:, None]
