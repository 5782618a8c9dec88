"""Site time: a clock that all processes share. It runs only while players can move, and never
goes back past anything that is stored. Every deadline is in site time, so an outage moves them all.
"""

import time
from math import inf

from ginrummy.store.heartbeat import GRACE_SECONDS, Heartbeat
from ginrummy.table.clocks import Moment


class SiteTime:
    def __init__(self) -> None:
        self.stopped = False  # as the players were last told
        self._last = Heartbeat(0, 0), -inf  # with its time on the monotonic clock
        self._now = 0.0

    def set(self, heartbeat: Heartbeat, at: float, may_go_back: bool) -> None:
        self._last = heartbeat, at
        if may_go_back:
            self._now = 0.0

    def as_of(self, monotonic: float) -> float:
        heartbeat, at = self._last
        return heartbeat.site_time + max(min(monotonic - at, GRACE_SECONDS) - heartbeat.pause, 0)

    def now(self) -> float:
        """To the millisecond, so that it comes back from the database unchanged."""
        self._now = max(self._now, int(1000 * self.as_of(time.monotonic())) / 1000)
        return self._now

    def moment(self) -> Moment:
        return Moment(self.now(), self.stopped)

    @property
    def silent_seconds(self) -> float:
        """Since this process's last heartbeat."""
        return time.monotonic() - self._last[1]

    @property
    def is_paused(self) -> bool:
        return self._last[0].pause > self.silent_seconds
