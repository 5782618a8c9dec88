"""How anyone changes a tournament: in one transaction, which sees it as it is by then."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TypeVar

from sqlalchemy import Connection

from ginrummy.features.tournaments import reading
from ginrummy.features.tournaments.model import (
    Entrant,
    Outcome,
    Pairing,
    Tournament,
    TournamentStatus,
)
from ginrummy.features.tournaments.recent import Copy, RecentTournaments
from ginrummy.i18n import _
from ginrummy.refusals import ErrorCode, Refusal
from ginrummy.service.caller import Caller
from ginrummy.service.limits import Rate
from ginrummy.service.site import Site
from ginrummy.store.errors import Conflict
from ginrummy.table.replaying import Damaged
from ginrummy.text import ID

T = TypeVar("T")

TOURNAMENT_CHANGES = Rate(_("Too many changes to tournaments."), 130, 60)
_TRIES = 5
_WHY_NOT_NOW = {
    TournamentStatus.OPEN: _("This tournament hasn’t started yet."),
    TournamentStatus.PLAYING: _("This tournament has started already."),
    TournamentStatus.FINISHED: _("This tournament is over."),
    TournamentStatus.CANCELLED: _("This tournament was called off."),
}


def load(connection: Connection, tournament_id: str, known: Tournament | None = None) -> Tournament:
    with _refusing_damage():
        return _found(reading.by_id(connection, _well_formed(tournament_id), known))


async def read(site: Site, tournament_id: str) -> Copy:
    with _refusing_damage():
        return _found(await site.part(RecentTournaments).read(_well_formed(tournament_id)))


def version_of(connection: Connection, tournament_id: str) -> int:
    return _found(reading.version(connection, _well_formed(tournament_id)))


@contextmanager
def _refusing_damage() -> Iterator[None]:
    try:
        yield
    except Damaged:
        message = _("This tournament can’t be opened, because the site’s copy of it is damaged.")
        raise Refusal(ErrorCode.DAMAGED, message) from None


def _well_formed(tournament_id: str) -> str:
    return _found(ID.fullmatch(tournament_id)).string


def _found(found: T | None) -> T:
    if found is None:
        raise Refusal(ErrorCode.NOT_FOUND, _("There is no such tournament."))
    return found


def require_status(tournament: Tournament, *allowed: TournamentStatus) -> None:
    if tournament.status not in allowed:
        raise Refusal(ErrorCode.NOT_NOW, _WHY_NOT_NOW[tournament.status])


def require_organiser(tournament: Tournament, caller: Caller) -> None:
    if tournament.organiser_id != caller.id:
        raise Refusal(ErrorCode.NOT_ALLOWED, _("Only the organiser can do that."))


def require_real_cards(tournament: Tournament) -> None:
    if not tournament.has_real_cards:
        raise Refusal(ErrorCode.NOT_NOW, _("That is only for a tournament with real cards."))


def require_entrant(tournament: Tournament, player_id: str) -> Entrant:
    entrant = tournament.entrant(player_id)
    if entrant is None:
        raise Refusal(ErrorCode.NOT_FOUND, _("That player is not in this tournament."))
    return entrant


def require_game(tournament: Tournament, round_number: int, board: int) -> Pairing:
    require_status(tournament, TournamentStatus.PLAYING, TournamentStatus.FINISHED)
    pairing = tournament.pairing(round_number, board)
    if pairing is None or pairing.outcome is Outcome.BYE:
        raise Refusal(ErrorCode.NOT_FOUND, _("That round has no such game."))
    return pairing


async def change(
    site: Site, caller: Caller, tournament_id: str, apply: Callable[[Connection, Tournament], None]
) -> None:
    site.limits.spend(TOURNAMENT_CHANGES, caller.id)
    # Every move waits for the writer, so a reader does any reading of the whole.
    known = site.part(RecentTournaments).last_read(tournament_id) or await read(site, tournament_id)

    def transaction(connection: Connection) -> None:
        apply(connection, load(connection, tournament_id, known.tournament))

    for _try in range(_TRIES):
        with suppress(Conflict):  # a move was made at a table that this ends
            return await site.database.write(transaction)
    raise Conflict
