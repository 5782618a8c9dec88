"""How fast anyone may do anything. Each process counts for itself.

A feature keeps its own rates beside the code that spends them. The limits by address leave room
for a club: thirty people behind one router can all play, and 200 can arrive at once.
"""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from math import ceil
from typing import NamedTuple

from ginrummy.i18n import Message, _
from ginrummy.refusals import ErrorCode, Refusal

SOCKETS_A_PLAYER = 16


class Rate(NamedTuple):
    exceeded: Message
    burst: int
    per_minute: float


REQUESTS_BY_ADDRESS = Rate(_("Too many requests from your network."), 1000, 12_000)
GUESTS_BY_ADDRESS = Rate(_("Too many new players from your network."), 200, 2)
TABLES_BY_ADDRESS = Rate(_("Too many new tables from your network."), 600, 20)
TABLES = Rate(_("Too many new tables."), 60, 2)
MOVES = Rate(_("Too many moves."), 100, 1800)
CHAT = Rate(_("Too many messages."), 10, 30)
CHANGES = Rate(_("Too many changes."), 30, 60)
# These count only tries that fail.
GUESSES = Rate(_("Too many wrong guesses."), 10, 2)
GUESSES_BY_ADDRESS = Rate(_("Too many wrong guesses from your network."), 100, 5)


class Limits:
    """Token buckets, each kept as the one moment at which it will be full again."""

    def __init__(self, enabled: bool) -> None:
        self.enabled = enabled
        self._full_at: dict[tuple[Rate, str], float] = {}

    def spend(self, rate: Rate, who: str) -> None:
        if not self.enabled:
            return
        now, cost = time.monotonic(), 60 / rate.per_minute
        full_at = max(self._full_at.get((rate, who), now), now) + cost
        wait = full_at - now - rate.burst * cost
        if wait > 1e-6:
            # Translators: the reason is a whole sentence, such as "Too many hints."
            message = _(
                "{reason} Please try again in {seconds} s.",
                reason=rate.exceeded,
                seconds=ceil(wait),
            )
            raise Refusal(ErrorCode.TOO_FAST, message, ceil(wait))
        self._full_at[rate, who] = full_at

    @contextmanager
    def attempt(self, failure: ErrorCode, *buckets: tuple[Rate, str]) -> Iterator[None]:
        """Charge for a try only if it is refused as `failure`.

        It is charged first and refunded after, so that many tries at once can't slip through.
        """
        charged = []
        try:
            for bucket in buckets:
                self.spend(*bucket)
                charged.append(bucket)
            yield
        except Refusal as refusal:
            if refusal.code is failure:
                charged.clear()
            raise
        finally:
            for rate, who in charged:
                if (rate, who) in self._full_at:
                    self._full_at[rate, who] -= 60 / rate.per_minute

    def refill(self, rate: Rate, who: str) -> None:
        self._full_at.pop((rate, who), None)

    def forget_full_buckets(self) -> None:
        now = time.monotonic()
        self._full_at = {bucket: at for bucket, at in self._full_at.items() if at > now}
