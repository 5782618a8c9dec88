"""Acting on clocks that have run out, whether or not anyone is at the table."""

import asyncio
from functools import partial

from ginrummy.service.failures import Job
from ginrummy.service.live.room import Room
from ginrummy.service.live.rooms import Rooms
from ginrummy.service.live.site_time import SiteTime
from ginrummy.service.tasks import Tasks
from ginrummy.store import tables
from ginrummy.store.database import Database
from ginrummy.table import clocks, vacating
from ginrummy.table.log import NewEntry
from ginrummy.table.state import Table


def overdue_entry(room: Room, table: Table, now: float) -> NewEntry | None:
    if (overdue := clocks.overdue(table, now)) is None:
        return None
    seat, move = overdue
    return NewEntry(seat, vacating.departure(table, room.meta, seat, move))


async def apply(rooms: Rooms, room: Room) -> None:
    while await rooms.change(room, partial(overdue_entry, room)):
        pass


async def check_due(
    database: Database, clock: SiteTime, rooms: Rooms, tasks: Tasks, process_id: str
) -> None:
    """Check each table whose clock may have run out, and store when to check it next."""
    now = clock.now()
    next_checks: dict[str, float | None] = {}

    async def check(table_id: str) -> None:
        room = await rooms.recent(table_id)
        # To store that no clock runs is final, so that must not rest on a copy that may be behind.
        if not room.has_running_clock:
            room = await rooms.get(table_id)
        await apply(rooms, room)
        next_checks[table_id] = clocks.next_check(room.table, now)

    due = await database.read(tables.due, process_id, now)
    jobs = [Job("Checking a table's clock", table_id) for table_id in due]
    await asyncio.gather(
        *(
            tasks.attempt(job, partial(check, job.subject))
            for job in jobs
            if not tasks.is_paused(job)
        )
    )
    if next_checks:
        await database.write(tables.set_due, next_checks)
