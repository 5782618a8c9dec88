"""What becomes of a player's tournaments when they leave, are renamed, sign in or are deleted.

The director then forfeits any game that was left in play.
"""

from collections.abc import Iterator

from sqlalchemy import Connection, Select, select, update

from ginrummy.features.tournaments import reading, writing
from ginrummy.features.tournaments.model import (
    Cards,
    Departure,
    Entrant,
    Tournament,
    TournamentStatus,
)
from ginrummy.features.tournaments.schema import entrants, tournaments
from ginrummy.store.hooks import Belongings
from ginrummy.table.replaying import Damaged


def withdraw(connection: Connection, tournament: Tournament, entrant: Entrant) -> None:
    """Before the start it leaves no trace, and the player may join again."""
    if entrant.departure:
        return
    if tournament.status is TournamentStatus.OPEN:
        writing.delete_entrant(connection, tournament.id, entrant.number)
    elif tournament.status is TournamentStatus.PLAYING:
        writing.set_departure(connection, tournament.id, entrant.number, Departure.WITHDREW)


def note_new_name(connection: Connection, player_id: str) -> None:
    """It is news to a tournament's page, but none to its director."""
    for theirs in (
        tournaments.c.id.in_(_entered(player_id)),
        tournaments.c.organiser_id == player_id,
    ):
        raised = update(tournaments).where(theirs).values(version=tournaments.c.version + 1)
        connection.execute(raised)


def count(connection: Connection, guest_id: str, owner_id: str) -> Belongings:
    """In a tournament that both have entered, one entry is left."""
    guests = set(connection.scalars(reading.entered_by(guest_id)))
    owners = set(connection.scalars(_entered(owner_id)))
    return Belongings({"entries": len(guests - owners)}, {"entries": len(guests & owners)})


def transfer(connection: Connection, guest_id: str, owner_id: str) -> None:
    """Where both had entered, the owner goes on with the better entry and the other withdraws."""
    for tournament, guest in _entries(connection, guest_id):
        owner, is_playing = (
            tournament.entrant(owner_id),
            tournament.status is TournamentStatus.PLAYING,
        )
        if owner is None:
            writing.set_player(connection, tournament.id, guest.number, owner_id)
        elif is_playing and _merit(tournament, guest) > _merit(tournament, owner):
            withdraw(connection, tournament, owner)
            # By way of nobody, since no player may have two entries at any moment.
            for entrant, player_id in ((owner, ""), (guest, owner_id), (owner, guest_id)):
                writing.set_player(connection, tournament.id, entrant.number, player_id)
        else:
            withdraw(connection, tournament, guest)


def _merit(tournament: Tournament, entrant: Entrant) -> tuple[bool, int]:
    wins = sum(pairing.winner == entrant.number for pairing in tournament.pairings)
    return entrant.departure is None, wins


def forget(connection: Connection, player_id: str) -> None:
    """Without its organiser, a tournament can't start, and one that has started is never held.

    With real cards it can't go on either.
    """
    note_new_name(connection, player_id)
    for tournament, entrant in _entries(connection, player_id):
        withdraw(connection, tournament, entrant)
    run = select(*tournaments.c["id", "status", "cards"]).filter_by(organiser_id=player_id)
    for tournament_id, status, cards in connection.execute(run).all():
        if status == TournamentStatus.OPEN:
            writing.set_status(connection, tournament_id, TournamentStatus.CANCELLED)
        elif status == TournamentStatus.PLAYING and cards == Cards.REAL:
            writing.call_off_pairings(connection, tournament_id)
            writing.set_status(connection, tournament_id, TournamentStatus.CANCELLED)
        elif status == TournamentStatus.PLAYING:
            writing.change(connection, tournament_id, held=False)


def _entered(player_id: str) -> Select[str]:
    return select(entrants.c.tournament_id).where(entrants.c.player_id == player_id)


def _entries(connection: Connection, player_id: str) -> Iterator[tuple[Tournament, Entrant]]:
    for tournament_id in connection.scalars(_entered(player_id)).all():
        try:
            tournament = reading.by_id(connection, tournament_id)
        except Damaged:
            continue
        if tournament and (entrant := tournament.entrant(player_id)):
            yield tournament, entrant
