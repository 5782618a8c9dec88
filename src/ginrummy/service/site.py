"""One process's share of the site: its parts, and the rounds that keep them in order."""

import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field

from sqlalchemy import Engine

from ginrummy.service.limits import Limits
from ginrummy.service.live import timeouts
from ginrummy.service.live.bot_driver import Hank
from ginrummy.service.live.presence import Presence
from ginrummy.service.live.rooms import Rooms
from ginrummy.service.live.site_time import BEAT_SECONDS, Timekeeper
from ginrummy.service.metrics import Metrics
from ginrummy.service.tasks import Chores
from ginrummy.store import sweep
from ginrummy.store.database import Database
from ginrummy.store.errors import Unavailable

# The more players, the more moves a short wait gathers into one commit. A few wait for nothing.
_PAUSE_PER_SOCKET = 20e-6
_LONGEST_PAUSE = 0.02
_SWEPT_AT_ONCE = 50


@dataclass(frozen=True)
class Policy:
    """The host's choices."""

    preset: str = "standard"
    rate_limits: bool = True
    entry_code: str | None = field(default=None, repr=False)


class Site:
    def __init__(self, engine: Engine, policy: Policy) -> None:
        self.policy = policy
        self.metrics = Metrics()
        self.limits = Limits(policy.rate_limits)
        self.clock = Timekeeper()
        self.chores = Chores()
        self.database = Database(engine, self.metrics.batch_size.observe)
        self.rooms = Rooms(self.database, self.clock, self.chores)
        self.presence = Presence(self.database, self.clock, self.rooms)
        self.hank = Hank(self.rooms, self.chores)
        self.metrics.count("ginrummy_tables", "Tables in memory", self.rooms)
        self.metrics.count("ginrummy_sockets", "Open sockets", self.presence)

    async def sweep(self, now: float) -> None:
        for pile in sweep.SWEPT:
            keys = await self.database.read(sweep.find, pile, now)
            for start in range(0, len(keys), _SWEPT_AT_ONCE):
                some = keys[start : start + _SWEPT_AT_ONCE]
                await self.database.write(sweep.clear, pile, some, now)
                self.rooms.doubt(some)

    async def tidy(self) -> None:
        self.rooms.tidy()
        self.limits.tidy()
        await self.presence.dismiss_signed_out()

    async def beat(self) -> None:
        self.database.pace(min(len(self.presence) * _PAUSE_PER_SOCKET, _LONGEST_PAUSE))
        await self.presence.beat()


@asynccontextmanager
async def open_site(engine: Engine, policy: Policy) -> AsyncIterator[Site]:
    """Run the site on a database that is already migrated."""
    site = Site(engine, policy)
    try:
        await site.beat()
        site.database.listen(site.rooms.doubt, site.rooms.doubt_all)
        site.chores.repeat(BEAT_SECONDS, site.beat)
        site.chores.repeat(0.5, lambda: timeouts.watch(site.database, site.clock, site.rooms))
        site.chores.repeat(2, site.tidy)
        site.chores.repeat(sweep.HOUR, lambda: site.sweep(time.time()), at_once=True)
        yield site
    finally:
        await site.chores.stop()
        with suppress(Unavailable):
            await site.presence.check_out()
        await site.database.close()
        await site.hank.stop()
