"""The heartbeat. It moves site time on, and pauses it whenever players can't move.

It is written while the site is awake: for a few seconds after any other write, and while a clock
is near its end. At rest it only reads, and checks that the database would take a write.
"""

import asyncio
import time
from contextlib import suppress
from dataclasses import dataclass
from math import inf
from typing import NamedTuple

from sqlalchemy import Connection

from ginrummy.service.live.events import Events
from ginrummy.service.live.outage import Outage
from ginrummy.service.live.presence import Presence
from ginrummy.service.live.returning import Returning
from ginrummy.service.live.room import Update
from ginrummy.service.live.rooms import Rooms
from ginrummy.service.live.site_time import SiteTime
from ginrummy.service.tasks import Tasks
from ginrummy.store import heartbeat, log, presence, tables, writable
from ginrummy.store.database import Database
from ginrummy.store.errors import Unavailable
from ginrummy.store.events import Event, EventsMissed
from ginrummy.store.heartbeat import GRACE_SECONDS, Heartbeat, Reading
from ginrummy.store.sweep import HOUR

HEARTBEAT_SECONDS = 1.0
AWAKE_SECONDS = 5.0
# A clock with less than this left keeps the site awake. While one has more, or a monitor asks, a
# heartbeat is written this often. So it is the most time that a crash gives back to a player.
LONG_SECONDS = 600
_LONG_SILENCE_SECONDS = 4  # after which a page gives its socket up
_TOLD_AT_ONCE = 50


@dataclass(frozen=True, slots=True)
class ClocksResumed(Event):
    """Only this process hears of it."""


class _Needs(NamedTuple):
    wake: bool
    pause: bool = False
    probe: bool = True
    proof: bool = False  # that the database has lately taken a real write


class _Beat(NamedTuple):
    present: Heartbeat
    at: float  # on the monotonic clock
    stored: Heartbeat
    may_go_back: bool
    awaited: set[str]
    was_registered: bool


class Timekeeper:
    def __init__(
        self,
        database: Database,
        clock: SiteTime,
        tasks: Tasks,
        events: Events,
        rooms: Rooms,
        presence: Presence,
        outage: Outage,
    ) -> None:
        self._database, self._clock, self._events = database, clock, events
        self._rooms, self._presence, self._outage = rooms, presence, outage
        self._awake = tasks.awake
        self._stored = Heartbeat(0, 0, awake=inf)  # as this process last read or wrote it
        self._lock = asyncio.Lock()  # one beat at a time
        self.returning = Returning(rooms)
        self.is_stopping = False

    @property
    def is_resting(self) -> bool:
        return not self._awake.is_set()

    async def beat(self) -> None:
        async with self._lock:
            in_outage = self._outage.is_on
            await self._beat()
        await self._presence.resync()
        if in_outage:
            # Enough to need new pages. It is a write of its own, so that the pause is stored.
            await self._database.write(log.probe, log.MOST_AT_ONCE)
            if self._outage.end_if_over() and self._database.shared:
                # A commit whose answer was lost has delivered no events here.
                self._events.publish([EventsMissed()])

    async def prove_writable(self) -> None:
        """Only a real write meets a quota, or PostgreSQL's full disk. A failure is an outage."""
        if self.is_resting and self._clock.now() > self._stored.site_time + LONG_SECONDS:
            with suppress(Unavailable):
                await self._beat_if_resting(proof=True)

    async def _beat_if_resting(self, proof: bool = False) -> None:
        async with self._lock:
            if self.is_resting:
                await self._beat(proof)

    async def _beat(self, proof: bool = False) -> None:
        database, in_outage = self._database, self._outage.is_on
        pause = self.returning.is_anyone_awaited() or in_outage or self.is_stopping
        needs = _Needs(database.has_written or pause, pause, not in_outage, proof)
        database.has_written = False
        try:
            beat = await database.write_heartbeat(lambda open: self._step(open, needs))
        except BaseException:
            self._set_awake(True)
            raise
        self._outage.has_started, self._stored = True, beat.stored
        self._clock.set(beat.present, beat.at, beat.may_go_back)
        self._set_awake(beat.stored.awake > 0)
        if beat.awaited:
            self.returning.begin(beat.awaited)
        if not beat.was_registered:
            self._presence.note_out_of_sync()

    def _set_awake(self, is_awake: bool) -> None:
        """Nothing is stored before its time is, or a crash would leave it in the future."""
        self._database.before_write = None if is_awake else self._beat_if_resting
        if is_awake:
            self._awake.set()
        else:
            self._awake.clear()

    def _step(self, connection: Connection, needs: _Needs) -> _Beat:
        silent = self._clock.silent_seconds
        reading, at = heartbeat.read(connection, silent), time.monotonic()
        last, present = reading.last, reading.present
        # The first process to write after a rest says how long it was. One that has just started
        # knows of none, and to add it later would run out the clocks that have started meanwhile.
        is_overtaken = not self._stored.awake and last != self._stored
        if not is_overtaken:
            present = present._replace(site_time=max(present.site_time, self._clock.as_of(at)))
        is_late = silent > _LONG_SILENCE_SECONDS
        awaited = tables.due_by(connection, present.site_time + HOUR) if is_late else set()
        if needs.pause or awaited:
            present = present._replace(pause=GRACE_SECONDS)
        if needs.wake or is_late or _must_wake(connection, reading, present.site_time):
            present = present._replace(awake=AWAKE_SECONDS)
        if last and not (present.awake or last.awake):
            is_old = present.site_time > last.site_time + LONG_SECONDS
            if not (is_old and (needs.proof or reading.next_due < inf)):
                return _Beat(present, at, last, is_overtaken, awaited, was_registered=True)
        stored = heartbeat.write(connection, present, reading.wall)
        if needs.probe:
            log.probe(connection, 1)
        if last and not last.awake:
            presence.excuse_silence(connection, present.site_time)
        was_registered = self._presence.register(connection, present.site_time)
        return _Beat(present, at, stored, is_overtaken, awaited, was_registered)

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
            beat = self._step(connection, _Needs(wake=True, probe=False))
            self._presence.deregister(connection, beat.present.site_time)

        with suppress(Unavailable):
            await self._database.write_heartbeat(last_beat)


def _must_wake(connection: Connection, reading: Reading, now: float) -> bool:
    """For a clock, or since only heartbeats can settle whether a process or the disk has failed."""
    if reading.next_due <= now + LONG_SECONDS:
        return True
    if reading.last and reading.last.awake:
        return presence.is_any_silent(connection, since=now - _LONG_SILENCE_SECONDS)
    return not writable.seems_so(connection) or presence.is_any_disconnected(connection)
