"""Many practice hands at once. The tests hold these tables to the engine, move by move."""

import numpy as np

from ginrummy.bots.hank.model.arrays import Floats, Ints, Rows
from ginrummy.bots.hank.model.kernels import kernel
from ginrummy.bots.hank.model.meld_masks import defence
from ginrummy.bots.hank.model.options import OPTION
from ginrummy.bots.hank.model.outcomes import MIRRORED, SHOWDOWN, VOID
from ginrummy.bots.hank.model.position import DRAW, KNOCK, PASS, POSITION, TAKE, dealt, observe
from ginrummy.engine.hand import UPCARD_PLACE
from ginrummy.engine.rules import HAND_SIZE

PLAYING = -1


class Tables:
    """Seat 0 moves first at each of them."""

    def __init__(self, decks: Ints, knock_limits: Ints, worth: Floats) -> None:
        """`worth` is that of each outcome to seat 0."""
        held = (1 << decks[:, :UPCARD_PLACE]).reshape(-1, 2, HAND_SIZE).sum(axis=2)
        self.decks = decks
        self.seats = dealt(held, decks[:, UPCARD_PLACE, None], knock_limits[:, None])
        self.seats["worth"] = np.stack([worth, -worth[:, MIRRORED]], axis=1)
        self.turn = np.zeros(len(decks), np.int64)
        self.just_drew = np.zeros(len(decks), bool)
        self.outcome = np.full(len(decks), PLAYING)  # for seat 0

    def playing(self) -> Ints:
        return np.flatnonzero(self.outcome == PLAYING)

    def positions(self, tables: Ints) -> Rows:
        return self.seats.reshape(-1).take(2 * tables + self.turn[tables])

    def hidden_hands(self, tables: Ints) -> Ints:
        hands: Ints = self.seats["cards"][tables, 1 - self.turn[tables]]
        return hands

    def play(self, tables: Ints, options: Rows) -> None:
        _play(self.seats, self.decks, self.turn, self.outcome, tables, options)
        self.just_drew[tables] = options["move"] == DRAW


@kernel((POSITION, 2), (np.int64, 2), np.int64, np.int64, np.int64, OPTION)
def _play(seats: Rows, decks: Ints, turn: Ints, outcome: Ints, tables: Ints, options: Rows) -> None:
    for place in range(len(tables)):
        table, option = tables[place], options[place]
        mover, other = seats[table, turn[table]], seats[table, 1 - turn[table]]
        move = int(option["move"])
        if move >= KNOCK:
            points = defence(int(other["cards"]), int(option["kept"]), int(option["sets"]))
            ending = SHOWDOWN[option["deadwood"], points]
            outcome[table] = MIRRORED[ending] if turn[table] else ending
            continue
        if move == TAKE:
            mover["cards"] |= 1 << int(mover["top"])
        elif move == DRAW:
            mover["cards"] |= 1 << int(decks[table, -mover["stock"]])
        else:
            mover["cards"] = option["kept"]
            turn[table] = 1 - turn[table]
            if move != PASS and option["voids"]:
                outcome[table] = VOID
        observe(mover, move, True)
        observe(other, move, False)
