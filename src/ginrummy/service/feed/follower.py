"""A socket that follows a feed, and what it has yet to be sent."""

from collections.abc import Iterable, Mapping
from typing import NotRequired, Protocol

from typing_extensions import TypedDict

from ginrummy.service.feed.games import Game, GamesJson, OpenGame, OpenGameJson, OtherListsJson
from ginrummy.service.site_settings import SiteSettingsJson
from ginrummy.store.players import Player


class ChangedGameJson(OpenGameJson):
    """Challenges come first in the list, and then the latest `touched_at`."""

    touched_at: float


class GameChangesJson(TypedDict):
    """`tables` are those that are new or have changed, and `gone` the ids of those to drop. The
    `first` has every table. `others` is left out while it stays the same.
    """

    first: bool
    tables: list[ChangedGameJson]
    gone: list[str]
    others: NotRequired[OtherListsJson]


class Follower(Protocol):
    """A socket. No method may wait or raise."""

    @property
    def table_id(self) -> str | None:
        """The table that it is at. It hears of the moves there already."""

    def send_games(self, games: GamesJson) -> None: ...

    def send_game_changes(self, changes: GameChangesJson) -> None: ...

    def send_player(self, player: Player) -> None: ...

    def send_site(self, settings: SiteSettingsJson) -> None: ...


class Subscription:
    """A move at the follower's own table is no news, so it goes with the next message."""

    def __init__(self, follower: Follower, only_changes: bool) -> None:
        self._follower, self._only_changes = follower, only_changes
        self._others: OtherListsJson | None = None  # as last sent
        self._own_opponent: str | None = None
        self._unsent: set[str] = set()
        self._has_news = False

    def note_change(self, table_id: str, is_news: bool) -> None:
        self._unsent.add(table_id)
        self._has_news |= is_news and table_id != self._follower.table_id

    def send_any_news(
        self, games: Mapping[str, Game | None], others: OtherListsJson, now: float
    ) -> None:
        own_id, sent = self._follower.table_id, self._others
        own = games.get(own_id or "")
        if isinstance(own, OpenGame) and own.facts["opponent"] != self._own_opponent:
            self._own_opponent, self._has_news = own.facts["opponent"], True
        if sent is not others:
            self._has_news |= sent is None or _but_for(own_id, sent) != _but_for(own_id, others)
        if not self._has_news:
            return
        if self._only_changes:
            self._follower.send_game_changes(self._changes(games, others, now))
        else:
            listed = sorted(open_among(games.values()), key=_place)
            self._follower.send_games({"tables": [game.to_json(now) for game in listed], **others})
        self._others, self._has_news = others, False
        self._unsent.clear()

    def _changes(
        self, games: Mapping[str, Game | None], others: OtherListsJson, now: float
    ) -> GameChangesJson:
        is_first = self._others is None
        changed = games if is_first else {id: games.get(id) for id in self._unsent}
        changes: GameChangesJson = {
            "first": is_first,
            "tables": [
                {**game.to_json(now), "touched_at": game.touched_at}
                for game in open_among(changed.values())
            ],
            "gone": [id for id, game in changed.items() if not isinstance(game, OpenGame)],
        }
        if others != self._others:
            changes["others"] = others
        return changes


def open_among(games: Iterable[Game | None]) -> list[OpenGame]:
    return [game for game in games if isinstance(game, OpenGame)]


def _place(game: OpenGame) -> tuple[bool, float]:
    return not game.facts["challenge"], -game.touched_at


def _but_for(table_id: str | None, others: OtherListsJson) -> object:
    return (
        [ended for ended in others["ended"] if ended["id"] != table_id],
        [offer for offer in others.get("offers", ()) if offer["previous"] != table_id],
        [game for game in others.get("damaged", ()) if game["id"] != table_id],
        others.get("alerts"),
    )
