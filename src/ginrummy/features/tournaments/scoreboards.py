"""What a tournament's page asks for every few seconds, built once for all of its readers."""

import asyncio
import time
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from typing_extensions import TypedDict

from ginrummy.engine.seats import Pair
from ginrummy.features.tournaments import pages
from ginrummy.features.tournaments.answers import TournamentJson, tournament_json
from ginrummy.features.tournaments.changing import read, version_of
from ginrummy.features.tournaments.league_hooks import LeagueHooks, LeagueNameJson
from ginrummy.features.tournaments.model import Tournament
from ginrummy.features.tournaments.pages import Page, PageChangesJson
from ginrummy.features.tournaments.recent import Copy, RecentTournaments
from ginrummy.service.live.damaged_tables import DamagedTable
from ginrummy.service.site import Site
from ginrummy.table import clocks

SCORES_SECONDS = 1.0  # how old the scores in play may be
_IDLE_SECONDS = 30
_PAGES_KEPT = 16  # a reader who is further behind gets the whole page


class GameInPlayJson(TypedDict):
    """`scores` count each hand once, as the standings will. Until the first deal, `awaited` says
    who has yet to come, and `seconds_left` how long for.
    """

    table: str
    scores: Pair[int]
    awaited: Pair[bool]
    seconds_left: float | None


class TournamentNewsJson(TypedDict):
    """`event` is null if the caller has its latest version."""

    event: TournamentJson | None
    games: list[GameInPlayJson]


class PageNewsJson(PageChangesJson):
    """With the scores of the games in play."""

    games: list[GameInPlayJson]


@dataclass
class _Edition:
    """One version of a tournament. Each of its answers is made when it is first asked for."""

    copy: Copy
    league: LeagueNameJson | None
    whole: TournamentJson | None = None
    page: Page | None = None
    changes: dict[str | None, PageChangesJson] = field(default_factory=dict)  # by the page before
    games: list[GameInPlayJson] = field(default_factory=list)
    games_read_at: float | None = None

    @property
    def version(self) -> int:
        return self.copy.tournament.version


@dataclass
class _Scoreboard:
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    edition: _Edition | None = None
    sent: deque[Page] = field(default_factory=lambda: deque(maxlen=_PAGES_KEPT))
    used_at: float = 0.0


class Scoreboards:
    def __init__(self, site: Site) -> None:
        self._site = site
        self._boards: dict[str, _Scoreboard] = {}

    async def current(self, tournament_id: str) -> TournamentJson:
        async with self._latest(tournament_id) as (_board, edition):
            return await _whole(edition)

    async def news(self, tournament_id: str, known_version: int | None) -> TournamentNewsJson:
        async with self._latest(tournament_id) as (_board, edition):
            whole = None if edition.version == known_version else await _whole(edition)
            return {"event": whole, "games": await self._games(edition)}

    async def page_news(self, tournament_id: str, since: str | None) -> PageNewsJson:
        """All of the page, unless `since` is the tag of one that this process has lately sent."""
        async with self._latest(tournament_id) as (board, edition):
            if edition.page is None:
                copy = edition.copy
                edition.page = pages.page(copy.tournament, copy.crosstable, edition.league)
                board.sent.append(edition.page)
            old = next((page for page in board.sent if page.tag == since), None)
            if (key := since if old else None) not in edition.changes:
                edition.changes[key] = pages.changes(old, edition.page)
            return {**edition.changes[key], "games": await self._games(edition)}

    async def tournament(self, tournament_id: str) -> Tournament:
        async with self._latest(tournament_id) as (_board, edition):
            return edition.copy.tournament

    @asynccontextmanager
    async def _latest(self, tournament_id: str) -> AsyncIterator[tuple[_Scoreboard, _Edition]]:
        """As it is now, whichever process changed it: each caller reads the version afresh."""
        version = await self._site.database.read(version_of, tournament_id)
        board = self._boards.setdefault(tournament_id, _Scoreboard())
        board.used_at = time.monotonic()
        async with board.lock:
            if board.edition is None or board.edition.version < version:
                board.edition = await self._edition(tournament_id, version)
            yield board, board.edition

    async def _edition(self, tournament_id: str, version: int) -> _Edition:
        site = self._site
        copy = site.part(RecentTournaments).last_read(tournament_id)
        if copy is None or copy.tournament.version < version:
            copy = await read(site, tournament_id)
        # The league second, so that the version is never the newer.
        return _Edition(
            copy, await site.database.read(site.part(LeagueHooks).league_of, tournament_id)
        )

    async def _games(self, edition: _Edition) -> list[GameInPlayJson]:
        read_at = edition.games_read_at
        if read_at is None or time.monotonic() > read_at + SCORES_SECONDS:
            # All at once, so that those which must be read share a query.
            ids = filter(None, (each.table_id for each in edition.copy.tournament.in_play))
            edition.games = [game for game in await asyncio.gather(*map(self._game, ids)) if game]
            edition.games_read_at = time.monotonic()
        return edition.games

    async def _game(self, table_id: str) -> GameInPlayJson | None:
        try:
            room = await self._site.rooms.recent(table_id)
        except DamagedTable:  # its players are about to get a new one
            return None
        table, is_undealt = room.table, room.table.game.hand is None
        deadline = clocks.deadline(table) if is_undealt else None
        return {
            "table": table_id,
            "scores": table.game.points,
            "awaited": (is_undealt and table.waits_for(0), is_undealt and table.waits_for(1)),
            "seconds_left": clocks.seconds_until(deadline, self._site.clock.now()),
        }

    async def forget_idle(self) -> None:
        since = time.monotonic() - _IDLE_SECONDS
        self._boards = {key: board for key, board in self._boards.items() if board.used_at > since}


async def _whole(edition: _Edition) -> TournamentJson:
    if edition.whole is None:
        tournament, table, _read_at = edition.copy
        edition.whole = await asyncio.to_thread(tournament_json, tournament, table, edition.league)
    return edition.whole
