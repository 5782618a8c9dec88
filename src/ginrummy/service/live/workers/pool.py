"""A pool of workers that grows and shrinks with its queue, and replaces any that dies or hangs.

At a fixed size, a site at rest takes 448 MB and not 108 MB.
"""

import asyncio
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field
from functools import partial
from typing import Any, TypeVar

from ginrummy.service.failures import Failures
from ginrummy.service.health import Health
from ginrummy.service.live.workers.process import Process, running
from ginrummy.service.live.workers.queue import FairQueue, Job, as_one_call
from ginrummy.service.tasks import Tasks

A = TypeVar("A")
T = TypeVar("T")

# Time is counted in ticks of the event loop, so that a pause of the whole machine is no hang.
TICK_SECONDS = 1.0
SILENCE_REPORTED, SILENCE_ALLOWED = 8, 16  # a worker beats twice a tick, however slow its job
LONGEST_JOB = 600
PAUSE_AFTER_FAILED_START = 5
BACKLOG_BEFORE_GROWING = 3
IDLE_BEFORE_ENDING = 30

TRIES = 2  # for a job whose worker fails


class Busy(Exception):
    """The queue is full, or the workers keep failing. Trying again may work."""


class _Retired(Exception):
    pass


@dataclass(frozen=True)
class Plan:
    name: str  # for the log and /healthz
    prepare: Callable[[bool], object]  # a worker's first job, told whether the pool has others
    most_workers: int
    longest_queue: int
    niceness: int = 0


@dataclass(eq=False)
class _Worker:
    process: Process | None = None
    is_ready: bool = False
    jobs: list[Job] = field(default_factory=list)
    ticks: int = 0  # since it started, or last began or finished a job


