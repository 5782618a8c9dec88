"""Keeping each connected player's feed up to date, from the events of every process."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager

from ginrummy.service.failures import Job
from ginrummy.service.feed import games
from ginrummy.service.feed.feed import Feed
from ginrummy.service.feed.follower import Follower, Subscription
from ginrummy.service.live.timekeeper import ClocksResumed
from ginrummy.service.site import Site
from ginrummy.service.site_settings import SiteSettingsApplied
from ginrummy.store import players
from ginrummy.store.events import (
    EventsMissed,
    GamesChanged,
    Moved,
    PlayerChanged,
    SeatFilled,
    SettingsChanged,
    TableChanged,
)


class Feeds:
    """An event only marks what is stale. One task for each feed then reads it, and sends."""

    def __init__(self, site: Site) -> None:
        self._site = site
        self._by_player: dict[str, Feed] = {}
        self._by_table: defaultdict[str, list[Feed]] = defaultdict(list)
        site.events.subscribe(Moved, self._on_table_changed)
        site.events.subscribe(TableChanged, self._on_table_changed)  # absence allows a claim
        site.events.subscribe(SeatFilled, self._on_games_changed)
        site.events.subscribe(GamesChanged, self._on_games_changed)
        site.events.subscribe(SettingsChanged, self._on_settings_changed)
        site.events.subscribe(PlayerChanged, self._on_player_changed)
        site.events.subscribe(EventsMissed, self._on_events_missed)
        site.events.subscribe(ClocksResumed, self._on_clocks_resumed)
        site.events.subscribe(SiteSettingsApplied, self._on_site_changed)

    @contextmanager
    def following(
        self, follower: Follower, player_id: str, only_changes: bool = False
    ) -> Iterator[None]:
        feed = self._by_player.setdefault(player_id, Feed(player_id))
        feed.followers[follower] = Subscription(follower, only_changes)
        feed.is_list_stale = True  # a request may arrive before another process's event does
        feed.stale_games.update(feed.games if self._site.database.shared else ())
        self._refresh_soon(feed)
        try:
            yield
        finally:
            del feed.followers[follower]
            if not feed.followers:
                del self._by_player[player_id]
                self._index(feed, [])

    def retry(self) -> None:
        """Refresh any feed that an outage left stale."""
        for feed in self._by_player.values():
            if feed.needs_refresh:
                self._refresh_soon(feed)

    def _on_table_changed(self, event: Moved | TableChanged) -> None:
        for feed in self._by_table.get(event.table_id, ()):
            feed.stale_games.add(event.table_id)
            if not feed.is_only_at(event.table_id):
                self._refresh_soon(feed)

    def _on_games_changed(self, event: SeatFilled | GamesChanged) -> None:
        if feed := self._by_player.get(event.player_id):
            feed.is_list_stale = True
            self._refresh_soon(feed)

    def _on_settings_changed(self, event: SettingsChanged) -> None:
        if feed := self._by_player.get(event.player_id):
            feed.is_player_stale = True
            self._refresh_soon(feed)

    def _on_player_changed(self, event: PlayerChanged) -> None:
        for feed in self._by_player.values():
            is_own = feed.player_id == event.player_id
            if is_own or feed.mentions(event.player_id) or feed.is_refreshing:
                self._read_again(feed, with_player=is_own)

    def _on_events_missed(self, _event: EventsMissed) -> None:
        for feed in self._by_player.values():
            self._read_again(feed, with_player=True)

    def _on_clocks_resumed(self, _event: ClocksResumed) -> None:
        """The pages have counted down all the while."""
        for feed in self._by_player.values():
            if feed.forget_countdowns():
                self._refresh_soon(feed)

    def _on_site_changed(self, _event: SiteSettingsApplied) -> None:
        settings = self._site.settings.to_json(is_member=True)
        for feed in self._by_player.values():
            for follower in feed.followers:
                follower.send_site(settings)

    def _read_again(self, feed: Feed, with_player: bool) -> None:
        feed.is_list_stale = True
        feed.is_player_stale |= with_player
        feed.stale_games.update(feed.games)
        self._refresh_soon(feed)

    def _refresh_soon(self, feed: Feed) -> None:
        feed.needs_refresh = True
        tasks, job = self._site.tasks, Job("Refreshing a feed", feed.player_id)
        if not (feed.is_refreshing or tasks.is_paused(job)):
            feed.is_refreshing = True
            tasks.start(self._refresh(feed), job)

    async def _refresh(self, feed: Feed) -> None:
        try:
            while feed.needs_refresh and feed.followers:
                feed.needs_refresh = False
                await self._read_player(feed)
                await self._read_games(feed)
                # A game that has just ended must leave `tables` and enter `ended` in one message.
                if not feed.is_list_stale:
                    feed.send_changes(self._site.clock.now())
        except BaseException:
            feed.needs_refresh = feed.is_list_stale = feed.is_player_stale = True
            feed.stale_games.update(feed.games)
            raise
        finally:
            feed.is_refreshing = False

    async def _read_player(self, feed: Feed) -> None:
        if feed.is_player_stale:
            feed.is_player_stale = False
            if player := await self._site.database.read(players.by_id, feed.player_id):
                for follower in feed.followers:
                    follower.send_player(player)

    async def _read_games(self, feed: Feed) -> None:
        if feed.is_list_stale:
            feed.is_list_stale = False
            lists = await games.read_lists(self._site, feed.player_id)
            if not feed.followers:
                return
            self._index(feed, lists.open_ids)
            feed.set_lists(lists)
        stale, feed.stale_games = feed.stale_games, set()
        for table_id in [id for id in stale if id in feed.games]:
            game = await games.read_game(self._site, table_id, feed.player_id)
            if not feed.followers:
                return
            feed.set_game(table_id, game)
            if game is None:  # the list is out of date, though its event may not have come yet
                feed.is_list_stale = feed.needs_refresh = True

    def _index(self, feed: Feed, listed: list[str]) -> None:
        for table_id in feed.games.keys() - listed:
            self._by_table[table_id].remove(feed)
            if not self._by_table[table_id]:
                del self._by_table[table_id]
        for table_id in listed - feed.games.keys():
            self._by_table[table_id].append(feed)
