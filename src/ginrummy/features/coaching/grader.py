"""Grading finished games, the newest first, whenever the server has time."""

import time
from typing import NamedTuple

from sqlalchemy import Connection, select, update

from ginrummy.bots.analysis import jobs
from ginrummy.bots.analysis.grades import GradedGame
from ginrummy.engine.seats import Seat
from ginrummy.features.coaching import puzzle_queries, work_on
from ginrummy.service.failures import pause_after
from ginrummy.service.live import damaged_tables
from ginrummy.service.site import Site
from ginrummy.store import log as table_log
from ginrummy.store import tables
from ginrummy.store.schema.results import results
from ginrummy.table.log import Entry
from ginrummy.table.replaying import Damaged

CHECK_SECONDS = 1
BUSY = 0.25  # the share of a core that the server uses, above which grading waits
_LONGEST_PAUSE_SECONDS = 24 * 3600  # for one game
_UNGRADED = results.c.themes.is_(None)


class _Retry(NamedTuple):
    failures: int
    at: float  # on the monotonic clock


class Grader:
    """The queue is the results that have no themes yet, so a restart loses none of it."""

    def __init__(self, site: Site) -> None:
        self._site = site
        self._retries: dict[str, _Retry] = {}
        self._measured = time.monotonic(), time.process_time()

    async def catch_up(self) -> None:
        while not self._is_busy() and await self.grade_next():
            pass

    def _is_busy(self) -> bool:
        """Since this was last asked. The worker's low priority yields to everything else."""
        (then, used), self._measured = self._measured, (time.monotonic(), time.process_time())
        return self._measured[1] - used > BUSY * (self._measured[0] - then)

    async def grade_next(self) -> bool:
        """False if there is nothing to grade, or Hank isn't ready to."""
        table_id = await self._next_table()
        if table_id is None:
            return False
        failures = self._retries.pop(table_id, _Retry(0, 0)).failures + 1
        try:
            return await self._grade(table_id)
        except Damaged as error:
            damaged_tables.report(table_id, error)
            self._retries[table_id] = _Retry(failures, time.monotonic() + _LONGEST_PAUSE_SECONDS)
            return True
        except Exception as error:
            pause = pause_after(failures, _LONGEST_PAUSE_SECONDS)
            self._retries[table_id] = _Retry(failures, time.monotonic() + pause)
            error.add_note(f"While grading table {table_id}")
            raise

    async def _next_table(self) -> str | None:
        """A game that could not be graded waits behind all the others."""
        newest = await self._site.database.read(_newest_ungraded, len(self._retries) + 1)
        untried = (id for id in newest if id not in self._retries)
        due = (id for id in newest if self._retries[id].at <= time.monotonic())
        return next(untried, None) or next(due, None)

    async def _grade(self, table_id: str) -> bool:
        database, hank = self._site.database, self._site.hank
        if game := await database.read(_game, table_id):
            setup, entries, seats = game
            graded = await hank.ask_at_low_priority(Grader, jobs.grades, setup, entries, seats)
            if graded is None:
                return False
            await database.write(_store, table_id, dict(zip(seats, graded, strict=True)))
        return True


def _game(connection: Connection, table_id: str) -> tuple[str, list[Entry], list[Seat]] | None:
    """With the seats that have a result to grade."""
    row = tables.by_id(connection, table_id)
    seats = list(connection.scalars(select(results.c.seat).filter_by(table_id=table_id)))
    return row and (row.setup, table_log.since(connection, table_id, 0), seats)


def _store(connection: Connection, table_id: str, by_seat: dict[Seat, GradedGame]) -> None:
    """But for a seat that another process has graded meanwhile, or whose result is deleted.

    A game that was graded before there were themes keeps its grade and its puzzles.
    """
    for seat, graded in by_seat.items():
        result = update(results).filter_by(table_id=table_id, seat=seat)
        new = result.where(results.c.choices.is_(None)).values(graded.performance._asdict())
        if connection.execute(new).rowcount:
            puzzle_queries.add_mistakes(connection, table_id, seat, graded.puzzles)
        else:
            puzzle_queries.add_themes(connection, table_id, seat, graded.puzzles)
        connection.execute(result.where(_UNGRADED).values(themes=work_on.stored(graded)))


def _newest_ungraded(connection: Connection, most: int) -> list[str]:
    """The ids of tables, the newest first."""
    newest = select(results.c.table_id).where(_UNGRADED).order_by(results.c.at.desc())
    return list(dict.fromkeys(connection.scalars(newest.limit(2 * most))))[:most]
