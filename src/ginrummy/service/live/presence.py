"""Who is at which table, kept in the database so that every process knows."""

import asyncio
import secrets
from collections import Counter
from contextlib import nullcontext, suppress

from sqlalchemy import Connection

from ginrummy.engine.seats import Seat
from ginrummy.service.caller import Caller
from ginrummy.service.errors import EXPECTED
from ginrummy.service.live.events import Events
from ginrummy.service.live.room import Room, Seated, Subscriber
from ginrummy.service.live.rooms import Rooms
from ginrummy.service.live.site_time import SiteTime
from ginrummy.store import presence
from ginrummy.store.batcher import Batcher
from ginrummy.store.database import Database
from ginrummy.store.errors import Conflict, Unavailable
from ginrummy.store.events import EventsMissed
from ginrummy.store.presence import Change, Visit

ADMITTED_AT_ONCE = 256
DEAD_SECONDS = 10
# A page pings at least every 10 s. A phone that is locked or loses its signal may never say so.
VISIBLE_SECONDS = 12


class Presence:
    def __init__(self, database: Database, clock: SiteTime, rooms: Rooms, events: Events) -> None:
        self._database, self._clock, self._rooms, self._events = database, clock, rooms, events
        # In the restart benchmark, this has 5,000 sockets back in 13 to 17 s, and not in 22 s.
        self.admission = asyncio.Semaphore(ADMITTED_AT_ONCE)
        self._changes = Batcher(self._store)
        self.process_id = database.process_id
        self._visits: dict[Subscriber, Visit] = {}
        self._visible_until: dict[Subscriber, float] = {}  # site time
        self._sockets: Counter[str] = Counter()
        self._in_sync = True  # whether the database has our visits right

    def __len__(self) -> int:
        return len(self._visits)

    def sockets_of(self, player_id: str) -> int:
        return self._sockets[player_id]

    async def arrive(
        self, subscriber: Subscriber, caller: Caller, seated: Seated | None, has_feed: bool
    ) -> None:
        """Once this returns, the subscriber is notified of every change at its table."""
        table_id, seat = (seated.room.id, seated.seat) if seated else (None, None)
        visit_id, token_hash = secrets.token_hex(8), caller.token_hash
        visit = Visit(visit_id, self.process_id, table_id, seat, caller.id, token_hash, has_feed)
        self._visits[subscriber] = visit
        self._sockets[caller.id] += 1
        with seated.room.kept() if seated else nullcontext():
            async with self.admission:
                await self._changes.submit((Change.BEGUN, visit))
                if seated:
                    with suppress(*EXPECTED):
                        await self._rooms.refresh(seated.room)
                    self._rooms.subscribe(seated.room, subscriber, caller.id)

    async def leave(self, subscriber: Subscriber, seated: Seated | None) -> None:
        if seated:
            seated.room.subscribers.pop(subscriber, None)
        visit = self._visits.pop(subscriber)
        self._visible_until.pop(subscriber, None)
        self._sockets[visit.player_id] -= 1
        if not self._sockets[visit.player_id]:
            del self._sockets[visit.player_id]
        await self._changes.submit((Change.ENDED, visit))

    async def mark_seen(self, room: Room, seat: Seat) -> None:
        """A player with no socket has asked for the table, and so has not gone."""
        await self._database.write(presence.mark_seen, [(room.id, seat)], self._clock.now())

    def set_visible(self, subscriber: Subscriber, visible: bool) -> None:
        """Whether its page is on screen. That is written only when it changes."""
        if visible:
            self._visible_until[subscriber] = self._clock.now() + VISIBLE_SECONDS
        else:
            self._visible_until.pop(subscriber, None)
        visit = self._visits[subscriber]
        if visit.visible != visible:
            visit = self._visits[subscriber] = visit._replace(visible=visible)
            self._changes.submit((Change.VISIBILITY, visit))

    def hide_silent_pages(self) -> None:
        now = self._clock.now()
        for subscriber in [each for each, until in self._visible_until.items() if until < now]:
            self.set_visible(subscriber, False)

    async def _store(self, changes: list[tuple[Change, Visit]]) -> list[None]:
        try:
            await self._database.write(presence.change_visits, changes, self._clock.now())
        except (Unavailable, Conflict):
            self.note_out_of_sync()
        return [None] * len(changes)

    def register(self, connection: Connection, now: float) -> bool:
        """With each heartbeat. It also ends the visits of any process that has died."""
        was_registered = presence.register_process(connection, self.process_id, now)
        # A SQLite file has one server, so any other in it is dead.
        silent_since = now - DEAD_SECONDS if self._database.shared else float("inf")
        presence.remove_dead_processes(connection, self.process_id, silent_since)
        return was_registered

    def deregister(self, connection: Connection, now: float) -> None:
        presence.remove_process(connection, self.process_id, now)

    def note_out_of_sync(self) -> None:
        """The next heartbeat writes every visit again."""
        self._in_sync = False

    async def resync(self) -> None:
        if not self._in_sync:
            self._in_sync, mine = True, list(self._visits.values())
            try:
                await self._database.write(
                    presence.replace_visits, self.process_id, mine, self._clock.now()
                )
            except BaseException:
                self.note_out_of_sync()
                raise
            if mine and self._database.shared:  # the others sent nothing for a visit with no row
                self._events.publish([EventsMissed()])

    async def disconnect_signed_out(self) -> None:
        if not self._visits:
            return
        ended = set(await self._database.read(presence.signed_out, self.process_id))
        for subscriber, visit in self._visits.items() if ended else ():
            if visit.id in ended:
                subscriber.disconnect()
