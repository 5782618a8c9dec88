"""The one way that a table changes: decide, store, and only then show."""

import asyncio
import time
from collections.abc import Callable, Iterable, Iterator
from functools import reduce
from typing import NamedTuple

from sqlalchemy import Connection

from ginrummy.engine.seats import Seat
from ginrummy.service.errors import Code, Refusal
from ginrummy.service.live.room import Room
from ginrummy.service.live.site_time import Timekeeper
from ginrummy.service.stats.results import count_game
from ginrummy.service.tasks import Chores
from ginrummy.store import log, tables
from ginrummy.store.database import Database
from ginrummy.store.errors import Conflict, Unavailable
from ginrummy.store.log import Entry
from ginrummy.store.notifications import Change
from ginrummy.store.players import Player
from ginrummy.store.sweep import HOUR
from ginrummy.store.tables import Company
from ginrummy.table.setup import parse_setup
from ginrummy.table.state import Table

IDLE_SECONDS = 30
_TRIES = 5


class Step(NamedTuple):
    seat: Seat
    move: str
    bot_version: str | None = None
    newcomer: str | None = None  # the player who sits down with this step


def no_such_table() -> Refusal:
    return Refusal(Code.NOT_FOUND, "There is no such table.")


class Rooms:
    def __init__(self, database: Database, clock: Timekeeper, chores: Chores) -> None:
        self.on_change: Callable[[Room], None] = lambda _: None
        self._database, self._clock, self._chores = database, clock, chores
        self._live: dict[str, Room] = {}

    def __len__(self) -> int:
        return len(self._live)

    def __iter__(self) -> Iterator[Room]:
        return iter(self._live.values())

    async def get(self, table_id: str) -> Room:
        """The table as it is now, whichever process last changed it."""
        room = self._live.get(table_id)
        if room is None:
            loaded = Room(*await self._database.read(load, table_id))
            room = self._live.setdefault(table_id, loaded)
            self.on_change(room)
        room.used_at = time.monotonic()
        if self._database.shared:
            room.doubt(Change.ANYTHING)  # a player can outrun a notice
        if room.stale:
            await self.refresh(room)
        return room

    async def change(self, room: Room, decide: Callable[[Table, float], Step | None]) -> bool:
        """Store the step that `decide` makes of the table and the time, if any; then show it.

        When another process gets in first, `decide` is asked again about the newer table.
        """
        async with room.lock:
            for _ in range(_TRIES):
                if room.stale:
                    await self._catch_up(room)
                now = self._clock.now()
                step = decide(room.table, now)
                if step is None:
                    return False
                try:
                    await self._store(room, step, now)
                    return True
                except Conflict:
                    room.doubt(Change.ANYTHING)
                except (Unavailable, asyncio.CancelledError):
                    room.doubt(Change.ANYTHING)  # it may have been committed all the same
                    raise
            raise Conflict

    async def _store(self, room: Room, step: Step, now: float) -> None:
        before = room.table
        entry = Entry(room.id, before.version + 1, step.seat, step.move, now, step.bot_version)
        after = before.after(entry)
        if after.status is before.status and after.played is before.played and _fresh(room):
            await self._database.append(entry)
            room.update(after)
        else:
            row = room.company.row
            room.update(after, await self._database.write(_milestone, row, entry, after, step))
            self.doubt(filter(None, [row.previous]))
        self.on_change(room)

    async def refresh(self, room: Room) -> None:
        async with room.lock:
            if room.stale:
                await self._catch_up(room)

    async def _catch_up(self, room: Room) -> None:
        change, room.stale = room.stale, None
        try:
            entries, company = await self._database.read(_news, room.id, room.table, change)
        except Refusal:
            self._live.pop(room.id, None)
            for watcher in room.watchers:
                watcher.dismiss()
            raise
        except BaseException:
            room.doubt(Change.ANYTHING)
            raise
        room.update(reduce(Table.after, entries, room.table), company)
        self.on_change(room)

    def doubt(self, ids: Iterable[str], change: Change = Change.ANYTHING) -> None:
        """These tables have changed in the database. Those being watched are read again now."""
        for room in filter(None, map(self._live.get, ids)):
            room.doubt(change)
            if room.watchers:
                self._chores.start(self.refresh(room))

    def doubt_all(self) -> None:
        self.doubt(self._live)

    def doubt_seats_of(self, player_id: str) -> None:
        self.doubt(room.id for room in self if room.seat_of(player_id) is not None)

    def doubt_name(self, player: Player) -> None:
        """A player has taken a name, perhaps from guests who had it."""
        self.doubt(
            room.id
            for room in self
            for sitter in room.company.sitters
            if sitter.player_id == player.id or sitter.name_key == player.name_key
        )

    def tidy(self) -> None:
        """Drop idle tables from memory, and try again whatever an outage cut short."""
        now = time.monotonic()
        for room in list(self):
            if room.watchers:
                room.used_at = now
                if room.stale and not room.lock.locked():
                    self._chores.start(self.refresh(room))
            elif now > room.used_at + IDLE_SECONDS and not room.lock.locked():
                del self._live[room.id]
                continue
            self.on_change(room)


def load(connection: Connection, table_id: str) -> tuple[Table, Company]:
    company = _company(connection, table_id)
    opened = Table.opened(parse_setup(company.row.setup))
    return reduce(Table.after, log.since(connection, table_id, 0), opened), company


def _company(connection: Connection, table_id: str) -> Company:
    company = tables.company(connection, table_id)
    if company is None:
        raise no_such_table()
    return company


def _news(
    connection: Connection, table_id: str, known: Table, change: Change | None
) -> tuple[list[Entry], Company | None]:
    entries = log.since(connection, table_id, known.version)
    # A join or an ending changes the company too, and its own notice may still be on the way.
    if change is Change.MOVES and reduce(Table.after, entries, known).status is known.status:
        return entries, None
    return entries, _company(connection, table_id)


def _fresh(room: Room) -> bool:
    return time.time() < room.company.row.touched_at + HOUR


def _milestone(
    connection: Connection, row: tables.TableRow, entry: Entry, table: Table, step: Step
) -> Company:
    """An entry that changes more than the log. All of it is stored, or none."""
    wall = time.time()
    log.append(connection, [entry])
    tables.summarise(connection, row, table.status, table.played, wall)
    if step.newcomer:
        tables.seat_player(connection, row, entry.seat, step.newcomer, entry.at)
        if deadline := table.deadline():
            tables.set_due(connection, {row.id: deadline})
    if table.game.final and not table.setup.practice:
        count_game(connection, row.id, table, table.game.final, wall)
    return _company(connection, row.id)
