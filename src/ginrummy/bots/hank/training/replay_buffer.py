"""A ring buffer of the latest training samples, from which minibatches are drawn at random."""

from typing import Any, Generic, TypeVar

import numpy as np
from numpy.random import Generator

from ginrummy.bots.hank.training.selfplay import BeliefSamples, ValueSamples

CAPACITY = 300_000

Samples = TypeVar("Samples", BeliefSamples, ValueSamples)


class ReplayBuffer(Generic[Samples]):
    def __init__(self, samples_type: type[Samples]) -> None:
        self._samples_type: type[Samples] = samples_type
        self._columns: list[Any] = []
        self._written = 0

    def add(self, samples: Samples) -> None:
        self._columns = self._columns or list(map(_allocate, samples))
        indices = (self._written + np.arange(len(samples[0]))) % CAPACITY
        for column, new in zip(self._columns, samples, strict=True):
            column[indices] = new
        self._written += len(indices)

    def sample(self, size: int, rng: Generator) -> Samples:
        # Play changes fast early in training, so draw from about the latest quarter of the samples.
        window = min(CAPACITY, max(self._written // 4, min(self._written, 20 * size)))
        indices = (self._written - 1 - rng.integers(window, size=size)) % CAPACITY
        return self._samples_type(*(column.take(indices, axis=0) for column in self._columns))


def _allocate(column: Any) -> Any:
    return np.empty((CAPACITY, *column.shape[1:]), column.dtype)
