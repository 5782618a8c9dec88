"""One player's feed in this process: their games as last read, and the sockets that follow them."""

from collections.abc import Iterable
from typing import NamedTuple, Protocol

from ginrummy.service.feed import games
from ginrummy.service.feed.alerts import AlertJson
from ginrummy.service.feed.games import EndedGameJson, Game, GamesJson, Lists, OfferJson, OpenGame
from ginrummy.service.site_settings import SiteSettingsJson
from ginrummy.store.players import Player


class Follower(Protocol):
    """A socket. No method may wait or raise."""

    @property
    def table_id(self) -> str | None:
        """The table that it is at. It hears of the moves there already."""

    def send_games(self, games: GamesJson) -> None: ...

    def send_player(self, player: Player) -> None: ...

    def send_site(self, settings: SiteSettingsJson) -> None: ...


class _Known(NamedTuple):
    """All that a follower is sent a change in. No move at its own table alters any of it."""

    other_games: dict[str, Game]
    other_endings: list[EndedGameJson]
    other_offers: list[OfferJson]
    alerts: list[AlertJson]
    own_opponent: str | None


class Feed:
    def __init__(self, player_id: str) -> None:
        self.player_id = player_id
        self.followers: dict[Follower, _Known | None] = {}  # each with what it was last sent
        self.games: dict[str, Game | None] = {}  # None for one that must be read
        self.lists = Lists([], [], [], [])
        self.stale_games: set[str] = set()
        self.is_list_stale = True
        self.is_player_stale = False
        self.needs_refresh = False
        self.is_refreshing = False

    def is_only_at(self, table_id: str) -> bool:
        return all(follower.table_id == table_id for follower in self.followers)

    def mentions(self, player_id: str) -> bool:
        rows: list[EndedGameJson | OfferJson] = [*self.lists.ended, *self.lists.offers]
        return any(row["opponent_id"] == player_id for row in rows) or any(
            player_id in (facts["opponent_id"], facts["kept_for"] and facts["kept_for"]["id"])
            for facts, *_ in _whole(self.games.values())
        )

    def forget_countdowns(self) -> bool:
        """So that each follower who has a countdown is sent it again. False if none has."""
        counting = [
            follower
            for follower, known in self.followers.items()
            if known and any(game.deadline for game in _whole(known.other_games.values()))
        ]
        self.followers.update(dict.fromkeys(counting))
        return bool(counting)

    def send_changes(self, now: float) -> None:
        for follower, known in self.followers.items():
            current = self._as_known_at(follower.table_id, known)
            if current != known:
                self.followers[follower] = current
                follower.send_games(games.to_json(self.games.values(), self.lists, now))

    def _as_known_at(self, own_id: str | None, before: _Known | None) -> _Known:
        own = self.games.get(own_id or "")
        last_opponent = before.own_opponent if before else None
        return _Known(
            {id: game for id, game in self.games.items() if game and id != own_id},
            [ended for ended in self.lists.ended if ended["id"] != own_id],
            [offer for offer in self.lists.offers if offer["previous"] != own_id],
            self.lists.alerts,
            own.facts["opponent"] if isinstance(own, OpenGame) else last_opponent,
        )


def _whole(games: Iterable[Game | None]) -> list[OpenGame]:
    return [game for game in games if isinstance(game, OpenGame)]
