"""Asking Hank. He has a pool for what a player waits on at a table, and one for longer jobs."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable
from contextlib import suppress
from functools import partial
from typing import TypeVar, TypeVarTuple

from ginrummy import solo
from ginrummy.bots.threads import cores
from ginrummy.i18n import _
from ginrummy.refusals import ErrorCode, Refusal
from ginrummy.service.health import Health
from ginrummy.service.live import hank_jobs
from ginrummy.service.live.workers.pool import Busy, Plan, Pool
from ginrummy.table.log import NewEntry

Args = TypeVarTuple("Args")
T = TypeVar("T")

PLAY, REVIEWING = "Hank's play", "Hank's reviewing"  # in the log and the site's health
_COMPILER = Plan("Hank's compiler", hank_jobs.prepare_to_compile, most_workers=1, longest_queue=1)


class Hank:
    """Runs any pure function that can be pickled. Each `owner` takes turns with the others."""

    def __init__(self, health: Health) -> None:
        # One core is the server's, and one server can't keep more players than these busy.
        players, reviewers = min(max(cores() - 1, 1), 6), min(max(cores() // 2, 1), 4)
        self._health = health
        self._players = Pool(Plan(PLAY, hank_jobs.prepare, players, 10_000), health)
        self._reviewers = Pool(
            Plan(REVIEWING, hank_jobs.prepare, reviewers, 20, niceness=10), health
        )
        self._is_cached = False

    async def warm_up(self) -> None:
        """After an install, compile him while he plays."""
        compiler = Pool(_COMPILER, self._health)
        try:
            self._is_cached = await _until_done(compiler, hank_jobs.fill_cache)
            self._health.recovered(_COMPILER.name)
        finally:
            await compiler.stop()
        if not self._is_cached:
            self.keep_workers()

    def keep_workers(self) -> None:
        """One in each pool, for when a new one would have to compile him again."""
        self._players.keeps_first_worker = self._reviewers.keeps_first_worker = True

    def wake(self) -> None:
        """His turn is coming, so a worker can start while the player thinks."""
        self._players.wake()

    async def share_compiled(self, owner: Hashable) -> float:
        """From 0 to 1. Once it is known to be all, no worker is started to say so."""
        return 1.0 if self._is_cached else await self.ask(owner, hank_jobs.share_compiled)

    async def reply(self, turn: solo.Turn) -> NewEntry:
        return await _answer(self._players.run_in_batch(solo.replies, turn))

    async def ask(self, owner: Hashable, job: Callable[[*Args], T], *args: *Args) -> T:
        """For a job of one decision, which shares the workers that make his moves."""
        return await _answer(self._players.run(owner, partial(job, *args)))

    async def ask_at_low_priority(
        self, owner: Hashable, job: Callable[[*Args], T], *args: *Args
    ) -> T:
        return await _answer(self._reviewers.run(owner, partial(job, *args)))

    async def stop(self) -> None:
        await self._players.stop()
        await self._reviewers.stop()


async def _until_done(pool: Pool, job: Callable[[], T]) -> T:
    while True:
        with suppress(Busy):
            return await pool.run(None, job)
        await asyncio.sleep(1)


async def _answer(asked: Awaitable[T]) -> T:
    try:
        return await asked
    except Busy:
        raise Refusal(
            ErrorCode.TRY_AGAIN, _("Hank is busy just now. Please try again."), 1
        ) from None
