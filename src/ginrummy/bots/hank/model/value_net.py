"""The judge: a net that foresees how the hand will end after an option."""

from typing import NamedTuple

from ginrummy.bots.hank.model.arrays import Floats, Weights, relu, softmax, width
from ginrummy.bots.hank.model.outcomes import DEFENCES, OUTCOMES
from ginrummy.bots.hank.model.value_features import PROSPECTS

WIDE, NARROW = 192, 96

SHAPES = {
    "wide": (width(PROSPECTS), WIDE),
    "wide_bias": (WIDE,),
    "narrow": (WIDE, NARROW),
    "narrow_bias": (NARROW,),
    "outcome_answer": (NARROW, OUTCOMES),
    "outcome_answer_bias": (OUTCOMES,),
    "defence_answer": (NARROW, len(DEFENCES)),
    "defence_answer_bias": (len(DEFENCES),),
}


class Layers(NamedTuple):
    wide: Floats
    narrow: Floats


def consider(weights: Weights, prospects: Floats) -> Layers:
    wide = prospects @ weights["wide"]
    wide += weights["wide_bias"]
    narrow = relu(wide) @ weights["narrow"]
    narrow += weights["narrow_bias"]
    return Layers(wide, relu(narrow))


def outcomes(weights: Weights, narrow: Floats) -> Floats:
    """The odds of each outcome, if play goes on."""
    return softmax(narrow @ weights["outcome_answer"] + weights["outcome_answer_bias"])


def defences(weights: Weights, narrow: Floats) -> Floats:
    """The odds of each band of the opponent's deadwood after layoffs, if this is a knock."""
    return softmax(narrow @ weights["defence_answer"] + weights["defence_answer_bias"])
