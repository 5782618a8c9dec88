"""Each net's loss on some lessons, and its gradient, by the chain rule written out."""

import numpy as np

from ginrummy.bots.hank.model import belief_net, value_net
from ginrummy.bots.hank.model.arrays import Floats, Weights, sigmoid
from ginrummy.bots.hank.model.belief_net import POOLING, ROUNDS, State
from ginrummy.bots.hank.training.selfplay import JudgeLessons, ReaderLessons
from ginrummy.bots.hank.training.targets import truth_of

# Moves are chosen by worth alone, so its squared error counts beside the two cross-entropies.
WORTH_WEIGHT, DEFENCE_WEIGHT = 6.0, 0.3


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


def judge_gradient(weights: Weights, lessons: JudgeLessons) -> tuple[float, Weights]:
    size = len(lessons.prospects)
    wide, narrow = value_net.consider(weights, lessons.prospects)
    outcomes, defences = value_net.outcomes(weights, narrow), value_net.defences(weights, narrow)
    known = ~np.isnan(lessons.outcomes[:, :1])
    target = np.where(known, lessons.outcomes, outcomes)
    worth = np.einsum("ij,ij->i", outcomes, lessons.worth)[:, None]
    miss = worth - np.einsum("ij,ij->i", target, lessons.worth)[:, None]
    shown = np.arange(size), lessons.defences
    loss = WORTH_WEIGHT / 2 * np.sum(miss**2) - np.sum(known * target * np.log(outcomes))
    loss -= DEFENCE_WEIGHT * np.log(defences[shown]).sum()

    outcome_error = outcomes - target + WORTH_WEIGHT * miss * outcomes * (lessons.worth - worth)
    defences[shown] -= 1
    defence_error = DEFENCE_WEIGHT * defences
    narrow_error = _back(outcome_error, weights["outcome_answer"])
    narrow_error += _back(defence_error, weights["defence_answer"])
    narrow_error *= narrow > 0
    wide_error = _back(narrow_error, weights["narrow"])
    wide_error *= wide > 0

    gradient: Weights = {}
    for name, inputs, error in (
        ("outcome_answer", narrow, outcome_error),
        ("defence_answer", narrow, defence_error),
        ("narrow", wide, narrow_error),
        ("wide", lessons.prospects, wide_error),
    ):
        gradient[name] = _outer(inputs, error) / size
        gradient[f"{name}_bias"] = _summed(error) / size
    return float(loss) / size, gradient


def reader_gradient(weights: Weights, lessons: ReaderLessons) -> tuple[float, Weights]:
    size = len(lessons.positions)
    reasoning, truth = belief_net.reason(weights, lessons.positions), truth_of(*lessons)
    card_odds, hand_odds = sigmoid(reasoning.card_logits), sigmoid(reasoning.hand_logits)
    loss = _surprise(card_odds, truth.cards, truth.asked) + _surprise(hand_odds, truth.hand, 1)
    card_error = (card_odds - truth.cards) * truth.asked / size
    hand_error = (hand_odds - truth.hand) / size

    states = reasoning.states
    gradient = {name: np.empty_like(values) for name, values in weights.items()}
    gradient["card_answer"] = _outer(states[-1].cards, card_error)
    gradient["card_answer_bias"] = _summed(card_error)
    gradient["hand_answer"] = _outer(states[-1].table, hand_error)
    gradient["hand_answer_bias"] = _summed(hand_error)
    cards = _back(card_error, weights["card_answer"])
    table = _back(hand_error, weights["hand_answer"])
    for number in reversed(range(ROUNDS)):
        _retrace(weights, number, states[number], states[number + 1], cards, table, gradient)
    cards *= states[0].cards > 0
    table *= states[0].table > 0
    gradient["card"] = _outer(reasoning.card_clues, cards)
    gradient["rank_bias"] = cards.sum(axis=1).sum(axis=1, keepdims=True)
    gradient["table"] = _outer(reasoning.table_clues, table)
    gradient["table_bias"] = _summed(table)
    return loss / size, gradient


def _surprise(odds: Floats, truth: Floats, asked: Floats | int) -> float:
    odds = np.clip(odds, 1e-6, 1 - 1e-6)
    return -float(np.sum(asked * (truth * np.log(odds) + (1 - truth) * np.log(1 - odds))))


def _retrace(
    weights: Weights,
    number: int,
    before: State,
    after: State,
    cards: Floats,
    table: Floats,
    gradient: Weights,
) -> None:
    """Carry the errors in `cards` and `table` back through one round, in place."""
    news = table * (after.table > before.table)
    gradient["pooled"][number] = _outer(POOLING * after.ranks.sum(axis=0), news)
    gradient["kept"][number] = _outer(before.table, news)
    gradient["kept_bias"][number] = _summed(news)
    table += _back(news, weights["kept"][number])
    cards += POOLING * _back(news, weights["pooled"][number])

    heard = cards * (after.cards > before.cards)
    shared = heard.sum(axis=1)
    told = shared.sum(axis=0)
    gradient["own"][number] = _outer(before.cards, heard)
    gradient["below"][number] = _outer(before.cards[:-1], heard[1:])
    gradient["above"][number] = _outer(before.cards[1:], heard[:-1])
    gradient["mates"][number] = _outer(before.ranks, shared)
    gradient["told"][number] = _outer(before.table, told)
    gradient["told_bias"][number] = _summed(told)
    table += _back(told, weights["told"][number])
    cards += _back(heard, weights["own"][number])
    cards[:-1] += _back(heard[1:], weights["below"][number])
    cards[1:] += _back(heard[:-1], weights["above"][number])
    cards += _back(shared, weights["mates"][number])[:, None]
