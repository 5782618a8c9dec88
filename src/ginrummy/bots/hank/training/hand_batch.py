"""Many training hands, played at once. The tests check them against the engine, move by move."""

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


class HandBatch:
    """Seat 0 moves first in each of them."""

    def __init__(self, decks: Ints, knock_limits: Ints, utility: Floats) -> None:
        """`utility` is that of each outcome to seat 0."""
        held = (1 << decks[:, :UPCARD_PLACE]).reshape(-1, 2, HAND_SIZE).sum(axis=2)
        self.decks = decks
        self.seats = dealt(held, decks[:, UPCARD_PLACE, None], knock_limits[:, None])
        self.seats["utility"] = np.stack([utility, -utility[:, MIRRORED]], axis=1)
        self.turn = np.zeros(len(decks), np.int64)
        self.just_drew = np.zeros(len(decks), bool)
        self.outcome = np.full(len(decks), PLAYING)  # for seat 0

    def playing(self) -> Ints:
        return np.flatnonzero(self.outcome == PLAYING)

    def positions(self, deals: Ints) -> Rows:
        return self.seats.reshape(-1).take(2 * deals + self.turn[deals])

    def hidden_hands(self, deals: Ints) -> Ints:
        hands: Ints = self.seats["cards"][deals, 1 - self.turn[deals]]
        return hands

    def play(self, deals: Ints, options: Rows) -> None:
        _play(self.seats, self.decks, self.turn, self.outcome, deals, options)
        self.just_drew[deals] = options["move"] == DRAW


@kernel((POSITION, 2), (np.int64, 2), np.int64, np.int64, np.int64, OPTION)
def _play(seats: Rows, decks: Ints, turn: Ints, outcome: Ints, deals: Ints, options: Rows) -> None:
    for index in range(len(deals)):
        deal, option = deals[index], options[index]
        mover, other = seats[deal, turn[deal]], seats[deal, 1 - turn[deal]]
        move = int(option["move"])
        if move >= KNOCK:
            points = defence(int(other["cards"]), int(option["kept"]), int(option["sets"]))
            ended = SHOWDOWN[option["deadwood"], points]
            outcome[deal] = MIRRORED[ended] if turn[deal] else ended
            continue
        if move == TAKE:
            mover["cards"] |= 1 << int(mover["top"])
        elif move == DRAW:
            mover["cards"] |= 1 << int(decks[deal, -mover["stock"]])
        else:
            mover["cards"] = option["kept"]
            turn[deal] = 1 - turn[deal]
            if move != PASS and option["voids"]:
                outcome[deal] = VOID
        observe(mover, move, True)
        observe(other, move, False)
