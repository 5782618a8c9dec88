"""Who is at which table, kept in the database so that every process knows."""

import secrets
import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from sqlalchemy import Connection

from ginrummy.engine.seats import Seat
from ginrummy.service.errors import EXPECTED
from ginrummy.service.live.room import Room, Watcher
from ginrummy.service.live.rooms import Rooms
from ginrummy.service.live.site_time import GRACE_SECONDS, Timekeeper
from ginrummy.store import presence
from ginrummy.store.database import Database
from ginrummy.store.errors import Unavailable
from ginrummy.store.presence import Beat, Visit

DEAD_SECONDS = 10


class Presence:
    def __init__(self, database: Database, clock: Timekeeper, rooms: Rooms) -> None:
        self._database, self._clock, self._rooms = database, clock, rooms
        self._process_id = secrets.token_hex(8)
        self._visits: dict[Watcher, Visit] = {}
        self._sockets: Counter[str] = Counter()
        self.departures = 0
        self._in_step = True  # whether the database has our visits right

    def __len__(self) -> int:
        return len(self._visits)

    def sockets_of(self, player_id: str) -> int:
        return self._sockets[player_id]

    async def arrive(
        self, watcher: Watcher, room: Room, seat: Seat, player_id: str, token_hash: str
    ) -> None:
        """From its return on, the watcher is told of every change."""
        visit = Visit(secrets.token_hex(8), self._process_id, room.id, seat, player_id, token_hash)
        self._visits[watcher] = visit
        self._sockets[player_id] += 1
        await self._note(room, presence.arrive, visit)
        with suppress(*EXPECTED):
            await self._rooms.refresh(room)
        room.watchers[watcher] = player_id

    async def leave(self, watcher: Watcher, room: Room) -> None:
        room.watchers.pop(watcher, None)
        visit = self._visits.pop(watcher)
        self.departures += 1
        self._sockets[visit.player_id] -= 1
        if not self._sockets[visit.player_id]:
            del self._sockets[visit.player_id]
        await self._note(room, presence.leave, visit, self._clock.now())

    async def glimpse(self, room: Room, seat: Seat) -> None:
        """A player with no socket has asked for the table, and so has not gone."""
        await self._note(room, presence.seen, [(room.id, seat)], self._clock.now())

    async def _note(self, room: Room, change: Callable[..., None], *args: Any) -> None:
        try:
            await self._database.write(change, *args)
        except Unavailable:
            self._in_step = False
        else:
            self._rooms.doubt([room.id])

    async def beat(self) -> None:
        """Keep the site's clock going, and clear up after any process that has died."""
        self._clock.beat, known, left = await self._database.write(self._beat)
        if not (known and self._in_step):
            self._in_step, mine = False, list(self._visits.values())
            left += await self._database.write(
                presence.replace_visits, self._process_id, mine, self._clock.now()
            )
            self._in_step = True
        self._rooms.doubt(left)

    def _beat(self, connection: Connection) -> tuple[Beat, bool, list[str]]:
        beat = presence.beat(connection, time.time(), GRACE_SECONDS)
        now = beat.at - beat.downtime
        known = presence.check_in(connection, self._process_id, now)
        # A SQLite file has one server, so any other in it is dead.
        silent_since = now - DEAD_SECONDS if self._database.shared else float("inf")
        return beat, known, presence.bury_others(connection, self._process_id, silent_since)

    async def dismiss_signed_out(self) -> None:
        ended = set(await self._database.read(presence.signed_out, self._process_id))
        for watcher, visit in self._visits.items() if ended else ():
            if visit.id in ended:
                watcher.dismiss()

    async def check_out(self) -> None:
        await self._database.write(presence.check_out, self._process_id, self._clock.now())
