"""Backing the site up once a day."""

import asyncio
import time
from functools import partial
from math import inf
from typing import NamedTuple

from sqlalchemy import Connection

from ginrummy.service.backups.taking import take
from ginrummy.service.failures import NonFatal
from ginrummy.service.site import Site
from ginrummy.store import players, site_keys, tables
from ginrummy.store.backups.automatic import take_daily
from ginrummy.store.backups.folder import Backups
from ginrummy.store.backups.format import Header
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
        outcome = await take(
            self._site, self._backups, partial(take_daily, self._backups, last), _LOWEST_PRIORITY
        )
        if self._site.database.is_damaged:
            return
        if isinstance(outcome, Exception):
            why = outcome.strerror if isinstance(outcome, OSError) else outcome
            raise NonFatal(
                f"none can be made in {self._backups.folder} ({why}). The site goes on without "
                "one. Mend that, or name another folder with --backups."
            )
        if outcome:
            self._taken_at = self._now()

    def _now(self) -> Moment:
        return Moment(time.time(), self._site.clock.now())

    def _is_due(self, connection: Connection, last: Header | None) -> bool:
        if last and last.site == site_keys.site_id(connection):
            is_first_game = not last.finished_games and tables.finished_games(connection) > 0
            earlier = Moment(last.at, last.site_time), self._taken_at
            return is_first_game or all(map(self._now().is_a_day_from, earlier))
        # A new site's first backup waits for a game to end, for a day, or for its next start.
        if players.is_nobody(connection):
            self._found_empty_at = time.monotonic()
        return (
            time.monotonic() > self._found_empty_at + DAY or tables.finished_games(connection) > 0
        )
