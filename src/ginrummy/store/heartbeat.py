"""Site time as it is stored. Every process moves it on once a second, and may pause it."""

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

from ginrummy.store.broadcast import emit
from ginrummy.store.connect import is_shared
from ginrummy.store.events import HeartbeatWritten
from ginrummy.store.schema.site import heartbeat, processes

# How long site time runs on without a heartbeat, which is the most that a crash costs a player.
GRACE_SECONDS = 2.0


class Heartbeat(NamedTuple):
    site_time: float
    pause: float  # how many of the seconds that follow don't count

    def after(self, seconds: float) -> "Heartbeat":
        counted = min(seconds, GRACE_SECONDS) - self.pause
        return Heartbeat(self.site_time + max(counted, 0), max(-counted, 0))


_SITE_TIME = heartbeat.c.at - heartbeat.c.downtime
_ANY_PROCESS = exists(select(processes))
_LAST = select(heartbeat.c.at, _SITE_TIME, heartbeat.c.pause, _ANY_PROCESS)
_UPDATE = update(heartbeat)
_POSTGRES_CLOCK = select(extract("epoch", func.clock_timestamp()).cast(Double))


def wall_clock(connection: Connection) -> float:
    """The database's, so that machines which share one need not agree."""
    return (
        connection.execute(_POSTGRES_CLOCK).scalar_one() if is_shared(connection) else time.time()
    )


def write(connection: Connection, at_least: float, pause: bool, silent: float = inf) -> Heartbeat:
    """By the caller's monotonic clock, `at_least` is site time, and `silent` the seconds since its
    last heartbeat. The wall clock only measures the gap since any process last wrote, which can be
    no longer than that, so a step in it adds nothing.
    """
    last, wall = connection.execute(_LAST).first(), wall_clock(connection)
    if last is None:
        connection.execute(insert(heartbeat), {"id": 1, "at": wall, "downtime": 0.0})
        return Heartbeat(wall, 0)
    at, site_time, paused, was_running = last
    new = Heartbeat(site_time, paused).after(min(abs(wall - at), silent) if was_running else 0)
    new = Heartbeat(max(new.site_time, at_least), GRACE_SECONDS if pause else new.pause)
    connection.execute(_UPDATE, {"at": wall, "downtime": wall - new.site_time, "pause": new.pause})
    emit(connection, [HeartbeatWritten()])
    return new


def site_time(connection: Connection) -> float:
    """As last written."""
    return connection.scalar(select(_SITE_TIME)) or 0.0


def age(connection: Connection) -> float | None:
    """Seconds since a server last said that it was up, unless all have stopped cleanly since."""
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
