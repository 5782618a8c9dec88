"""Site time: a clock that all processes share, and that stands still while none can serve.

Every deadline is in site time, so an outage moves them all at once, by one number.
"""

import time

from ginrummy.store.presence import Heartbeat

HEARTBEAT_SECONDS = 1.0
# How long the clock runs on without a heartbeat, which is the most that a crash costs a player.
GRACE_SECONDS = 2.0


class SiteTime:
    def __init__(self) -> None:
        self.heartbeat = Heartbeat(at=time.time(), downtime=0.0)

    def now(self) -> float:
        return min(time.time(), self.heartbeat.at + GRACE_SECONDS) - self.heartbeat.downtime

    @property
    def stopped(self) -> bool:
        """No heartbeat for so long that the database must be hanging."""
        return time.time() > self.heartbeat.at + 3 * GRACE_SECONDS
