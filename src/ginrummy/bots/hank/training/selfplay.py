"""Self-play: play a batch of hands to the end, and turn them into training samples."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from ginrummy.bots.hank.model.arrays import Floats, Ints, Rows
from ginrummy.bots.hank.model.belief_net import BELIEF
from ginrummy.bots.hank.model.meld_masks import melding
from ginrummy.bots.hank.model.model import Model, Prediction
from ginrummy.bots.hank.model.options import best_of, options_in
from ginrummy.bots.hank.model.outcomes import CERTAIN, MIRRORED
from ginrummy.bots.hank.model.position import DRAW, TAKE
from ginrummy.bots.hank.training.control_variate import draw_luck, outcome_shift
from ginrummy.bots.hank.training.hand_batch import HandBatch
from ginrummy.bots.hank.training.targets import defence_bands

TD_LAMBDA = 0.7
UNPRUNED_SHARE = 0.2  # of decisions at which even the unlikely options are evaluated
NOBODY = -1

# Exploration, in units of utility: a little noise on every option, and more on all the knocks and
# on all the takes of a position.
NOISE, KNOCK_NOISE, TAKE_NOISE = 0.005, 0.04, 0.015
RANDOM_MOVE_SHARE = 0.005  # since reviews must evaluate bad moves too


class BeliefSamples(NamedTuple):
    positions: Rows
    hands: Ints  # the opponent's
    coming: Ints  # the opponent's next three discards


class ValueSamples(NamedTuple):
    features: Floats
    utility: Floats  # of each outcome
    outcomes: Floats  # the target, or NaN where the hand ends at once
    defences: Ints


class _Decisions(NamedTuple):
    """One decision in each of some hands of the batch."""

    deals: Ints  # indices into the batch
    seats: Ints
    positions: Rows
    hands: Ints  # the opponent's
    options: Rows
    features: Floats
    expected: Floats  # the outcomes predicted after the option played
    best: Floats  # and after the best one
    luck: Rows


class Rival(NamedTuple):
    """A player who does not learn, and takes one seat in a share of the hands."""

    choose: Callable[[Rows, Generator], Rows]  # an option for each position
    share: float


def _simple_options(positions: Rows, rng: Generator) -> Rows:
    options = options_in(positions, prune=True)
    fits = melding(positions["cards"]) >> positions["top"] & 1  # type: ignore[arg-type]
    priorities = rng.random(len(options)) / 2 + options["knocks"] / 2 - options["deadwood"]
    priorities += np.where(options["move"] == TAKE, 2000 * fits[options["position"]] - 1000, 0)
    return options.take(best_of(options, priorities))


SIMPLE = Rival(_simple_options, share=0.12)  # so that the nets see another style of play


def self_play(
    model: Model, batch: HandBatch, rng: Generator, rival: Rival = SIMPLE
) -> tuple[BeliefSamples, ValueSamples]:
    size = len(batch.turn)
    rival_seat = np.where(rng.random(size) < rival.share, rng.integers(2, size=size), NOBODY)
    beliefs, steps = np.zeros(size, BELIEF), []
    while len(playing := batch.playing()):
        by_rival = batch.turn[playing] == rival_seat[playing]
        if by_rival.any():
            deals = playing[by_rival]
            batch.play(deals, rival.choose(batch.positions(deals), rng))
        if not by_rival.all():
            steps.append(_decide(model, batch, playing[~by_rival], beliefs, rng))
    return _belief_samples(steps, batch), _value_samples(steps, batch)


def _decide(
    model: Model, batch: HandBatch, deals: Ints, beliefs: Rows, rng: Generator
) -> _Decisions:
    positions = batch.positions(deals)
    # The belief net is the slowest step, and one card from the stock changes its output little.
    outdated = ~batch.just_drew[deals]
    if outdated.any():
        beliefs[deals[outdated]] = model.beliefs(positions[outdated])
    positions["belief"] = deals
    options = options_in(positions, prune=rng.random() > UNPRUNED_SHARE)
    prediction = model.predict(positions, beliefs, options)
    chosen = _explore(prediction, len(deals), rng)
    played, hands = prediction.options[chosen], batch.hidden_hands(deals)
    decisions = _Decisions(
        deals=deals,
        seats=batch.turn[deals],
        positions=positions,
        hands=hands,
        options=played,
        features=prediction.features[chosen],
        expected=prediction.outcomes[chosen],
        best=prediction.outcomes[best_of(prediction.options, prediction.utility)],
        luck=draw_luck(positions, hands, batch.decks[deals], played["move"] == DRAW),
    )
    batch.play(deals, played)
    return decisions


def _explore(prediction: Prediction, positions: int, rng: Generator) -> Ints:
    options = prediction.options
    parents = options["position"]
    noise = np.where(rng.random(positions) < RANDOM_MOVE_SHARE, 10, NOISE)
    priorities = prediction.utility + noise[parents] * rng.standard_normal(len(options))
    priorities += options["knocks"] * rng.normal(0, KNOCK_NOISE, positions)[parents]
    priorities += (options["move"] == TAKE) * rng.normal(0, TAKE_NOISE, positions)[parents]
    priorities += 100 * (options["knocks"] & (options["deadwood"] == 0))
    return best_of(options, priorities)


def _belief_samples(steps: list[_Decisions], batch: HandBatch) -> BeliefSamples:
    coming = []
    for step in steps:
        thrown_at = batch.seats["thrown_at"][step.deals, step.seats]
        turns_ahead = thrown_at - step.positions["their_turns"][:, None]
        soon = (turns_ahead > 0) & (turns_ahead <= 3)
        coming.append(np.packbits(soon, axis=1, bitorder="little").view("<i8")[:, 0])
    positions = np.concatenate([step.positions for step in steps])
    hands = np.concatenate([step.hands for step in steps])
    return BeliefSamples(positions, hands, np.concatenate(coming))


def _value_samples(steps: list[_Decisions], batch: HandBatch) -> ValueSamples:
    """TD(λ) on the distribution of outcomes, from the last decision back to the first."""
    returns = CERTAIN[np.stack([batch.outcome, MIRRORED[batch.outcome]], axis=1)]
    from_their_draw = np.zeros_like(returns)
    samples = []
    for step in reversed(steps):
        own, outcomes = (step.deals, step.seats), step.luck["outcomes"]
        luck = outcome_shift(outcomes + from_their_draw[own], step.luck["new_meld"], step.expected)
        from_their_draw[own] = 0
        from_their_draw[step.deals, 1 - step.seats] += outcomes[:, MIRRORED]
        target = returns[own] - luck
        # Only the TD error is passed back, so an exploring move is not held against earlier ones.
        returns[own] = step.best + TD_LAMBDA * (target - step.expected)
        # A take is learned from the discard that follows it, and a showdown from the defence.
        plays_on = ~(step.options["knocks"] | step.options["voids"])
        target[~plays_on] = np.nan
        included = step.options["move"] != TAKE
        defences = defence_bands(step.options, step.hands)
        columns = step.features, step.positions["utility"], target, defences
        samples.append([column[included] for column in columns])
    return ValueSamples(*map(np.concatenate, zip(*samples, strict=True)))
