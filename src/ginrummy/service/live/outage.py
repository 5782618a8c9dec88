"""Whether moves can be stored."""

import time
from math import inf

from ginrummy.service.health import Health
from ginrummy.store.errors import Unavailable

PART = "The database"
# A full disk takes some writes and not others, so one that succeeds does not prove a recovery.
_RECOVERY_SECONDS = 3


class Outage:
    def __init__(self, health: Health) -> None:
        self._health = health
        self._failed_at = -inf
        self.has_started = False  # until it has, a failure ends the command, which reports it

    @property
    def is_on(self) -> bool:
        return PART in self._health.failing

    def note(self, error: Unavailable) -> None:
        if not self.has_started:
            return
        self._failed_at = time.monotonic()
        self._health.failed(PART, f"it takes no writes, so the clocks have stopped ({error})")

    def end_if_over(self) -> bool:
        """Call it once a probe has been stored."""
        is_over = time.monotonic() > self._failed_at + _RECOVERY_SECONDS
        if is_over:
            self._health.recovered(PART)
        return is_over
