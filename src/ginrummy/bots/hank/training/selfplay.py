"""Play a wave of hands to the end, and turn what happened into lessons."""

from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from ginrummy.bots.hank.model.arrays import Floats, Ints, Rows
from ginrummy.bots.hank.model.belief_net import READING
from ginrummy.bots.hank.model.meld_masks import melding
from ginrummy.bots.hank.model.model import Brain, Forecast
from ginrummy.bots.hank.model.options import best_of, options_in
from ginrummy.bots.hank.model.outcomes import CERTAIN, MIRRORED
from ginrummy.bots.hank.model.position import DRAW, TAKE
from ginrummy.bots.hank.training.control_variate import fortunes_of, windfall
from ginrummy.bots.hank.training.hand_batch import Tables
from ginrummy.bots.hank.training.targets import defence_bands

SPARRING = 0.12  # the share of hands against `simple`, so that he knows more styles than his own
TRACE = 0.7  # the λ of TD(λ)
THOROUGH = 0.2  # the share of decisions at which he weighs even the unlikely options
NOBODY = -1

# Exploration, in units of worth: a little noise on every option, a whim for or against knocking
# and taking, and now and then any move at all, since reviews must put a price on those too.
NOISE, KNOCK_WHIM, TAKE_WHIM, ANYTHING = 0.005, 0.04, 0.015, 0.005


class ReaderLessons(NamedTuple):
    positions: Rows
    hands: Ints
    coming: Ints


class JudgeLessons(NamedTuple):
    prospects: Floats
    worth: Floats
    outcomes: Floats
    defences: Ints


class _Decisions(NamedTuple):
    """One decision of Hank's at each of some tables."""

    tables: Ints
    seats: Ints
    positions: Rows
    hands: Ints  # the opponent's
    options: Rows
    prospects: Floats
    expected: Floats  # the outcomes foreseen after the option played
    best: Floats  # and after the best one
    fortunes: Rows


def practise(brain: Brain, tables: Tables, rng: Generator) -> tuple[ReaderLessons, JudgeLessons]:
    size = len(tables.turn)
    sparring = np.where(rng.random(size) < SPARRING, rng.integers(2, size=size), NOBODY)
    readings, steps = np.zeros(size, READING), []
    while len(playing := tables.playing()):
        plain = tables.turn[playing] == sparring[playing]
        if plain.any():
            tables.play(playing[plain], _plain_options(tables.positions(playing[plain]), rng))
        if not plain.all():
            steps.append(_decide(brain, tables, playing[~plain], readings, rng))
    return _reader_lessons(steps, tables), _judge_lessons(steps, tables)


def _plain_options(positions: Rows, rng: Generator) -> Rows:
    options = options_in(positions, brief=True)
    fits = melding(positions["cards"]) >> positions["top"] & 1  # type: ignore[arg-type]
    merits = rng.random(len(options)) / 2 + options["knocks"] / 2 - options["deadwood"]
    merits += np.where(options["move"] == TAKE, 2000 * fits[options["position"]] - 1000, 0)
    return options.take(best_of(options, merits))


def _decide(
    brain: Brain, tables: Tables, which: Ints, readings: Rows, rng: Generator
) -> _Decisions:
    positions = tables.positions(which)
    # Reading is the dearest step, and one card from the stock changes it little.
    outdated = ~tables.just_drew[which]
    if outdated.any():
        readings[which[outdated]] = brain.read(positions[outdated])
    positions["reading"] = which
    options = options_in(positions, brief=rng.random() > THOROUGH)
    forecast = brain.forecast(positions, readings, options)
    chosen = _explore(forecast, len(which), rng)
    played, hands = forecast.options[chosen], tables.hidden_hands(which)
    decisions = _Decisions(
        tables=which,
        seats=tables.turn[which],
        positions=positions,
        hands=hands,
        options=played,
        prospects=forecast.prospects[chosen],
        expected=forecast.outcomes[chosen],
        best=forecast.outcomes[best_of(forecast.options, forecast.worth)],
        fortunes=fortunes_of(positions, hands, tables.decks[which], played["move"] == DRAW),
    )
    tables.play(which, played)
    return decisions


def _explore(forecast: Forecast, positions: int, rng: Generator) -> Ints:
    options = forecast.options
    owners = options["position"]
    noise = np.where(rng.random(positions) < ANYTHING, 10, NOISE)
    merits = forecast.worth + noise[owners] * rng.standard_normal(len(options))
    merits += options["knocks"] * rng.normal(0, KNOCK_WHIM, positions)[owners]
    merits += (options["move"] == TAKE) * rng.normal(0, TAKE_WHIM, positions)[owners]
    merits += 100 * (options["knocks"] & (options["deadwood"] == 0))
    return best_of(options, merits)


def _reader_lessons(steps: list[_Decisions], tables: Tables) -> ReaderLessons:
    coming = []
    for step in steps:
        thrown_at = tables.seats["thrown_at"][step.tables, step.seats]
        turns_ahead = thrown_at - step.positions["clock"][:, None]
        soon = (turns_ahead > 0) & (turns_ahead <= 3)
        coming.append(np.packbits(soon, axis=1, bitorder="little").view("<i8")[:, 0])
    positions = np.concatenate([step.positions for step in steps])
    hands = np.concatenate([step.hands for step in steps])
    return ReaderLessons(positions, hands, np.concatenate(coming))


def _judge_lessons(steps: list[_Decisions], tables: Tables) -> JudgeLessons:
    """TD(λ) on the odds of the outcomes, from the last decision back to the first."""
    ahead = CERTAIN[np.stack([tables.outcome, MIRRORED[tables.outcome]], axis=1)]
    from_their_draw = np.zeros_like(ahead)
    lessons = []
    for step in reversed(steps):
        own, endings = (step.tables, step.seats), step.fortunes["endings"]
        luck = windfall(endings + from_their_draw[own], step.fortunes["new_meld"], step.expected)
        from_their_draw[own] = 0
        from_their_draw[step.tables, 1 - step.seats] += endings[:, MIRRORED]
        target = ahead[own] - luck
        # Only the surprise is passed back, so an exploring move is not held against earlier ones.
        ahead[own] = step.best + TRACE * (target - step.expected)
        # A take is learned from the discard that follows it, and a showdown from the defence.
        plays_on = ~(step.options["knocks"] | step.options["voids"])
        target[~plays_on] = np.nan
        taught = step.options["move"] != TAKE
        defences = defence_bands(step.options, step.hands)
        columns = step.prospects, step.positions["worth"], target, defences
        lessons.append([column[taught] for column in columns])
    return JudgeLessons(*map(np.concatenate, zip(*lessons, strict=True)))
