"""Storing a seated player's move."""

import time
from contextlib import suppress

from ginrummy import solo
from ginrummy.engine.seats import Seat
from ginrummy.service.live import timeouts
from ginrummy.service.live.damaged_tables import DamagedTable
from ginrummy.service.live.room import Room
from ginrummy.service.play import seats
from ginrummy.service.site import Site
from ginrummy.table import clocks, moves
from ginrummy.table.log import RESIGN, NewEntry
from ginrummy.table.state import Status, Table


async def move(site: Site, room: Room, seat: Seat, version: int, typed: str) -> None:
    """Returns once the move is stored and on its way to both players."""
    began = time.perf_counter()
    mover_id = room.meta.player_at(seat)
    if version > room.table.version:
        room.invalidate()  # the player may have heard from another process first
    bot_version = solo.hanks_version() if room.table.setup.bot else None

    def decide(table: Table, now: float) -> NewEntry | None:
        # A seat that has been vacated may be somebody else's by now.
        if mover_id is None or room.meta.player_at(seat) != mover_id:
            raise seats.not_seated()
        if clocks.overdue(table, now):
            return None
        return moves.decide(table, room.meta, seat, version, typed, now, bot_version)

    while not await site.rooms.change(room, decide):
        await timeouts.apply(site.rooms, room)
    site.metrics.move_seconds.observe(time.perf_counter() - began)


async def call_off_if_waiting(site: Site, table_id: str, move: str = RESIGN) -> None:
    """A resignation is logged as the host's, and any other move as that of the empty seat."""

    def decide(table: Table, _now: float) -> NewEntry | None:
        return NewEntry(int(move != RESIGN), move) if table.status is Status.WAITING else None

    with suppress(DamagedTable):  # it has been set aside, so it waits no longer
        await site.rooms.change(await site.rooms.get(table_id), decide)
