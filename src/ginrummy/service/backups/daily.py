"""Backing the site up once a day, in a process of its own that gives way to moves."""

import asyncio
import time
from functools import partial
from math import inf
from typing import NamedTuple

from sqlalchemy import Connection

from ginrummy.service.failures import NonFatal
from ginrummy.service.live.workers.process import running
from ginrummy.service.site import Site
from ginrummy.store import players, site_keys, tables
from ginrummy.store.backups.automatic import take_daily
from ginrummy.store.backups.files import clear_abandoned
from ginrummy.store.backups.folder import Backups
from ginrummy.store.backups.format import Header
from ginrummy.store.errors import BrokenReferences, DatabaseDamaged
from ginrummy.store.sweep import DAY

_LOWEST_PRIORITY = 19


class Moment(NamedTuple):
    wall: float
    site_time: float

    def is_a_day_from(self, other: "Moment") -> bool:
        """By either clock: a site may run for an hour a day, or on a computer with a wrong date."""
        return max(abs(self.wall - other.wall), abs(self.site_time - other.site_time)) >= DAY


class DailyBackups:
    def __init__(self, site: Site, backups: Backups) -> None:
        self._site, self._backups = site, backups
        self._found_empty_at = -inf  # on the monotonic clock
        # A backup that equals the last one is not kept, so the folder doesn't show it.
        self._taken_at = Moment(-inf, -inf)

    async def take_if_due(self) -> None:
        if self._site.database.is_damaged:
            return
        last = await asyncio.to_thread(self._backups.last_daily)
        if not await self._site.database.read(self._is_due, last):
            return
        outcome = await self._take(last)
        if isinstance(outcome, DatabaseDamaged) and not isinstance(outcome, BrokenReferences):
            self._site.database.note_damage(outcome)
        elif isinstance(outcome, Exception):
            why = outcome.strerror if isinstance(outcome, OSError) else outcome
            raise NonFatal(
                f"none can be made in {self._backups.folder} ({why}). The site goes on without "
                "one. Mend that, or name another folder with --backups."
            )
        elif outcome:
            self._taken_at = self._now()

    def _now(self) -> Moment:
        return Moment(time.time(), self._site.clock.now())

    def _is_due(self, connection: Connection, last: Header | None) -> bool:
        if last and last.site == site_keys.site_id(connection):
            is_first_game = not last.finished_games and tables.finished_games(connection) > 0
            earlier = Moment(last.at, last.site_time), self._taken_at
            return is_first_game or all(map(self._now().is_a_day_from, earlier))
        # A new site's first backup waits for a game to end, or for a day.
        if players.is_nobody(connection):
            self._found_empty_at = time.monotonic()
        return (
            time.monotonic() > self._found_empty_at + DAY or tables.finished_games(connection) > 0
        )

    async def _take(self, last: Header | None) -> object:
        """What `take_daily` returned or raised."""
        try:
            async with running(1, _LOWEST_PRIORITY) as worker:
                worker.send(partial(take_daily, self._backups, last))
                return await worker.receive()
        except (OSError, EOFError) as error:  # it could not start, or was killed
            return error
        finally:
            clear_abandoned(self._backups.folder)
