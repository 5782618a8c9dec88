"""The time that a player has to move, and what happens when it runs out. Times are site time."""

from math import inf
from typing import NamedTuple

from ginrummy.engine.seats import Seat, by_seat
from ginrummy.table.answers import ClockJson
from ginrummy.table.log import READY, TIMEOUT
from ginrummy.table.meta import TableMeta
from ginrummy.table.setup import Allowance
from ginrummy.table.state import Status, Table

CLAIM_SECONDS = 600


class Moment(NamedTuple):
    now: float
    stopped: bool = False  # whether site time is standing still


def deadline(table: Table) -> float | None:
    """When the clock runs out on whoever is waited for."""
    seconds = allowed(table)
    if seconds is None or table.status is not Status.PLAYING:
        return None
    turn = table.game.turn
    return table.waiting_since + seconds + (0 if turn is None else table.reserve[turn])


def allowed(table: Table) -> int | None:
    """The time for what is awaited now, before any reserve."""
    setup = table.setup
    return setup.move_seconds if table.game.hand else setup.arrival_seconds or setup.move_seconds


def next_check(table: Table, now: float) -> float | None:
    """When to look at this table's clock again.

    Every move gives the next player at least `move_seconds`, so no deadline can come sooner than
    this, and a move need not store a new one.
    """
    due = deadline(table)
    return due and min(due, now + (table.setup.move_seconds or inf))


def overdue(table: Table, now: float) -> tuple[Seat, str] | None:
    """The seat and the move that the clock makes for it, if its time has run out."""
    due = deadline(table)
    if due is None or now < due:
        return None
    between_hands = table.game.hand is not None and table.game.turn is None
    return 0 if table.waits_for(0) else 1, READY if between_hands else TIMEOUT


def claimable_at(table: Table, meta: TableMeta, seat: Seat) -> float | None:
    """When this seat may claim the game, if the opponent goes on as they are."""
    allows = table.setup.allows
    if Allowance.CLAIM not in allows or table.game.hand is None or not table.waits_for(1 - seat):
        return None
    opponent = meta.occupants[1 - seat]
    if Allowance.IDLE_CLAIM in allows and not table.waits_for(seat):
        since = table.waiting_since
    elif opponent.here:
        return None
    else:
        since = max(table.waiting_since, opponent.seen_at)
    return since + CLAIM_SECONDS


def claim_in(table: Table, meta: TableMeta, seat: Seat, now: float) -> float | None:
    return seconds_until(claimable_at(table, meta, seat), now)


def seconds_until(time: float | None, now: float) -> float | None:
    return None if time is None else max(time - now, 0.0)


def clock_json(table: Table, moment: Moment) -> ClockJson | None:
    seconds = allowed(table)
    if seconds is None:
        return None
    left, turn, reserve = table.waiting_since + seconds - moment.now, table.game.turn, table.reserve
    if turn is None:
        first, second = (max(left, 0.0) if table.waits_for(seat) else None for seat in (0, 1))
        return {"left": (first, second), "reserve": reserve, "stopped": moment.stopped}
    if left <= 0:
        left, reserve = 0.0, by_seat(turn, max(reserve[turn] + left, 0.0), reserve[1 - turn])
    return {"left": by_seat(turn, left, None), "reserve": reserve, "stopped": moment.stopped}
