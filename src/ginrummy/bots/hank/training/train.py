"""A whole course of training: play a wave of hands, study the latest waves, and repeat."""

from collections.abc import Iterator
from typing import Any, Generic, NamedTuple, TypeVar

import numpy as np
from numpy.random import Generator

from ginrummy.bots.hank.model import belief_net, kernels, value_net
from ginrummy.bots.hank.model.arrays import Floats
from ginrummy.bots.hank.model.model import Brain
from ginrummy.bots.hank.model.outcomes import HIGHEST_KNOCK, VOID, WAYS, WINS
from ginrummy.bots.hank.training.adam import Adam, fresh_weights
from ginrummy.bots.hank.training.gradients import judge_gradient, reader_gradient
from ginrummy.bots.hank.training.hand_batch import Tables
from ginrummy.bots.hank.training.selfplay import JudgeLessons, ReaderLessons, practise
from ginrummy.bots.hank.training.situations import Situations

WAVE = 256  # hands
TERM = 40  # waves, after which the equity tables and the house rules are drawn up anew
REMEMBERED = 300_000  # lessons for each net

Lessons = TypeVar("Lessons", ReaderLessons, JudgeLessons)


class Diet(NamedTuple):
    batch: int
    batches: int  # after each wave
    rate: float  # at first; it falls to nothing by the end


READER_DIET = Diet(batch=48, batches=22, rate=2.5e-3)
JUDGE_DIET = Diet(batch=512, batches=28, rate=1e-3)


class Report(NamedTuple):
    hands: int
    reader_loss: float
    judge_loss: float


class Notebook(Generic[Lessons]):
    """The latest lessons, to be studied in random order."""

    def __init__(self, kind: type[Lessons]) -> None:
        self._kind: type[Lessons] = kind
        self._columns: list[Any] = []
        self._written = 0

    def add(self, lessons: Lessons) -> None:
        self._columns = self._columns or list(map(_room_for, lessons))
        places = (self._written + np.arange(len(lessons[0]))) % REMEMBERED
        for column, new in zip(self._columns, lessons, strict=True):
            column[places] = new
        self._written += len(places)

    def sample(self, size: int, rng: Generator) -> Lessons:
        # Play changes fast at first, so only the later part of a short past is worth studying.
        reach = min(REMEMBERED, max(self._written // 4, min(self._written, 20 * size)))
        places = (self._written - 1 - rng.integers(reach, size=size)) % REMEMBERED
        return self._kind(*(column.take(places, axis=0) for column in self._columns))


def _room_for(column: Any) -> Any:
    return np.empty((REMEMBERED, *column.shape[1:]), column.dtype)


def newborn(seed: int) -> Brain:
    rng = np.random.default_rng(seed)
    habits = np.full((HIGHEST_KNOCK + 1, len(WAYS)), 1 / len(WAYS))
    return Brain(
        fresh_weights(belief_net.SHAPES, 0.5, rng), fresh_weights(value_net.SHAPES, 1, rng), habits
    )


def train(brain: Brain, seed: int, hands: int, done: int = 0) -> Iterator[Report]:
    """Improve the brain in place, from `done` hands to `hands`, with a report after each wave."""
    kernels.compile_now()
    rng = np.random.default_rng([seed, done, hands])
    reader_notes, judge_notes = Notebook(ReaderLessons), Notebook(JudgeLessons)
    reader_adam, judge_adam = Adam(brain.reader), Adam(brain.judge)
    for wave, played in enumerate(range(done, hands, WAVE)):
        if wave % TERM == 0:
            situations = Situations(brain.habits, rng)
        tables = situations.deal(WAVE, rng)
        reader_lessons, judge_lessons = practise(brain, tables, rng)
        reader_notes.add(reader_lessons)
        judge_notes.add(judge_lessons)
        _note_habits(brain.habits, tables)

        pace = 1 - played / hands
        reader_loss = judge_loss = 0.0
        for _ in range(READER_DIET.batches):
            loss, slope = reader_gradient(brain.reader, reader_notes.sample(READER_DIET.batch, rng))
            reader_adam.step(slope, pace * READER_DIET.rate)
            reader_loss += loss / READER_DIET.batches
        for _ in range(JUDGE_DIET.batches):
            loss, slope = judge_gradient(brain.judge, judge_notes.sample(JUDGE_DIET.batch, rng))
            judge_adam.step(slope, pace * JUDGE_DIET.rate)
            judge_loss += loss / JUDGE_DIET.batches
        yield Report(min(played + WAVE, hands), reader_loss, judge_loss)


def _note_habits(habits: Floats, tables: Tables) -> None:
    """Keep a running mean of how hands are won under each knock limit."""
    scored = tables.outcome != VOID
    ways = (tables.outcome[scored] - WINS.start) % len(WAYS)
    limits = tables.seats["knock_limit"][scored, 0]
    np.add.at(habits, (limits, ways), np.where(limits == HIGHEST_KNOCK, 1 / 20_000, 1 / 1000))
    habits /= habits.sum(axis=1, keepdims=True)
