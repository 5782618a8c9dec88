"""Backing the site up once a day, in a process of its own that gives way to moves."""

import asyncio
import time
from functools import partial
from math import inf

from sqlalchemy import Connection

from ginrummy.service.failures import pause_after
from ginrummy.service.live.workers.process import running
from ginrummy.service.site import Site
from ginrummy.store import events, players, site_keys, tables
from ginrummy.store.backups.automatic import take_daily
from ginrummy.store.backups.files import clear_abandoned
from ginrummy.store.backups.folder import Backups
from ginrummy.store.backups.format import Header
from ginrummy.store.errors import BrokenReferences, DatabaseDamaged
from ginrummy.store.sweep import DAY

CHECK_SECONDS = 5
PART = "The daily backup"
_LONGEST_PAUSE_SECONDS = 3600
_LOWEST_PRIORITY = 19


def is_a_day_old(last: Header, wall: float, site_time: float) -> bool:
    """By either clock: a site may run for an hour a day, and its computer's clock may be wrong."""
    return max(abs(wall - last.at), abs(site_time - last.site_time)) >= DAY


class DailyBackups:
    def __init__(self, site: Site, backups: Backups) -> None:
        self._site, self._backups = site, backups
        # These are on the monotonic clock.
        self._found_empty_at = self._unchanged_since = self._retry_at = -inf
        self._failures = 0
        for kind in events.KINDS.values():
            if kind.is_change:
                site.events.subscribe(kind, self._note_change)

    def _note_change(self, _event: events.Event) -> None:
        self._unchanged_since = -inf

    async def check(self) -> None:
        # Some changes emit no event, so a site that seems unchanged is still compared each day.
        not_before = max(self._retry_at, self._unchanged_since + DAY)
        if time.monotonic() < not_before or self._site.database.is_damaged:
            return
        last = await asyncio.to_thread(self._backups.last_daily)
        if await self._site.database.read(self._is_due, last):
            await self._take(last)
        else:
            self._site.health.recovered(PART)  # another process may have taken it

    def _is_due(self, connection: Connection, last: Header | None) -> bool:
        if last and last.site == site_keys.site_id(connection):
            is_first_game = not last.finished_games and tables.finished_games(connection) > 0
            return is_first_game or is_a_day_old(last, time.time(), self._site.clock.now())
        # A new site's first backup waits for a game to end, or for a day.
        if players.is_nobody(connection):
            self._found_empty_at = time.monotonic()
        return (
            time.monotonic() > self._found_empty_at + DAY or tables.finished_games(connection) > 0
        )

    async def _take(self, last: Header | None) -> None:
        self._unchanged_since = time.monotonic()
        try:
            async with running(1, _LOWEST_PRIORITY) as worker:
                worker.send(partial(take_daily, self._backups, last))
                outcome = await worker.receive()
        except (OSError, EOFError) as error:  # it could not start, or was killed
            outcome = error
        finally:
            clear_abandoned(self._backups.folder)
        if outcome is not True:
            self._unchanged_since = -inf
        if isinstance(outcome, DatabaseDamaged) and not isinstance(outcome, BrokenReferences):
            self._site.database.note_damage(outcome)
        elif isinstance(outcome, Exception):
            self._fail(outcome)
        elif outcome:
            self._failures = 0
            self._site.health.recovered(PART)

    def _fail(self, error: Exception) -> None:
        self._failures += 1
        self._retry_at = time.monotonic() + pause_after(self._failures, _LONGEST_PAUSE_SECONDS)
        why = error.strerror if isinstance(error, OSError) else error
        self._site.health.failed(
            PART,
            f"none can be made in {self._backups.folder} ({why}). The site goes on without one. "
            "Mend that, or name another folder with --backups.",
            stops_play=False,
        )
