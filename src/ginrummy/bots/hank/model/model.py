"""Everything that training learns, and the predictions made with it."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ginrummy.bots.edition import WEIGHTS
from ginrummy.bots.hank.model import belief_net, value_net
from ginrummy.bots.hank.model.arrays import Floats, Rows, Weights, as_floats
from ginrummy.bots.hank.model.outcomes import CERTAIN, VOID, after_knock
from ginrummy.bots.hank.model.value_features import value_features

# Each array's key in a weights file. These can't change: Hank's version is a hash of the file.
_FILE_KEYS = {
    "card_input": "card",
    "rank_bias": "rank_bias",
    "context_input": "table",
    "context_input_bias": "table_bias",
    "from_self": "own",
    "from_below": "below",
    "from_above": "above",
    "from_rank": "mates",
    "from_context": "told",
    "from_context_bias": "told_bias",
    "context_from_cards": "pooled",
    "context_from_self": "kept",
    "context_from_self_bias": "kept_bias",
    "card_head": "card_answer",
    "card_head_bias": "card_answer_bias",
    "hand_head": "hand_answer",
    "hand_head_bias": "hand_answer_bias",
    "hidden1": "wide",
    "hidden1_bias": "wide_bias",
    "hidden2": "narrow",
    "hidden2_bias": "narrow_bias",
    "outcome_head": "outcome_answer",
    "outcome_head_bias": "outcome_answer_bias",
    "defence_head": "defence_answer",
    "defence_head_bias": "defence_answer_bias",
    "win_type_probs": "habits",
}


class Prediction(NamedTuple):
    """A row for each option."""

    options: Rows
    features: Floats
    outcomes: Floats  # the probability of each
    utility: Floats  # expected, over those outcomes


@dataclass(eq=False)
class Model:
    belief_weights: Weights
    value_weights: Weights
    win_type_probs: Floats  # how often a hand is won in each way, by knock limit

    def beliefs(self, positions: Rows) -> Rows:
        return belief_net.beliefs(self.belief_weights, positions)

    def predict(self, positions: Rows, beliefs: Rows, options: Rows) -> Prediction:
        features = as_floats(value_features(positions, beliefs, options))
        hidden = value_net.forward(self.value_weights, features).hidden2
        outcomes = value_net.outcomes(self.value_weights, hidden)
        outcomes[options["voids"]] = CERTAIN[VOID]
        if (knocks := options["knocks"]).any():
            defences = value_net.defences(self.value_weights, hidden[knocks])
            outcomes[knocks] = after_knock(options["deadwood"][knocks], defences)
        utility = np.einsum("ij,ij->i", outcomes, positions["utility"][options["position"]])
        return Prediction(options, features, outcomes, utility)

    def arrays(self) -> Weights:
        """By their keys in a weights file."""
        named = self.belief_weights | self.value_weights | {"win_type_probs": self.win_type_probs}
        return {_FILE_KEYS[name]: values for name, values in named.items()}

    @staticmethod
    def from_arrays(arrays: Weights) -> "Model":
        named = {name: arrays[key] for name, key in _FILE_KEYS.items()}
        return Model(
            {name: named[name] for name in belief_net.SHAPES},
            {name: named[name] for name in value_net.SHAPES},
            named["win_type_probs"],
        )

    @staticmethod
    def load(path: Path = WEIGHTS) -> "Model":
        with np.load(path) as arrays:
            return Model.from_arrays(arrays)
