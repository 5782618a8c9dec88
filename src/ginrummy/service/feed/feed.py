"""One player's feed in this process: their games as last read, and the sockets that follow them."""

from ginrummy.service.feed import games
from ginrummy.service.feed.follower import Follower, Subscription, open_among
from ginrummy.service.feed.games import DamagedGame, EndedGameJson, Game, Lists, OfferJson, OpenGame


class Feed:
    """A change to one game takes the same work however many there are."""

    def __init__(self, player_id: str) -> None:
        self.player_id = player_id
        self.followers: dict[Follower, Subscription] = {}
        self.games: dict[str, Game | None] = {}  # None for one that must be read
        self._lists = Lists([], [], [], [])
        self._others = games.other_lists([], self._lists)
        self.stale_games: set[str] = set()
        self.is_list_stale = True
        self.is_player_stale = False
        self.needs_refresh = False
        self.is_refreshing = False

    def is_only_at(self, table_id: str) -> bool:
        return all(follower.table_id == table_id for follower in self.followers)

    def mentions(self, player_id: str) -> bool:
        rows: list[EndedGameJson | OfferJson] = [*self._lists.ended, *self._lists.offers]
        return any(row["opponent_id"] == player_id for row in rows) or any(
            player_id in (facts["opponent_id"], facts["kept_for"] and facts["kept_for"]["id"])
            for facts, *_ in open_among(self.games.values())
        )

    def set_lists(self, lists: Lists) -> None:
        for table_id in self.games.keys() - lists.open_ids:
            self._note_change(table_id, is_news=self.games[table_id] is not None)
        self.games = {table_id: self.games.get(table_id) for table_id in lists.open_ids}
        self.stale_games.update(id for id, game in self.games.items() if game is None)
        self._lists = lists
        self._list_others()

    def set_game(self, table_id: str, game: Game | None) -> None:
        before, self.games[table_id] = self.games[table_id], game
        if game != before:
            self._note_change(table_id, is_news=_as_shown(game) != _as_shown(before))
            if isinstance(game, DamagedGame) or isinstance(before, DamagedGame):
                self._list_others()

    def _list_others(self) -> None:
        """It stays the same object while it is equal, so that followers need not compare it."""
        if (others := games.other_lists(self.games.values(), self._lists)) != self._others:
            self._others = others

    def forget_countdowns(self) -> bool:
        """So that each is sent again. False if there are none."""
        counting = [g for g in open_among(self.games.values()) if g.deadline or g.claimable_at]
        for game in counting:
            self._note_change(game.facts["id"], is_news=game.deadline is not None)
        return bool(counting)

    def _note_change(self, table_id: str, is_news: bool) -> None:
        for subscription in self.followers.values():
            subscription.note_change(table_id, is_news)

    def send_changes(self, now: float) -> None:
        for subscription in self.followers.values():
            subscription.send_any_news(self.games, self._others, now)


def _as_shown(game: Game | None) -> Game | None:
    """A new place in the list is not worth a message of its own."""
    return game._replace(touched_at=0) if isinstance(game, OpenGame) else game
