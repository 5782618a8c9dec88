"""The value net: a multilayer perceptron that predicts how the hand will end after an option."""

from typing import NamedTuple

from ginrummy.bots.hank.model.arrays import Floats, Weights, relu, softmax, width
from ginrummy.bots.hank.model.outcomes import DEFENCES, OUTCOMES
from ginrummy.bots.hank.model.value_features import VALUE_FEATURES

HIDDEN1, HIDDEN2 = 192, 96

SHAPES = {
    "hidden1": (width(VALUE_FEATURES), HIDDEN1),
    "hidden1_bias": (HIDDEN1,),
    "hidden2": (HIDDEN1, HIDDEN2),
    "hidden2_bias": (HIDDEN2,),
    "outcome_head": (HIDDEN2, OUTCOMES),
    "outcome_head_bias": (OUTCOMES,),
    "defence_head": (HIDDEN2, len(DEFENCES)),
    "defence_head_bias": (len(DEFENCES),),
}


class Activations(NamedTuple):
    hidden1: Floats
    hidden2: Floats


def forward(weights: Weights, features: Floats) -> Activations:
    hidden1 = features @ weights["hidden1"]
    hidden1 += weights["hidden1_bias"]
    hidden2 = relu(hidden1) @ weights["hidden2"]
    hidden2 += weights["hidden2_bias"]
    return Activations(hidden1, relu(hidden2))


def outcomes(weights: Weights, hidden2: Floats) -> Floats:
    """The probability of each outcome, if play goes on."""
    return softmax(hidden2 @ weights["outcome_head"] + weights["outcome_head_bias"])


def defences(weights: Weights, hidden2: Floats) -> Floats:
    """The probability of each band of the opponent's deadwood after layoffs, if this is a knock."""
    return softmax(hidden2 @ weights["defence_head"] + weights["defence_head_bias"])
