"""The tables in memory, and the one way that a table changes: decide, store, and only then show."""

import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from ginrummy.refusals import Refusal
from ginrummy.service.failures import Job
from ginrummy.service.live import storage
from ginrummy.service.live.damaged_tables import DamagedTable, Loaded
from ginrummy.service.live.events import Events
from ginrummy.service.live.room import Room, Subscriber
from ginrummy.service.live.site_time import SiteTime
from ginrummy.service.live.storage import Wanted
from ginrummy.service.tasks import Tasks
from ginrummy.store.database import Database
from ginrummy.store.errors import Conflict
from ginrummy.store.events import Event, EventsMissed, Moved, PlayerChanged, TableChanged
from ginrummy.table import moves
from ginrummy.table.log import Entry, NewEntry
from ginrummy.table.state import Table
from ginrummy.text import ID

IDLE_SECONDS = 30
_TRIES = 5


@dataclass(frozen=True, slots=True)
class RoomLoaded(Event):
    """A table has been read into memory. Only this process hears of it."""

    table_id: str


class Rooms:
    def __init__(self, database: Database, clock: SiteTime, tasks: Tasks, events: Events) -> None:
        self._database, self._clock, self._tasks, self._events = database, clock, tasks, events
        self._rooms: dict[str, Room] = {}
        self._loads: dict[str, object] = {}  # under way, with no event for their table so far
        events.subscribe(Moved, self._on_moved)
        events.subscribe(TableChanged, self._on_table_changed)
        events.subscribe(PlayerChanged, self._on_player_changed)
        events.subscribe(EventsMissed, self._on_events_missed)

    def __len__(self) -> int:
        return len(self._rooms)

    def __iter__(self) -> Iterator[Room]:
        return iter(self._rooms.values())

    def in_memory(self, table_id: str) -> Room | None:
        """With no subscribers, it may be behind another process's."""
        return self._rooms.get(table_id)

    async def get(self, table_id: str) -> Room:
        """The table as it is now, whichever process last changed it."""
        room = self._rooms.get(table_id)
        if room is None:
            room = await self._load(table_id)
        elif self._database.shared:
            room.invalidate()  # a request may arrive before another process's event does
        room.used_at = time.monotonic()
        if room.stale or room.is_updating:
            await self.refresh(room)
        return room

    async def recent(self, table_id: str) -> Room:
        """As `get`, but a table with subscribers is as its events left it, and is not read."""
        room = self._rooms.get(table_id)
        if room is None or not room.subscribers:
            return await self.get(table_id)
        await self.refresh(room)
        return room

    async def _load(self, table_id: str) -> Room:
        if not ID.fullmatch(table_id):
            raise storage.no_such_table()
        load = self._loads.setdefault(table_id, object())
        try:
            loaded = await self._read(Wanted(table_id))
            room = self._rooms.setdefault(table_id, Room(*loaded, self._clock))
        finally:
            may_be_stale = self._loads.pop(table_id, None) is not load
        room.stale |= may_be_stale
        self._events.publish([RoomLoaded(table_id)])
        return room

    async def _read(self, wanted: Wanted) -> Loaded:
        try:
            return await self._database.read_batched(storage.load_many, wanted)
        except DamagedTable as error:
            is_settled = error.is_set_aside and error.mended is None
            now = self._clock.now()
            if is_settled or not await self._database.write(storage.reassess, wanted.table_id, now):
                raise
        return await self._database.read_batched(storage.load_many, Wanted(wanted.table_id))

    async def change(self, room: Room, decide: Callable[[Table, float], NewEntry | None]) -> bool:
        """Store the entry that `decide` makes of the table and the time, if any; then show it.

        When another process gets in first, `decide` is asked again about the newer table.
        """
        async with room.lock:
            for _ in range(_TRIES):
                if room.stale:
                    await self._catch_up(room)
                now = self._clock.now()
                new = decide(room.table, now)
                if new is None:
                    return False
                entry, after = moves.applied(room.table, room.id, new, now)
                if await self._store(room, entry, after, new.joiner_id):
                    return True
            raise Conflict

    async def _store(self, room: Room, entry: Entry, after: Table, joiner_id: str | None) -> bool:
        """False if another entry has taken its number."""
        room.storing = entry.number
        try:
            if storage.changes_only_the_log(room.table, after, room.meta):
                await self._database.append(entry)
                room.update(after)
            else:
                await self._database.write(
                    storage.store_with_summary, room.meta, entry, after, joiner_id
                )
                await self._catch_up(room)
        except BaseException as error:
            room.invalidate()  # after any error but a conflict, it may have been committed too
            if isinstance(error, Conflict):
                return False
            raise
        finally:
            room.storing, room.is_updating = None, False
        return True

    def subscribe(self, room: Room, subscriber: Subscriber, player_id: str | None) -> None:
        room.subscribers[subscriber] = player_id
        if room.stale:  # it changed while it had no subscriber, so nobody is reading it again
            self._refresh_soon(room)

    def _refresh_soon(self, room: Room) -> None:
        if not self._tasks.is_paused(job := Job("Reading a table", room.id)):
            self._tasks.start(self.refresh(room), job)

    async def refresh(self, room: Room) -> None:
        async with room.lock:
            if room.stale:
                await self._catch_up(room)

    async def _catch_up(self, room: Room) -> None:
        room.stale, room.is_updating = False, True
        try:
            loaded = await self._read(Wanted(room.id, room.table))
        except Refusal:  # the table has been deleted, or is damaged
            self._rooms.pop(room.id, None)
            for subscriber in room.subscribers:
                subscriber.disconnect()
            raise
        except BaseException:
            room.invalidate()
            raise
        finally:
            room.is_updating = False
        room.update(*loaded)

    def _on_moved(self, event: Moved) -> None:
        room = self._rooms.get(event.table_id)
        if room is None:
            self._loads.pop(event.table_id, None)
        elif event.version == room.storing:
            room.is_updating = True  # a listener's task may run before `_store` resumes
        elif event.version > (room.storing or room.table.version):
            self._follow(room, event)

    def _follow(self, room: Room, event: Moved) -> None:
        """Take in another process's move, with no reading if it is simply the next."""
        table = room.table
        is_idle = room.subscribers and not (room.stale or room.lock.locked())
        if is_idle and event.version == table.version + 1:
            after = table.after(event.entry)
            if after.status is table.status:  # a join or an ending changes the meta too
                room.update(after)
                return
        self._invalidate([room])

    def _on_table_changed(self, event: TableChanged) -> None:
        self._loads.pop(event.table_id, None)
        if room := self._rooms.get(event.table_id):
            self._invalidate([room])

    def _on_events_missed(self, _event: EventsMissed) -> None:
        self._loads.clear()
        self._invalidate(self)

    def _on_player_changed(self, event: PlayerChanged) -> None:
        self._loads.clear()
        self._invalidate(room for room in self if room.meta.mentions(event.player_id))

    def _invalidate(self, rooms: Iterable[Room]) -> None:
        """Those with subscribers are read again now, and the others when they are next used."""
        for room in rooms:
            room.invalidate()
            if room.subscribers:
                self._refresh_soon(room)

    def maintain(self) -> None:
        """Drop idle tables from memory, and retry any refresh that an outage cut short."""
        now = time.monotonic()
        for room in list(self):
            if room.subscribers:
                room.used_at = now
                if room.stale and not room.lock.locked():
                    self._refresh_soon(room)
            elif now > room.used_at + IDLE_SECONDS and not (room.lock.locked() or room.arriving):
                del self._rooms[room.id]
