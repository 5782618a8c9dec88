"""Fresh weights, and the Adam optimiser (Kingma and Ba, 2015) to improve them."""

import numpy as np
from numpy.random import Generator

from ginrummy.bots.hank.model.arrays import Weights

MOMENTUM, SMOOTHING, EPSILON, DECAY = 0.9, 0.995, 1e-8, 0.01


def fresh_weights(shapes: dict[str, tuple[int, ...]], gain: float, rng: Generator) -> Weights:
    weights: Weights = {}
    for name, shape in shapes.items():
        if name.endswith("bias"):
            weights[name] = np.zeros(shape, np.float32)
        else:
            spread = (0.1 if name.endswith("answer") else gain) / np.sqrt(shape[-2])
            weights[name] = rng.normal(0, spread, shape).astype(np.float32)
    return weights


class Adam:
    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self._means = {name: np.zeros_like(values) for name, values in weights.items()}
        self._squares = {name: np.zeros_like(values) for name, values in weights.items()}
        self._steps = 0

    def step(self, gradient: Weights, rate: float) -> None:
        self._steps += 1
        unbiased = (1 - SMOOTHING**self._steps) ** 0.5 / (1 - MOMENTUM**self._steps)
        for name, values in self.weights.items():
            # The epsilon also keeps an idle weight's averages clear of slow, subnormal numbers.
            slope = gradient[name] + EPSILON**2
            mean, square = self._means[name], self._squares[name]
            mean += (1 - MOMENTUM) * (slope - mean)
            square += (1 - SMOOTHING) * (slope * slope - square)
            values *= 1 - rate * DECAY
            values -= rate * unbiased * mean / (np.sqrt(square) + EPSILON)
