"""Weight initialisation, and Adam (Kingma and Ba, 2015) with decoupled weight decay."""

import numpy as np
from numpy.random import Generator

from ginrummy.bots.hank.model.arrays import Weights

BETA1, BETA2, EPSILON, WEIGHT_DECAY = 0.9, 0.995, 1e-8, 0.01


def initial_weights(shapes: dict[str, tuple[int, ...]], gain: float, rng: Generator) -> Weights:
    weights: Weights = {}
    for name, shape in shapes.items():
        if name.endswith("bias"):
            weights[name] = np.zeros(shape, np.float32)
        else:
            std = (0.1 if name.endswith("head") else gain) / np.sqrt(shape[-2])
            weights[name] = rng.normal(0, std, shape).astype(np.float32)
    return weights


class Adam:
    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self._means = {name: np.zeros_like(values) for name, values in weights.items()}
        self._squares = {name: np.zeros_like(values) for name, values in weights.items()}
        self._steps = 0

    def step(self, gradient: Weights, learning_rate: float) -> None:
        self._steps += 1
        bias_correction = (1 - BETA2**self._steps) ** 0.5 / (1 - BETA1**self._steps)
        for name, values in self.weights.items():
            # The epsilon also keeps an unused weight's averages clear of slow, subnormal numbers.
            grad = gradient[name] + EPSILON**2
            mean, square = self._means[name], self._squares[name]
            mean += (1 - BETA1) * (grad - mean)
            square += (1 - BETA2) * (grad * grad - square)
            values *= 1 - learning_rate * WEIGHT_DECAY
            values -= learning_rate * bias_correction * mean / (np.sqrt(square) + EPSILON)