class Pool:
    """With no jobs it soon has no workers and no timer. A job may run twice, so it must be pure."""

    def __init__(self, plan: Plan, health: Health) -> None:
        self._plan, self._health = plan, health
        self._queue = FairQueue(plan.longest_queue)
        self._workers: list[_Worker] = []
        self._tasks = Tasks(Failures(health))
        self._is_ticking = self._is_stopped = self._is_dispatch_due = False
        self._paused_ticks = self._backlog_ticks = 0
        self.keeps_first_worker = False

    def wake(self) -> None:
        """Have a worker ready for a job that is coming."""
        if self._is_stopped:
            return
        if not self._is_ticking:
            self._is_ticking = True
            self._tasks.start(self._tick_while_needed())
        if not self._workers:
            if not self._paused_ticks:
                self._start_worker()
        elif (first := self._workers[0]).is_ready and not first.jobs:
            first.ticks = 0

    async def run(self, owner: Hashable, job: Callable[[], T]) -> T:
        done: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._submit(Job(owner, job, done, alone=True))
        return await done

    async def run_in_batch(self, function: Callable[[list[A]], list[T]], item: A) -> T:
        """With whichever items for the same function are waiting when a worker is free."""
        done: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._submit(Job(function, function, done, [item]))
        return await done

    async def stop(self) -> None:
        self._is_stopped = True
        await self._tasks.stop()
        for job in self._queue:
            job.settle(Busy())

    def _submit(self, job: Job) -> None:
        if self._is_stopped:
            raise Busy
        self.wake()
        if dropped := self._queue.add(job):
            dropped.settle(Busy())
        if not self._is_dispatch_due:  # one commit wakes many tables, which can share a batch
            self._is_dispatch_due = True
            asyncio.get_running_loop().call_soon(self._dispatch)

    def _dispatch(self) -> None:
        """The oldest workers come first, so that the others fall idle when they aren't needed."""
        self._is_dispatch_due = False
        for worker in self._workers:
            while self._queue and worker.process and worker.is_ready and not worker.jobs:
                if jobs := [job for job in self._queue.take() if not job.done.done()]:
                    worker.jobs, worker.ticks = jobs, 0
                    worker.process.send(as_one_call(jobs))

    def _start_worker(self) -> None:
        self._workers.append(worker := _Worker())
        self._tasks.start(self._supervise(worker, is_extra=len(self._workers) > 1))

    async def _supervise(self, worker: _Worker, is_extra: bool) -> None:
        try:
            async with running(TICK_SECONDS / 2, self._plan.niceness) as worker.process:
                await self._serve(worker, worker.process, is_extra)
        except _Retired:
            pass
        except Exception as error:
            self._health.failed(self._plan.name, str(error))
            if not worker.is_ready:
                self._paused_ticks = PAUSE_AFTER_FAILED_START
                if len(self._workers) == 1:
                    _count_failure(self._queue)
        finally:
            self._workers.remove(worker)
            _count_failure(worker.jobs)
            self._queue.put_back_alone(worker.jobs)
            self._dispatch()
        if self._queue:  # a job may have come while the last worker was ending
            self.wake()

    async def _serve(self, worker: _Worker, process: Process, is_extra: bool) -> None:
        try:
            process.send(partial(self._plan.prepare, is_extra))
            if isinstance(error := await process.receive(), Exception):
                raise RuntimeError(f"it can't start: {error!r}")
            worker.is_ready = True
            while True:
                worker.ticks = 0
                self._dispatch()
                self._finish(worker, await process.receive())
        finally:
            worker.process = None

    def _finish(self, worker: _Worker, outcome: Any) -> None:
        jobs, worker.jobs = worker.jobs, []
        self._queue.end_turn(jobs[0].owner)
        if isinstance(outcome, Exception) and len(jobs) > 1:
            self._queue.put_back_alone(jobs)  # one bad item must not fail the others
        elif isinstance(outcome, Exception) or jobs[0].items is None:
            jobs[0].settle(outcome)
        else:
            for job, result in zip(jobs, outcome, strict=True):
                job.settle(result)

    @property
    def _needs_worker(self) -> bool:
        """After a failure, only a worker that answers shows that it is over."""
        return bool(self._queue) or self._plan.name in self._health.failing

    async def _tick_while_needed(self) -> None:
        try:
            while self._workers or self._needs_worker:
                await asyncio.sleep(TICK_SECONDS)
                self._tick()
        finally:
            self._is_ticking = False

    def _tick(self) -> None:
        answering = [self._check(worker) for worker in self._workers]
        if answering and all(answering):
            self._health.recovered(self._plan.name)
        all_busy = all(worker.jobs for worker in self._workers)
        self._backlog_ticks = self._backlog_ticks + 1 if self._queue and all_busy else 0
        has_backlog = self._backlog_ticks >= BACKLOG_BEFORE_GROWING
        may_grow = len(self._workers) < self._plan.most_workers
        if self._paused_ticks:
            self._paused_ticks -= 1
        elif (not self._workers and self._needs_worker) or (may_grow and has_backlog):
            self._start_worker()

    def _check(self, worker: _Worker) -> bool:
        """End a worker that hangs or isn't needed. Returns whether it is ready and answering."""
        if not (process := worker.process):
            return False
        worker.ticks += 1
        process.silent_ticks += 1
        if process.silent_ticks > SILENCE_REPORTED:
            hang = TimeoutError(f"process {process.pid} has stopped answering")
            self._health.failed(self._plan.name, f"{hang}, and will be replaced")
            if process.silent_ticks > SILENCE_ALLOWED:
                process.interrupt(hang)
            return False
        is_kept = self.keeps_first_worker and worker is self._workers[0]
        if worker.jobs or not worker.is_ready:
            if worker.ticks > LONGEST_JOB:
                process.interrupt(TimeoutError(f"process {process.pid} has a job that never ends"))
        elif worker.ticks > IDLE_BEFORE_ENDING and not is_kept:
            worker.process = None
            process.interrupt(_Retired())
        return worker.is_ready


def _count_failure(jobs: Iterable[Job]) -> None:
    for job in jobs:
        job.failures += 1
        if job.failures >= TRIES:
            job.settle(Busy())
