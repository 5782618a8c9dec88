"""The rules and scores that Hank practises at."""

from dataclasses import replace

import numpy as np
from numpy.random import Generator

from ginrummy.bots.mind.arrays import Floats
from ginrummy.bots.mind.equity import Equity
from ginrummy.bots.mind.stakes import payoffs, stakes_of
from ginrummy.bots.training.tables import Tables
from ginrummy.engine.cards import NEW_DECK
from ginrummy.engine.hand import UPCARD_PLACE
from ginrummy.engine.rules import PRESETS, RANGES, Rules

# `eaai` needs no share: hand by hand, it is `standard` without big gin.
PRESET_SHARES = {"standard": 0.68, "classic": 0.12, "oklahoma": 0.08}
HOUSES = 12  # sets of house rules, which share what is left
POINTS_A_HAND = 28  # roughly


class Situations:
    def __init__(self, habits: Floats, rng: Generator) -> None:
        rules = [PRESETS[name] for name in PRESET_SHARES] + [_house(rng) for _ in range(HOUSES)]
        left = 1 - sum(PRESET_SHARES.values())
        self._shares = [*PRESET_SHARES.values(), *[left / HOUSES] * HOUSES]
        self._equities = [Equity(each, habits) for each in rules]

    def deal(self, hands: int, rng: Generator) -> Tables:
        decks = rng.permuted(np.tile(np.array(NEW_DECK, np.int64), (hands, 1)), axis=1)
        picks = rng.choice(len(self._equities), hands, p=self._shares)
        # A game spends longer with a score of nothing than with any other.
        progress = np.maximum(rng.uniform(-0.4, 1, (hands, 2)), 0)
        limits, worth = [], []
        for pick, upcard, shares in zip(picks, decks[:, UPCARD_PLACE], progress, strict=True):
            equity = self._equities[pick]
            rules = equity.rules
            own, other = (int(share * rules.target) for share in shares)
            lead = round((own - other) / POINTS_A_HAND)
            chances = payoffs(equity, rules, (own, other), lead, rules.doubled_under(upcard))
            limits.append(rules.limit_under(upcard))
            worth.append(stakes_of(chances).worth)
        return Tables(decks, np.array(limits), np.array(worth))


def _house(rng: Generator) -> Rules:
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
