"""Acting on clocks that have run out, whether or not anyone is at the table."""

import asyncio

from ginrummy.service.errors import EXPECTED
from ginrummy.service.live.room import Room
from ginrummy.service.live.rooms import Rooms, Step
from ginrummy.service.live.site_time import Timekeeper
from ginrummy.store import tables
from ginrummy.store.database import Database
from ginrummy.table.state import Table


def step_for(table: Table, now: float) -> Step | None:
    overdue = table.overdue(now)
    return overdue and Step(*overdue)


async def settle(rooms: Rooms, room: Room) -> None:
    while await rooms.change(room, step_for):
        pass


async def watch(database: Database, clock: Timekeeper, rooms: Rooms) -> None:
    """Look at each table that is due a look, and store when it is next due one.

    A move gives the next player at least `move_seconds`, so a look that soon is never late, and
    moves themselves need store no deadline.
    """
    now, looks = clock.now(), {}

    async def look_at(table_id: str) -> None:
        room = await rooms.get(table_id)
        await settle(rooms, room)
        if deadline := room.table.deadline():
            looks[table_id] = min(deadline, now + (room.table.setup.move_seconds or 0))

    due = await database.read(tables.due, now)
    errors = await asyncio.gather(*map(look_at, due), return_exceptions=True)
    if looks:
        await database.write(tables.set_due, looks)
    for error in errors:
        if error and not isinstance(error, EXPECTED):
            raise error
