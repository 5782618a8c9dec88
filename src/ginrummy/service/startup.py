"""Starting and stopping the site. Each feature's listeners and periodic work are added here."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from sqlalchemy import Engine

from ginrummy.features.challenges import challenging
from ginrummy.features.coaching import grader
from ginrummy.features.onlookers.audiences import COUNT_SECONDS, Audiences
from ginrummy.features.push import notifier
from ginrummy.features.push.claims import note_ending
from ginrummy.features.stats.counting import count_game
from ginrummy.features.tournaments import reseating
from ginrummy.features.tournaments.director import Director
from ginrummy.features.tournaments.games import record_result
from ginrummy.features.tournaments.scoreboards import Scoreboards
from ginrummy.service import backups
from ginrummy.service.feed.feeds import Feeds
from ginrummy.service.live import timeouts
from ginrummy.service.live.bot_driver import BotDriver
from ginrummy.service.live.timekeeper import HEARTBEAT_SECONDS
from ginrummy.service.site import Policy, Site
from ginrummy.store import handoffs, sweep

# With more players, a short wait gathers more moves into one commit. With a few, there is no wait.
_COMMIT_INTERVAL_A_SOCKET = 20e-6
_COST_ON_POSTGRES = 2  # of a commit, beside SQLite's
_LONGEST_COMMIT_INTERVAL = 0.015
_SWEPT_AT_ONCE = 50


class RunningSite(Site):
    """The site with the features that keep state of their own."""

    def __init__(self, engine: Engine, policy: Policy) -> None:
        super().__init__(engine, policy, finish_hooks=[count_game, record_result, note_ending])
        self.bot_driver = BotDriver(self.hank, self.rooms, self.tasks, self.events)
        self.feeds = Feeds(self)
        self.audiences = Audiences(self)
        self.director = Director(self)
        self.scoreboards = Scoreboards(self)
        self.notifier = notifier.Notifier(self)

    async def prepare_to_stop(self) -> None:
        """Before the sockets are closed and the last requests are waited for."""
        self.timekeeper.is_stopping = True
        self.tasks.start(self.timekeeper.beat())
        await self.hank.stop()  # a request that waits for him is refused, rather than cut off

    async def maintain(self) -> None:
        self.rooms.maintain()
        self.limits.forget_full_buckets()
        self.scoreboards.forget_idle()
        self.bot_driver.resume()
        self.feeds.retry()
        self.presence.hide_silent_pages()
        await self.presence.disconnect_signed_out()
        await self.audiences.disconnect_signed_out()


@asynccontextmanager
async def open_site(engine: Engine, policy: Policy) -> AsyncIterator[RunningSite]:
    """Run the site on a database that is already migrated."""
    site = RunningSite(engine, policy)
    try:
        await heartbeat(site)
        repeat = site.tasks.repeat
        repeat("The heartbeat", HEARTBEAT_SECONDS, lambda: heartbeat(site))
        repeat("Announcing pauses", 0.25, site.timekeeper.announce, at_once=True)
        repeat("Checking clocks", 0.5, lambda: check_clocks(site))
        repeat("Maintenance", 2, site.maintain)
        repeat("Finding due tournaments", 2, site.director.catch_up, at_once=True)
        repeat("Reseating", reseating.CHECK_SECONDS, lambda: reseating.reseat_damaged(site))
        repeat("Lapsing", challenging.CHECK_SECONDS, lambda: challenging.call_off_lapsed(site))
        repeat("Counting onlookers", COUNT_SECONDS, site.audiences.count_when_due, at_once=True)
        repeat("Grading", grader.CHECK_SECONDS, grader.Grader(site).catch_up)
        repeat("Notifying", notifier.CHECK_SECONDS, site.notifier.check)
        repeat("Sweeping", sweep.HOUR, lambda: delete_expired(site), at_once=True)
        backups.install(site, engine)
        yield site
    finally:
        await site.notifier.finish_posts()
        await site.tasks.stop()
        await site.notifier.close()
        await site.timekeeper.close()
        await site.database.close()
        await site.hank.stop()


async def heartbeat(site: Site) -> None:
    cost = _COST_ON_POSTGRES if site.database.shared else 1
    interval = len(site.presence) * _COMMIT_INTERVAL_A_SOCKET * cost
    site.database.set_commit_interval(min(interval, _LONGEST_COMMIT_INTERVAL))
    await site.timekeeper.beat()


async def check_clocks(site: Site) -> None:
    process_id = site.presence.process_id
    await timeouts.check_due(site.database, site.clock, site.rooms, site.tasks, process_id)


async def delete_expired(site: Site) -> None:
    await site.database.write(handoffs.end_old)
    now = site.clock.now()
    for table in sweep.LAPSED:
        keys = await site.database.read(sweep.find, table, now)
        for start in range(0, len(keys), _SWEPT_AT_ONCE):
            await site.database.write(sweep.clear, table, keys[start : start + _SWEPT_AT_ONCE], now)
