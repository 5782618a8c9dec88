"""A background job that keeps failing backs off, is logged once, and shows in /healthz."""

import asyncio
import logging
import time
from collections.abc import Callable
from math import inf
from typing import NamedTuple

from ginrummy.refusals import Refusal
from ginrummy.service.health import Health
from ginrummy.store.errors import Conflict, DatabaseDamaged, Unavailable

log = logging.getLogger(__name__)

FIRST_PAUSE_SECONDS = 0.5
LONGEST_PAUSE_SECONDS = 60
SHOWN_AFTER = 4  # failures in a row
_LOGGED_AGAIN_SECONDS = 3600


class Job(NamedTuple):
    name: str  # for the log and /healthz
    subject: str = ""  # the id of a table or the like, so that one which fails holds up no other


class NonFatal(Exception):
    """Play goes on without this job. The message tells the host at once what to mend."""


class _Streak(NamedTuple):
    failures: int
    retry_at: float
    forgetting: asyncio.TimerHandle


def pause_after(failures: int, longest: float) -> float:
    return min(FIRST_PAUSE_SECONDS * 2.0 ** min(failures - 1, 64), longest)


class Failures:
    def __init__(self, health: Health, in_outage: Callable[[], bool] = lambda: False) -> None:
        self._health, self._in_outage = health, in_outage
        self._streaks: dict[Job, _Streak] = {}
        self._logged_at: dict[tuple[str, type[Exception]], float] = {}

    def pause_left(self, job: Job) -> float:
        streak = self._streaks.get(job)
        return max(streak.retry_at - time.monotonic(), 0) if streak else 0

    def note(self, job: Job, error: Exception, longest: float = LONGEST_PAUSE_SECONDS) -> None:
        """A refusal is no failure, and an outage or damage is reported already."""
        is_from_store = isinstance(error, Unavailable | Conflict)
        if isinstance(error, Refusal | DatabaseDamaged) or (is_from_store and self._in_outage()):
            return
        failures, is_fatal = 1, not isinstance(error, NonFatal)
        if streak := self._streaks.get(job):
            streak.forgetting.cancel()
            failures += streak.failures
        elif is_fatal and not is_from_store:  # a lost race or a busy moment may not last
            self._log(job, error)
        if not is_fatal:
            self._health.failed(job.name, str(error), stops_play=False)
        elif failures >= SHOWN_AFTER:
            self._health.failed(job.name, f"{failures} times in a row{_at(job)}, with {error!r}")
        retry_at = time.monotonic() + pause_after(failures, longest)
        # Nothing may ever try the job again, as when its table has ended.
        forgetting = asyncio.get_running_loop().call_later(6 * longest, self.clear, job)
        self._streaks[job] = _Streak(failures, retry_at, forgetting)

    def clear(self, job: Job) -> None:
        if streak := self._streaks.pop(job, None):
            streak.forgetting.cancel()
            alike = (other for each, other in self._streaks.items() if each.name == job.name)
            if all(other.failures < SHOWN_AFTER for other in alike):
                self._health.recovered(job.name)

    def _log(self, job: Job, error: Exception) -> None:
        """Once an hour at most, since one bug may fail many tables, or come and go."""
        fault, now = (job.name, type(error)), time.monotonic()
        if now > self._logged_at.get(fault, -inf) + _LOGGED_AGAIN_SECONDS:
            self._logged_at[fault] = now
            log.error("%s met an error%s", job.name, _at(job), exc_info=error)


def _at(job: Job) -> str:
    return f" for {job.subject}" if job.subject else ""
