"""The solver beside OpenSpiel's, on the same ten-card hands, none of them seen before.

python -m benchmarks.deadwood
"""

import random
import time
from collections.abc import Callable
from statistics import median
from typing import Any

import pyspiel

from ginrummy import deadwood
from ginrummy.engine.cards import NEW_DECK, gather, rank_of, suit_of

HANDS, ROUNDS = 100_000, 5


def timed(solve: Callable[[Any], int], hands: list[Any]) -> tuple[float, list[int]]:
    began = time.process_time()
    counts = [solve(hand) for hand in hands]
    return len(hands) / (time.process_time() - began), counts


def main() -> None:
    openspiel = pyspiel.gin_rummy.GinRummyUtils(13, 4, 10).min_deadwood
    ours, theirs = [], []
    for _ in range(ROUNDS):
        hands = [random.sample(NEW_DECK, 10) for _ in range(HANDS)]
        numbered = [[suit_of(card) * 13 + rank_of(card) for card in hand] for hand in hands]
        our_rate, our_counts = timed(deadwood, [gather(hand) for hand in hands])
        their_rate, their_counts = timed(openspiel, numbered)
        if our_counts != their_counts:
            raise SystemExit("The solvers disagree.")
        ours.append(our_rate)
        theirs.append(their_rate)
    print(f"Agreed on all {HANDS * ROUNDS:,} hands. Hands a second, median of {ROUNDS} rounds:")
    print(f"  ginrummy   {median(ours):>10,.0f}  ({median(ours) / median(theirs):.1f} times)")
    print(f"  OpenSpiel  {median(theirs):>10,.0f}")


if __name__ == "__main__":
    main()
