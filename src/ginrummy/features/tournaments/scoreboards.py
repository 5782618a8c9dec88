"""What a tournament's page asks for every few seconds, built once for all of its readers."""

import asyncio
import time
from contextlib import suppress
from dataclasses import dataclass, field

from sqlalchemy import Connection
from typing_extensions import TypedDict

from ginrummy.engine.seats import Pair
from ginrummy.features.tournaments.answers import TournamentJson, tournament_json
from ginrummy.features.tournaments.changing import load, version_of
from ginrummy.features.tournaments.league_hooks import LeagueHooks
from ginrummy.service.live.damaged_tables import DamagedTable
from ginrummy.service.site import Site
from ginrummy.table import clocks

SCORES_SECONDS = 1.0  # how old the scores in play may be
_IDLE_SECONDS = 30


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


@dataclass
class _Scoreboard:
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    shown: TournamentJson | None = None
    games: list[GameInPlayJson] = field(default_factory=list)
    games_read_at: float | None = None
    used_at: float = 0.0


class Scoreboards:
    def __init__(self, site: Site) -> None:
        self._site = site
        self._boards: dict[str, _Scoreboard] = {}

    async def current(self, tournament_id: str) -> TournamentJson:
        """As it is now, whichever process changed it: each caller reads the version afresh."""
        version = await self._site.database.read(version_of, tournament_id)
        board = self._board(tournament_id)
        async with board.lock:
            if board.shown is None or board.shown["version"] < version:
                board.shown = await self._site.database.read(self._build, tournament_id)
                board.games_read_at = None
            return board.shown

    async def news(self, tournament_id: str, known_version: int | None) -> TournamentNewsJson:
        shown, board = await self.current(tournament_id), self._board(tournament_id)
        async with board.lock:
            shown, read_at = board.shown or shown, board.games_read_at
            if read_at is None or time.monotonic() > read_at + SCORES_SECONDS:
                board.games = await self._games(shown)
                board.games_read_at = time.monotonic()
        return {"event": None if shown["version"] == known_version else shown, "games": board.games}

    def _build(self, connection: Connection, tournament_id: str) -> TournamentJson:
        tournament = load(connection, tournament_id)  # first, so the version is never the newer
        league = self._site.part(LeagueHooks).league_of(connection, tournament_id)
        return tournament_json(tournament, league)

    def _board(self, tournament_id: str) -> _Scoreboard:
        board = self._boards.setdefault(tournament_id, _Scoreboard())
        board.used_at = time.monotonic()
        return board

    async def _games(self, shown: TournamentJson) -> list[GameInPlayJson]:
        games = []
        for table_id in _in_play(shown):
            with suppress(DamagedTable):  # its players are about to get a new one
                games.append(await self._game(table_id))
        return games

    async def _game(self, table_id: str) -> GameInPlayJson:
        # Events keep a table in memory fresh enough, and `get` would read all of it again.
        rooms = self._site.rooms
        room = rooms.in_memory(table_id) or await rooms.get(table_id)
        await rooms.refresh(room)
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


def _in_play(shown: TournamentJson) -> list[str]:
    latest = shown["rounds"][-1] if shown["rounds"] else []
    return [each["table"] for each in latest if each["table"] and each["outcome"] is None]
