"""The tournaments that were read lately, so that the next reading takes only what has changed."""

import time
from typing import NamedTuple

from sqlalchemy import Connection

from ginrummy.features.tournaments import reading
from ginrummy.features.tournaments.formats.crosstable import EMPTY, Crosstable, crosstable
from ginrummy.features.tournaments.model import Tournament
from ginrummy.store.database import Database

_IDLE_SECONDS = 300


class Copy(NamedTuple):
    tournament: Tournament
    crosstable: Crosstable
    read_at: float


class RecentTournaments:
    """Only a reader's copy is kept, never a writer's, whose transaction may yet be undone."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._copies: dict[str, Copy] = {}

    def last_read(self, tournament_id: str) -> Copy | None:
        return self._copies.get(tournament_id)

    async def read(self, tournament_id: str) -> Copy | None:
        """As it is now. Raises Damaged."""
        copy = await self._database.read(_read, tournament_id, self.last_read(tournament_id))
        if copy:
            self._copies[tournament_id] = copy
        return copy

    async def forget_idle(self) -> None:
        since = time.monotonic() - _IDLE_SECONDS
        self._copies = {key: copy for key, copy in self._copies.items() if copy.read_at > since}


def _read(connection: Connection, tournament_id: str, known: Copy | None) -> Copy | None:
    tournament = reading.by_id(connection, tournament_id, known.tournament if known else None)
    if tournament is None:
        return None
    table = crosstable(tournament, known.crosstable if known else EMPTY)
    return Copy(tournament, table, time.monotonic())
