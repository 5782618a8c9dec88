"""Taking each tournament on by itself: forfeits, the next round, and the end.

Every change marks its tournament as due, in the same transaction, and only the director's last look
takes the mark off. So after a crash any process carries on from what is stored. A step is stored
only if the version that it was planned from is still the latest, so none is taken twice.

Time alone never ends a tournament. One that stands still waits for its players or its organiser.
"""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from typing import TypeAlias

from sqlalchemy import Connection

from ginrummy.features.tournaments import games, reading, writing
from ginrummy.features.tournaments.formats import rounds, swiss
from ginrummy.features.tournaments.formats.standings import standings
from ginrummy.features.tournaments.model import (
    Format,
    Outcome,
    Pairing,
    Tournament,
    TournamentStatus,
)
from ginrummy.features.tournaments.recent import Copy, RecentTournaments
from ginrummy.features.tournaments.writing import TournamentChanged
from ginrummy.service.failures import Job
from ginrummy.service.site import Site
from ginrummy.store.errors import Conflict
from ginrummy.table.replaying import Damaged

Step: TypeAlias = Callable[[Connection], None]


class Director:
    def __init__(self, site: Site) -> None:
        self._site = site
        self._lock = asyncio.Lock()  # so that one process doesn't work a round out twice
        site.events.subscribe(TournamentChanged, lambda event: self._start(event.tournament_id))

    async def catch_up(self) -> None:
        """For what a crash or an outage left undone."""
        for tournament_id in await self._site.database.read(reading.due):
            self._start(tournament_id)

    def _start(self, tournament_id: str) -> None:
        if not self._site.tasks.is_paused(job := Job("Directing a tournament", tournament_id)):
            self._site.tasks.start(self.advance(tournament_id), job)

    async def advance(self, tournament_id: str) -> None:
        """Take every step that is due."""
        database = self._site.database
        async with self._lock:
            # A conflict is with a move at a table being stopped. Either way it is still due.
            with suppress(Conflict, Damaged):
                while copy := await self._if_due(tournament_id):
                    step = await self._next_step(copy)
                    await database.write(_unless_changed, copy.tournament, step)

    async def _if_due(self, tournament_id: str) -> Copy | None:
        is_due = await self._site.database.read(reading.due, tournament_id)
        return await self._site.part(RecentTournaments).read(tournament_id) if is_due else None

    async def _next_step(self, copy: Copy) -> Step:
        clock, tournament = self._site.clock, copy.tournament
        if tournament.format is Format.SWISS and len(tournament.entrants) > swiss.SMALL_FIELD:
            await asyncio.to_thread(import_module, "networkx")  # now, and not as a round opens
        if forfeits := _forfeits(tournament):
            return lambda connection: games.stop(
                connection, tournament.id, forfeits[0], clock.now()
            )
        if tournament.status is TournamentStatus.PLAYING and _is_round_over(tournament):
            if rounds.is_last(tournament):
                final = await asyncio.to_thread(standings, tournament, copy.crosstable)
                return lambda connection: writing.finish(connection, tournament.id, final)
            if tournament.has_real_cards or not (tournament.held and tournament.rounds):
                pairings = await asyncio.to_thread(rounds.following, tournament)
                return lambda connection: games.seat(connection, tournament, pairings, clock.now())
        return lambda connection: writing.clear_due(connection, tournament.id)


def _is_round_over(tournament: Tournament) -> bool:
    return not tournament.in_play and not tournament.awaits_organiser


def _unless_changed(connection: Connection, tournament: Tournament, step: Step) -> None:
    if reading.version(connection, tournament.id) == tournament.version:
        step(connection)


def _forfeits(tournament: Tournament) -> list[Pairing]:
    """The games in play that somebody has left, as they are to be decided.

    A disputed game was played, so it stays for the organiser to settle.
    """
    remaining = set(tournament.remaining)
    return [
        pairing.decided(Outcome.FORFEIT, next(iter(remaining.intersection(pairing.players)), None))
        for pairing in tournament.in_play
        if not remaining.issuperset(pairing.players) and not pairing.is_disputed
    ]


async def reseat_damaged(site: Site) -> None:
    """A pairing whose table is damaged starts again at a new one, so that its round can end."""
    for tournament_id, table_id in await site.database.read(reading.damaged_tables):
        with suppress(Damaged):  # the tournament is too
            await site.database.write(_reseat, tournament_id, table_id, site.clock.now())


def _reseat(connection: Connection, tournament_id: str, table_id: str, now: float) -> None:
    """Unless a player has left, in which case the director gives the game to the other."""
    tournament = reading.by_id(connection, tournament_id)
    if tournament is None:
        return
    for pairing in tournament.in_play:
        if pairing.table_id == table_id and set(pairing.players) <= set(tournament.remaining):
            writing.update_pairing(
                connection, tournament_id, pairing.decided(Outcome.CALLED_OFF, None)
            )
            writing.supersede_pairing(connection, tournament, pairing)
            games.seat(connection, tournament, [pairing], now)
