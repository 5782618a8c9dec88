"""How fast anyone may do anything. Each process counts for itself.

The limits by address leave room for a club: thirty people behind one router can all play, and
the largest tournament can be entered from one room.
"""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from math import ceil
from typing import NamedTuple

from ginrummy.i18n import Message, _
from ginrummy.refusals import ErrorCode, Refusal

SOCKETS_A_PLAYER = 16
ONLOOKERS_AN_ADDRESS = 200


class Rate(NamedTuple):
    exceeded: Message
    burst: int
    per_minute: float


REQUESTS_BY_ADDRESS = Rate(_("Too many requests from this address."), 1000, 12_000)
GUESTS_BY_ADDRESS = Rate(_("Too many new players from this address."), 200, 2)
TABLES_BY_ADDRESS = Rate(_("Too many new tables from this address."), 600, 20)
TABLES = Rate(_("Too many new tables."), 60, 2)
CHALLENGES = Rate(_("Too many challenges."), 10, 0.2)
TOURNAMENTS = Rate(_("Too many new tournaments."), 10, 0.2)
TOURNAMENTS_BY_ADDRESS = Rate(_("Too many new tournaments from this address."), 30, 0.2)
TOURNAMENT_CHANGES = Rate(_("Too many changes to tournaments."), 130, 60)
MOVES = Rate(_("Too many moves."), 100, 1800)
CHAT = Rate(_("Too many messages."), 10, 30)
HINTS = Rate(_("Too many hints."), 30, 120)
TUTORING = Rate(_("Too many moves."), 60, 240)
PUZZLES = Rate(_("Too many puzzles."), 40, 120)
ANALYSES_BY_ADDRESS = Rate(_("Too many positions from this address."), 120, 300)
REVIEWS = Rate(_("Too many reviews."), 10, 10)
REPLAYS_BY_ADDRESS = Rate(_("Too many replays from this address."), 120, 60)
DOWNLOADS = Rate(_("Too many downloads."), 3, 0.2)
CHANGES = Rate(_("Too many changes."), 30, 60)
PASSWORDS_BY_ADDRESS = Rate(_("Too many password checks from this address."), 120, 60)
# These count only tries that fail.
GUESSES = Rate(_("Too many wrong guesses."), 10, 2)
GUESSES_BY_ADDRESS = Rate(_("Too many wrong guesses from this address."), 100, 5)
SIGN_INS = Rate(_("Too many failed sign-ins."), 8, 1)  # to one name from one address
SIGN_INS_BY_NAME = Rate(_("Too many failed sign-ins to this name."), 30, 2)
SIGN_INS_BY_ADDRESS = Rate(_("Too many failed sign-ins from this address."), 60, 5)
RECOVERIES = Rate(_("Too many wrong recovery codes from this address."), 20, 2)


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
