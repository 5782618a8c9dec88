"""The heartbeat. It moves site time on, and pauses it whenever players can't move."""

import asyncio
import time
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy import Connection

from ginrummy.service.live.events import Events
from ginrummy.service.live.outage import Outage
from ginrummy.service.live.presence import Presence
from ginrummy.service.live.returning import Returning
from ginrummy.service.live.room import Update
from ginrummy.service.live.rooms import Rooms
from ginrummy.service.live.site_time import SiteTime
from ginrummy.store import heartbeat, log, tables
from ginrummy.store.database import Database
from ginrummy.store.errors import Unavailable
from ginrummy.store.events import Event, EventsMissed
from ginrummy.store.heartbeat import Heartbeat
from ginrummy.store.sweep import HOUR

HEARTBEAT_SECONDS = 1.0
_LONG_SILENCE_SECONDS = 4  # after which a page gives its socket up
_TOLD_AT_ONCE = 50


@dataclass(frozen=True, slots=True)
class ClocksResumed(Event):
    """Only this process hears of it."""


class _Written(NamedTuple):
    heartbeat: Heartbeat
    at: float  # on the monotonic clock
    awaited: set[str]
    was_registered: bool


class Timekeeper:
    def __init__(
        self,
        database: Database,
        clock: SiteTime,
        events: Events,
        rooms: Rooms,
        presence: Presence,
        outage: Outage,
    ) -> None:
        self._database, self._clock, self._events = database, clock, events
        self._rooms, self._presence, self._outage = rooms, presence, outage
        self.returning = Returning(rooms)
        self.is_stopping = False

    async def beat(self) -> None:
        in_outage = self._outage.is_on
        pause = self.returning.is_anyone_awaited() or in_outage or self.is_stopping
        written = await self._database.write(self._write, pause, probe=not in_outage)
        self._outage.has_started = True
        self._clock.set(written.heartbeat, written.at)
        if written.awaited:
            self.returning.begin(written.awaited)
        await self._presence.resync(written.was_registered)
        if in_outage:
            # Enough to need new pages. It is a write of its own, so that the pause is stored.
            await self._database.write(log.probe, log.MOST_AT_ONCE)
            if self._outage.end_if_over() and self._database.shared:
                # A commit whose answer was lost has delivered no events here.
                self._events.publish([EventsMissed()])

    def _write(self, connection: Connection, pause: bool, probe: bool) -> _Written:
        awaited, silent = set(), self._clock.silent_seconds
        if silent > _LONG_SILENCE_SECONDS:
            awaited = tables.due_by(connection, heartbeat.site_time(connection) + HOUR)
        new = heartbeat.write(connection, self._clock.now(), pause or bool(awaited), silent)
        at = time.monotonic()
        if probe:
            log.probe(connection, 1)
        return _Written(new, at, awaited, self._presence.register(connection, new.site_time))

    async def announce(self) -> None:
        """Pages count down by themselves, so they are told when the clocks stop and start."""
        clock = self._clock
        stopped = clock.is_paused or clock.silent_seconds > _LONG_SILENCE_SECONDS
        if stopped == clock.stopped:
            return
        clock.stopped = stopped
        if not stopped:
            self._events.publish([ClocksResumed()])
        timed = [room for room in self._rooms if room.subscribers and room.has_running_clock]
        for told, room in enumerate(timed, 1):
            room.notify(Update.META)
            if told % _TOLD_AT_ONCE == 0:
                await asyncio.sleep(0.01)

    async def close(self) -> None:
        def last_beat(connection: Connection) -> None:
            clock = self._clock
            last = heartbeat.write(
                connection, clock.now(), pause=False, silent=clock.silent_seconds
            )
            self._presence.deregister(connection, last.site_time)

        with suppress(Unavailable):
            await self._database.write(last_beat)
