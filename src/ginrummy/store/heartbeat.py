"""Site time as it is stored. While the site is awake, every process moves it on once a second, and
may pause it. At rest, it runs on in each process's memory.
"""

import time
from math import inf
from typing import NamedTuple

from sqlalchemy import (
    Column,
    ColumnElement,
    Connection,
    Double,
    exists,
    extract,
    func,
    insert,
    select,
    update,
)

from ginrummy.store.connect import is_shared
from ginrummy.store.schema.games import tables
from ginrummy.store.schema.site import heartbeat, processes

# How long site time runs on without a heartbeat, which is the most that a crash costs a player.
GRACE_SECONDS = 2.0


class Heartbeat(NamedTuple):
    site_time: float
    pause: float  # how many of the seconds that follow don't count
    awake: float = 0  # for how many of them every process must go on writing heartbeats

    def after(self, seconds: float) -> "Heartbeat":
        seconds = min(seconds, GRACE_SECONDS)
        counted = seconds - self.pause
        awake = max(self.awake - seconds, 0)
        return Heartbeat(self.site_time + max(counted, 0), max(-counted, 0), awake)


class Reading(NamedTuple):
    last: Heartbeat | None  # as it is stored
    present: Heartbeat
    wall: float
    next_due: float  # no table's clock runs out before this site time


_SITE_TIME = heartbeat.c.at - heartbeat.c.downtime
_ANY_PROCESS = exists(select(processes))
_NEXT_DUE = select(func.min(tables.c.due)).where(tables.c.due.is_not(None)).scalar_subquery()
_LAST = select(
    heartbeat.c.at, _ANY_PROCESS, _NEXT_DUE, _SITE_TIME, heartbeat.c.pause, heartbeat.c.awake
)
_UPDATE = update(heartbeat)
_POSTGRES_CLOCK = select(extract("epoch", func.clock_timestamp()).cast(Double))


def wall_clock(connection: Connection) -> float:
    """The database's, so that machines which share one need not agree."""
    return (
        connection.execute(_POSTGRES_CLOCK).scalar_one() if is_shared(connection) else time.time()
    )


def read(connection: Connection, silent: float = inf) -> Reading:
    """`silent` is the seconds since the caller last did, by its monotonic clock. The wall clock
    only measures the gap since any process last wrote, and no more of it than that counts, so a
    step in it adds nothing.
    """
    row, wall = connection.execute(_LAST).first(), wall_clock(connection)
    if row is None:
        return Reading(None, Heartbeat(wall, 0), wall, inf)
    at, was_running, due, *stored = row
    last = Heartbeat(*stored)
    gap = min(abs(wall - at), silent) if was_running else 0
    return Reading(last, last.after(gap), wall, inf if due is None else due)


def write(connection: Connection, new: Heartbeat, wall: float) -> Heartbeat:
    """Gives it as it will be read, since the subtraction may round."""
    downtime = wall - new.site_time
    row = {"at": wall, "downtime": downtime, "pause": new.pause, "awake": new.awake}
    if not connection.execute(_UPDATE, row).rowcount:
        connection.execute(insert(heartbeat), {"id": 1, **row})
    return new._replace(site_time=wall - downtime)


def begin(connection: Connection) -> float:
    """Site time, for whatever fills a database that no server has used."""
    reading = read(connection)
    return write(connection, reading.present, reading.wall).site_time


def stored_site_time(connection: Connection) -> float:
    """It works on a database of any revision."""
    return connection.scalar(select(_SITE_TIME)) or 0.0


def site_time(connection: Connection) -> float:
    """As last written, which a server does before it stores anything. A command or a read may
    find the site at rest, and has only the wall clock to tell for how long.
    """
    rest_began = connection.scalar(select(heartbeat.c.at).filter_by(awake=0).where(_ANY_PROCESS))
    rest = 0 if rest_began is None else max(wall_clock(connection) - rest_began, 0)
    return stored_site_time(connection) + rest


def age(connection: Connection) -> float | None:
    """Seconds since a server last wrote one, unless all have stopped cleanly since."""
    at = connection.scalar(select(heartbeat.c.at).where(_ANY_PROCESS))
    return None if at is None else abs(wall_clock(connection) - at)


def is_young(
    connection: Connection, by_wall: Column[float], by_site: Column[float], seconds: float
) -> ColumnElement[bool]:
    """For a secret that is short-lived for safety. Neither clock will do alone: the wall clock may
    have been put back, and site time stands still while the site is off.
    """
    wall = wall_clock(connection)
    return by_wall.between(wall - seconds, wall) & (by_site > site_time(connection) - seconds)
