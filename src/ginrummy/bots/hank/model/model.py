"""All that Hank has learned, and the weighing of options with it."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ginrummy.bots.hank.model import belief_net, value_net
from ginrummy.bots.hank.model.arrays import Floats, Rows, Weights, numbers
from ginrummy.bots.hank.model.outcomes import CERTAIN, VOID, after_knock
from ginrummy.bots.hank.model.value_features import prospects_of

SHIPPED = Path(__file__).with_name("weights.npz")


class Forecast(NamedTuple):
    """A row for each option."""

    options: Rows
    prospects: Floats
    outcomes: Floats
    worth: Floats


@dataclass(eq=False)
class Brain:
    reader: Weights
    judge: Weights
    habits: Floats  # how often a hand is won in each way, by knock limit

    def read(self, positions: Rows) -> Rows:
        return belief_net.read(self.reader, positions)

    def forecast(self, positions: Rows, readings: Rows, options: Rows) -> Forecast:
        prospects = numbers(prospects_of(positions, readings, options))
        narrow = value_net.consider(self.judge, prospects).narrow
        outcomes = value_net.outcomes(self.judge, narrow)
        outcomes[options["voids"]] = CERTAIN[VOID]
        if (knocks := options["knocks"]).any():
            defences = value_net.defences(self.judge, narrow[knocks])
            outcomes[knocks] = after_knock(options["deadwood"][knocks], defences)
        worth = np.einsum("ij,ij->i", outcomes, positions["worth"][options["position"]])
        return Forecast(options, prospects, outcomes, worth)

    def arrays(self) -> Weights:
        return self.reader | self.judge | {"habits": self.habits}

    @staticmethod
    def from_arrays(arrays: Weights) -> "Brain":
        return Brain(
            {name: arrays[name] for name in belief_net.SHAPES},
            {name: arrays[name] for name in value_net.SHAPES},
            arrays["habits"],
        )

    @staticmethod
    def load(path: Path = SHIPPED) -> "Brain":
        with np.load(path) as arrays:
            return Brain.from_arrays(arrays)
