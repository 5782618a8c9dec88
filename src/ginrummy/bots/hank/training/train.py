"""The training loop: play a batch of hands, take gradient steps on recent samples, and repeat."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ginrummy.bots.hank import compiler
from ginrummy.bots.hank.model import belief_net, value_net
from ginrummy.bots.hank.model.arrays import Floats
from ginrummy.bots.hank.model.model import Model
from ginrummy.bots.hank.model.outcomes import HIGHEST_KNOCK, VOID, WIN_TYPES, WINS
from ginrummy.bots.hank.training.adam import Adam, initial_weights
from ginrummy.bots.hank.training.gradients import belief_gradient, value_gradient
from ginrummy.bots.hank.training.hand_batch import HandBatch
from ginrummy.bots.hank.training.replay_buffer import ReplayBuffer
from ginrummy.bots.hank.training.selfplay import (
    SIMPLE,
    BeliefSamples,
    Rival,
    ValueSamples,
    self_play,
)
from ginrummy.bots.hank.training.situations import Situations

HANDS_PER_ITERATION = 256
NEW_SITUATIONS_EVERY = 40  # iterations: new house rules, and up-to-date equity tables


class Schedule(NamedTuple):
    batch_size: int
    steps: int  # in each iteration
    learning_rate: float  # at first; it falls linearly to zero


class Recipe(NamedTuple):
    belief: Schedule
    value: Schedule
    rival: Rival


SHIPPED = Recipe(
    belief=Schedule(batch_size=48, steps=22, learning_rate=2.5e-3),
    value=Schedule(batch_size=512, steps=28, learning_rate=1e-3),
    rival=SIMPLE,
)


class Report(NamedTuple):
    hands: int
    belief_loss: float
    value_loss: float


def initial_model(seed: int) -> Model:
    rng = np.random.default_rng(seed)
    return Model(
        initial_weights(belief_net.SHAPES, 0.5, rng),
        initial_weights(value_net.SHAPES, 1, rng),
        np.full((HIGHEST_KNOCK + 1, len(WIN_TYPES)), 1 / len(WIN_TYPES)),
    )


def train(
    model: Model, seed: int, hands: int, done: int = 0, recipe: Recipe = SHIPPED
) -> Iterator[Report]:
    """Train the model in place, from `done` hands to `hands`, reporting after each iteration."""
    compiler.compile_now()
    rng = np.random.default_rng([seed, done, hands])
    belief_buffer, value_buffer = ReplayBuffer(BeliefSamples), ReplayBuffer(ValueSamples)
    belief_adam, value_adam = Adam(model.belief_weights), Adam(model.value_weights)
    for iteration, played in enumerate(range(done, hands, HANDS_PER_ITERATION)):
        if iteration % NEW_SITUATIONS_EVERY == 0:
            situations = Situations(model.win_type_probs, rng)
        batch = situations.deal(HANDS_PER_ITERATION, rng)
        belief_samples, value_samples = self_play(model, batch, rng, recipe.rival)
        belief_buffer.add(belief_samples)
        value_buffer.add(value_samples)
        _update_win_type_probs(model.win_type_probs, batch)

        remaining = 1 - played / hands
        belief_loss = value_loss = 0.0
        for _ in range(recipe.belief.steps):
            belief_samples = belief_buffer.sample(recipe.belief.batch_size, rng)
            loss, gradient = belief_gradient(model.belief_weights, belief_samples)
            belief_adam.step(gradient, remaining * recipe.belief.learning_rate)
            belief_loss += loss / recipe.belief.steps
        for _ in range(recipe.value.steps):
            value_samples = value_buffer.sample(recipe.value.batch_size, rng)
            loss, gradient = value_gradient(model.value_weights, value_samples)
            value_adam.step(gradient, remaining * recipe.value.learning_rate)
            value_loss += loss / recipe.value.steps
        yield Report(min(played + HANDS_PER_ITERATION, hands), belief_loss, value_loss)


def _update_win_type_probs(probs: Floats, batch: HandBatch) -> None:
    """Keep a moving average of how hands are won under each knock limit."""
    scored = batch.outcome != VOID
    win_types = (batch.outcome[scored] - WINS.start) % len(WIN_TYPES)
    limits = batch.seats["knock_limit"][scored, 0]
    np.add.at(probs, (limits, win_types), np.where(limits == HIGHEST_KNOCK, 1 / 20_000, 1 / 1000))
    probs /= probs.sum(axis=1, keepdims=True)
