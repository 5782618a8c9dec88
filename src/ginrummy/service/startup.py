"""Starting and stopping the site. Each feature's listeners and periodic work are added here."""

import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from sqlalchemy import Engine

from ginrummy.service.live import timeouts
from ginrummy.service.live.bot_driver import BotDriver
from ginrummy.service.live.site_time import HEARTBEAT_SECONDS
from ginrummy.service.site import Policy, Site
from ginrummy.service.stats.results import count_game
from ginrummy.store import sweep
from ginrummy.store.errors import Unavailable

# With more players, a short wait gathers more moves into one commit. With a few, there is no wait.
_COMMIT_INTERVAL_A_SOCKET = 20e-6
_LONGEST_COMMIT_INTERVAL = 0.02
_SWEPT_AT_ONCE = 50


@asynccontextmanager
async def open_site(engine: Engine, policy: Policy) -> AsyncIterator[Site]:
    """Run the site on a database that is already migrated."""
    site = Site(engine, policy, finish_hooks=[count_game])
    bot_driver = BotDriver(site.hank, site.rooms, site.tasks, site.events)

    async def maintain() -> None:
        site.rooms.maintain()
        site.limits.forget_full_buckets()
        bot_driver.resume()
        await site.presence.disconnect_signed_out()

    try:
        await heartbeat(site)
        site.tasks.repeat(HEARTBEAT_SECONDS, lambda: heartbeat(site))
        site.tasks.repeat(0.5, lambda: timeouts.check_due(site.database, site.clock, site.rooms))
        site.tasks.repeat(2, maintain)
        site.tasks.repeat(sweep.HOUR, lambda: delete_expired(site, time.time()), at_once=True)
        yield site
    finally:
        await site.tasks.stop()
        with suppress(Unavailable):
            await site.presence.close()
        await site.database.close()
        await site.hank.stop()


async def heartbeat(site: Site) -> None:
    interval = len(site.presence) * _COMMIT_INTERVAL_A_SOCKET
    site.database.set_commit_interval(min(interval, _LONGEST_COMMIT_INTERVAL))
    await site.presence.heartbeat()


async def delete_expired(site: Site, now: float) -> None:
    for table in sweep.SWEPT:
        keys = await site.database.read(sweep.find, table, now)
        for start in range(0, len(keys), _SWEPT_AT_ONCE):
            await site.database.write(sweep.clear, table, keys[start : start + _SWEPT_AT_ONCE], now)
