"""The rules and scores at which training hands are dealt."""

from dataclasses import replace

import numpy as np
from numpy.random import Generator

from ginrummy.bots.hank.model.arrays import Floats
from ginrummy.bots.hank.model.equity import Equity
from ginrummy.bots.hank.model.utility import normalised, payoffs
from ginrummy.bots.hank.training.hand_batch import HandBatch
from ginrummy.engine.cards import NEW_DECK
from ginrummy.engine.rules import PRESETS, RANGES, Rules

# `eaai` needs no share: hand by hand, it is `standard` without big gin.
PRESET_SHARES = {"standard": 0.68, "classic": 0.12, "oklahoma": 0.08}
HOUSE_RULE_SETS = 12  # sets of house rules, which share what is left
SITUATIONS = 2000
POINTS_A_HAND = 28  # roughly


class Situations:
    def __init__(self, win_type_probs: Floats, rng: Generator) -> None:
        rules = [PRESETS[name] for name in PRESET_SHARES] + [
            _house_rules(rng) for _ in range(HOUSE_RULE_SETS)
        ]
        left = 1 - sum(PRESET_SHARES.values())
        shares = [*PRESET_SHARES.values(), *[left / HOUSE_RULE_SETS] * HOUSE_RULE_SETS]
        equities = [Equity(each, win_type_probs) for each in rules]
        picks = rng.choice(len(rules), SITUATIONS, p=shares)
        limits, utility = zip(*(_midgame(equities[pick], rng) for pick in picks), strict=True)
        self._limits, self._worth = np.array(limits), np.array(utility)

    def deal(self, hands: int, rng: Generator) -> HandBatch:
        decks = rng.permuted(np.tile(np.array(NEW_DECK, np.int64), (hands, 1)), axis=1)
        picks = rng.integers(SITUATIONS, size=hands)
        return HandBatch(decks, self._limits[picks], self._worth[picks])


def _midgame(equity: Equity, rng: Generator) -> tuple[int, Floats]:
    """The knock limit and the utility of each outcome, in some hand of a game."""
    rules, upcard = equity.rules, NEW_DECK[rng.integers(len(NEW_DECK))]
    # A game spends longer with a score of zero than with any other.
    own, other = (int(max(share, 0) * rules.target) for share in rng.uniform(-0.4, 1, 2))
    lead = round((own - other) / POINTS_A_HAND)
    chances = payoffs(equity, rules, (own, other), lead, rules.doubled_under(upcard))
    return rules.limit_under(upcard), normalised(chances).by_outcome


def _house_rules(rng: Generator) -> Rules:
    """Each rule is left as it is, or else set to anything allowed."""
    changes = {
        name: int(rng.integers(low, high + 1))
        for name, (low, high) in RANGES.items()
        if rng.random() < 0.5
    }
    rules = replace(Rules(), **changes)  # type: ignore[arg-type]
    if rng.random() < 0.15:
        rules = replace(rules, knock_limit=0)
    return replace(rules, winner="total") if rng.random() < 0.2 else rules
