"""Starting and stopping the site."""

from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager

from sqlalchemy import Engine

from ginrummy.service import backups
from ginrummy.service.feed.feeds import Feeds
from ginrummy.service.live import timeouts
from ginrummy.service.live.bot_driver import BotDriver
from ginrummy.service.live.timekeeper import HEARTBEAT_SECONDS
from ginrummy.service.site import Policy, Site
from ginrummy.store import handoffs, sweep
from ginrummy.store.events import AccessEnded

# With more players, a short wait gathers more moves into one commit. With a few, there is no wait.
_COMMIT_INTERVAL_A_SOCKET = 20e-6
_COST_ON_POSTGRES = 2  # of a commit, beside SQLite's
_LONGEST_COMMIT_INTERVAL = 0.015
_SWEPT_AT_ONCE = 50


class RunningSite(Site):
    """The site with the parts of the core that are built on it."""

    def __init__(self, engine: Engine, policy: Policy) -> None:
        super().__init__(engine, policy)
        self.bot_driver = BotDriver(self.hank, self.rooms, self.tasks, self.events)
        self.feeds = Feeds(self)
        self.events.subscribe(AccessEnded, lambda _event: self.presence.disconnect_signed_out())

    async def prepare_to_stop(self) -> None:
        """Before the sockets are closed and the last requests are waited for."""
        self.timekeeper.is_stopping = True
        self.tasks.start(self.timekeeper.beat())
        await self.hank.stop()  # a request that waits for him is refused, rather than cut off

    async def maintain(self) -> None:
        self.rooms.maintain()
        self.limits.forget_full_buckets()
        self.bot_driver.resume()
        self.feeds.retry()
        self.presence.hide_silent_pages()
        await self.presence.disconnect_signed_out()
        await self.settings_reader.retry()


@asynccontextmanager
async def open_site(
    engine: Engine, policy: Policy, installs: Iterable[Callable[[Site], None]]
) -> AsyncIterator[RunningSite]:
    """The database must be migrated already, and the engine must carry the features' hooks."""
    site = RunningSite(engine, policy)
    try:
        await heartbeat(site)
        await site.settings_reader.refresh()
        repeat = site.tasks.repeat
        repeat("The heartbeat", HEARTBEAT_SECONDS, lambda: heartbeat(site), at_rest=0)
        repeat("Announcing pauses", 0.25, site.timekeeper.announce, at_once=True)
        repeat("Checking clocks", 0.5, lambda: check_clocks(site))
        repeat("Maintenance", 2, site.maintain, at_rest=0)
        repeat("Sweeping", sweep.HOUR, lambda: delete_expired(site), at_once=True)
        backups.install(site, engine)
        for install in installs:
            install(site)
        yield site
    finally:
        for stop in (*site.before_stopping, site.tasks.stop, *site.after_stopping):
            await stop()
        await site.timekeeper.close()
        await site.database.close()
        await site.hank.stop()


async def heartbeat(site: Site) -> None:
    cost = _COST_ON_POSTGRES if site.database.shared else 1
    interval = len(site.presence) * _COMMIT_INTERVAL_A_SOCKET * cost
    site.database.set_commit_interval(min(interval, _LONGEST_COMMIT_INTERVAL))
    await site.timekeeper.beat()


async def check_clocks(site: Site) -> None:
    """A clock that nears its end wakes the site. Until then this process's time may be ahead of
    one that has just started, and would run out the clocks of that one's new games.
    """
    if site.timekeeper.is_resting:
        return
    process_id = site.presence.process_id
    await timeouts.check_due(site.database, site.clock, site.rooms, site.tasks, process_id)


async def delete_expired(site: Site) -> None:
    if await site.database.read(handoffs.has_old):
        await site.database.write(handoffs.end_old)
    for table, has_lapsed in (await site.database.read(sweep.lapsed, site.clock.now())).items():
        keys = await site.database.read(sweep.find, table, has_lapsed)
        for start in range(0, len(keys), _SWEPT_AT_ONCE):
            some = keys[start : start + _SWEPT_AT_ONCE]
            await site.database.write(sweep.clear, table, has_lapsed, some)
