"""Site time: a clock that all processes share, and that stands still while none can serve.

Every deadline is in site time, so an outage moves them all at once, by one number.
"""

import time

from ginrummy.store.presence import Beat

BEAT_SECONDS = 1.0
# How long the clock runs on without a beat, which is the most that a crash costs a player.
GRACE_SECONDS = 2.0


class Timekeeper:
    def __init__(self) -> None:
        self.beat = Beat(at=time.time(), downtime=0.0)

    def now(self) -> float:
        return min(time.time(), self.beat.at + GRACE_SECONDS) - self.beat.downtime

    @property
    def stopped(self) -> bool:
        """No beat for so long that the database must be hanging."""
        return time.time() > self.beat.at + 3 * GRACE_SECONDS
