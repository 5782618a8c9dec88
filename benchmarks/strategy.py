"""The figures of the guide's strategy page, counted in Expert's games against himself.

It plays 2,000 seeded games, in about two minutes.

python -m benchmarks.strategy > src/ginrummy/features/guide/figures.json
"""

import argparse
import json
from collections.abc import Iterator
from dataclasses import dataclass, field

from ginrummy.bots import hank
from ginrummy.bots.arena.match import Match, play_round
from ginrummy.bots.arena.players import hank_player
from ginrummy.bots.hank.model.meld_masks import melding
from ginrummy.bots.levels import Level
from ginrummy.engine.cards import gather, value_of
from ginrummy.engine.hand import Hand
from ginrummy.engine.melds import deadwood, melded, shown_layout
from ginrummy.engine.moves import TAKE, Action, Move
from ginrummy.engine.rules import PRESETS

GAMES, SEED = 2000, 1
GAMES_AT_ONCE = 100

Band = tuple[int, int]  # the least and the most
STOCK = [(26, 31), (21, 25), (16, 20), (11, 15), (3, 10)]
DEADWOOD = [(1, 2), (3, 5), (6, 8), (9, 10)]
CARD_VALUE = [(1, 3), (4, 6), (7, 10)]
OUTS = [(0, 0), (1, 2), (3, 6)]


@dataclass
class Tally:
    """How often something happened, by two bands. What falls in neither's range is left out."""

    rows: list[Band]
    columns: list[Band]
    seen: list[tuple[int, int, bool]] = field(default_factory=list)

    def add(self, row: int, column: int, happened: bool) -> None:
        self.seen.append((row, column, happened))

    def to_json(self) -> dict[str, object]:
        cells = [[self._cell(row, column) for column in self.columns] for row in self.rows]
        return {"rows": self.rows, "columns": self.columns, "cells": cells}

    def _cell(self, rows: Band, columns: Band) -> tuple[int, int]:
        """So many times out of so many."""
        cases = [
            happened
            for row, column, happened in self.seen
            if rows[0] <= row <= rows[1] and columns[0] <= column <= columns[1]
        ]
        return sum(cases), len(cases)


def turns(games: int, seed: int) -> Iterator[tuple[Hand, Move]]:
    """Only one game of each pair is played, since both have the same deals."""
    expert = hank_player(Level.EXPERT)
    match = Match((Level.EXPERT, Level.EXPERT), PRESETS["standard"], 0, seed)
    numbers = range(0, 2 * games, 2)
    for first in range(0, games, GAMES_AT_ONCE):
        _, played = play_round(match, (expert, expert), numbers[first : first + GAMES_AT_ONCE])
        for whole in (hand for game in played.values() for hand in game.hands):
            hand = whole.rewound(0)
            for _seat, move in whole.history:
                yield hand, move
                hand = hand.play(move)


def lowest_knock(hand: Hand) -> tuple[int, Move] | None:
    """With the deadwood that it leaves."""
    cards = hand.held[hand.turn]
    knocks = [
        (deadwood(cards ^ 1 << move.card), move)
        for move in hand.legal()
        if move.action is Action.KNOCK and move.card is not None
    ]
    return min(knocks, key=lambda knock: knock[0], default=None)


def outs_added(hand: Hand) -> int | None:
    """By the top discard, to the unmelded cards. None if it melds, or there is a knock already."""
    cards, top = hand.held[hand.turn], hand.discards[-1]
    if melding(cards) >> top & 1 or deadwood(cards) <= hand.knock_limit:
        return None
    loose = cards ^ melded(shown_layout(cards))
    added = melding(loose | 1 << top) & ~melding(loose)
    return (added & ~cards & ~gather(hand.discards)).bit_count()


def figures(games: int, seed: int) -> dict[str, object]:
    knocks, undercuts = Tally(STOCK, DEADWOOD), Tally(STOCK, DEADWOOD)
    takes_by_outs, takes_by_stock = Tally(CARD_VALUE, OUTS), Tally(STOCK, CARD_VALUE)
    for hand, move in turns(games, seed):
        if knock := lowest_knock(hand):
            left, result = knock[0], hand.play(knock[1]).result
            knocks.add(hand.stock, left, move.action is Action.KNOCK)
            undercuts.add(hand.stock, left, result is not None and result.winner != hand.turn)
        elif TAKE in hand.legal() and (outs := outs_added(hand)) is not None:
            value = value_of(hand.discards[-1])
            takes_by_outs.add(value, outs, move == TAKE)
            takes_by_stock.add(hand.stock, value, move == TAKE)
    return {
        "hank": hank.version(),
        "games": games,
        "seed": seed,
        "knocks": knocks.to_json(),
        "undercuts": undercuts.to_json(),
        "takes_by_outs": takes_by_outs.to_json(),
        "takes_by_stock": takes_by_stock.to_json(),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=GAMES)
    parser.add_argument("--seed", type=int, default=SEED)
    asked = parser.parse_args()
    hank.compile_now()
    made = figures(asked.games, asked.seed)
    lines = (f'  "{name}": {json.dumps(value)}' for name, value in made.items())
    print("{", ",\n".join(lines), "}", sep="\n")


if __name__ == "__main__":
    main()
