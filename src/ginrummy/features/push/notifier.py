"""Seeing that each notice is sent. What is left to do is stored, so a crash only delays it."""

import asyncio

from sqlalchemy import Connection

from ginrummy.features.push import claim_queries, claims, device_queries, schedule
from ginrummy.features.push.claims import Delivery
from ginrummy.features.push.sender import Outcome, Reply, Sender
from ginrummy.service.site import Site
from ginrummy.store.events import EventsMissed, GamesChanged, SeatFilled, TableTouched

CHECK_SECONDS = 0.5
_CATCH_UP_SECONDS = 3600
LAST_POSTS_SECONDS = 1


class Notifier:
    def __init__(self, site: Site) -> None:
        self._site, self._database = site, site.database
        self.sender = Sender(site)
        self._changed: set[str] = set()  # the players whose games may have news
        self._touched: set[str] = set()  # and the tables
        self._catch_up_at = 0.0  # site time
        self._posts: set[asyncio.Future[None]] = set()
        site.events.subscribe(GamesChanged, self._on_games_changed)
        site.events.subscribe(SeatFilled, self._on_games_changed)
        site.events.subscribe(TableTouched, self._on_table_touched)
        site.events.subscribe(EventsMissed, self._on_events_missed)

    async def check(self) -> bool:
        """Take the next step with every claim that is due. False if none was."""
        await self._find_news()
        site = self._site
        steps = await self._database.read(claims.plan, site.presence.process_id, site.clock.now())
        for delivery in await self._database.write(claims.take, steps) if steps else ():
            site.tasks.start(self._deliver(delivery))
        return bool(steps)

    async def finish_posts(self) -> None:
        """Before the site stops. One that is cut off is sent again, though it may have arrived."""
        if self._posts:
            await asyncio.wait(self._posts, timeout=LAST_POSTS_SECONDS)

    def _on_games_changed(self, event: GamesChanged | SeatFilled) -> None:
        self._changed.add(event.player_id)

    def _on_table_touched(self, event: TableTouched) -> None:
        self._touched.add(event.table_id)

    def _on_events_missed(self, _event: EventsMissed) -> None:
        self._catch_up_at = 0.0

    async def _find_news(self) -> None:
        """Everyone's after a start, an outage or an hour, and otherwise where events point."""
        now, player_ids, table_ids = self._site.clock.now(), self._changed, self._touched
        is_catching_up = self._catch_up_at <= now
        if not (is_catching_up or player_ids or table_ids):
            return
        self._changed, self._touched = set(), set()
        try:
            if is_catching_up:
                self._catch_up_at = now + _CATCH_UP_SECONDS
                if await self._database.read(claim_queries.has_any_of_dead_processes):
                    await self._database.write(claim_queries.release_from_dead_processes)
            whose = None if is_catching_up else player_ids
            if places := await self._database.read(claim_queries.changed, whose, table_ids):
                await self._database.write(claim_queries.look_soon, places)
        except BaseException:
            self._catch_up_at = 0.0
            raise

    async def _deliver(self, delivery: Delivery) -> None:
        done = asyncio.get_running_loop().create_future()
        self._posts.add(done)
        try:
            claim, notice, device = delivery
            path = f"/t/{claim.table_id}"
            reply = await self.sender.send(path, notice, device, is_retry=claim.attempts > 0)
            await self._database.write(_record, delivery, reply, self._site.clock.now())
        finally:
            self._posts.remove(done)
            done.set_result(None)


def _record(connection: Connection, delivery: Delivery, reply: Reply, now: float) -> None:
    claim, notice, device = delivery
    if reply.outcome is Outcome.GONE:
        device_queries.expire(connection, device.endpoint)
        new = schedule.unsent(claim, 0, now)  # the browser may have subscribed again already
    elif reply.outcome is Outcome.TRY_AGAIN:
        new = schedule.unsent(claim, reply.retry_after, now)
        if reply.retry_after:
            device_queries.send_nothing_before(
                connection, device.token_hash, now + reply.retry_after
            )
    else:
        new = schedule.sent(claim, notice, now)
    claim_queries.replace(connection, claim, new)
