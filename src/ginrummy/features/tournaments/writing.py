"""Changing a tournament. Every change raises its version, and makes it due for the director."""

import json
import time
from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import ColumnElement, Connection, delete, insert, update

from ginrummy.features.tournaments.model import (
    Departure,
    Entrant,
    Outcome,
    Pairing,
    Standing,
    Tournament,
    TournamentStatus,
)
from ginrummy.features.tournaments.schema import entrants, pairings, standings, tournaments
from ginrummy.store.broadcast import emit
from ginrummy.store.events import Event


@dataclass(frozen=True, slots=True)
class TournamentChanged(Event):
    """Its entrants, its rounds, a result or its status."""

    tournament_id: str


def create(connection: Connection, tournament: Tournament) -> None:
    rules, move_seconds, arrival_seconds, cards = tournament.terms
    row = {
        "id": tournament.id,
        "name": tournament.name,
        "organiser_id": tournament.organiser_id,
        "format": tournament.format.value,
        "rules": json.dumps(rules.to_json()),
        "move_seconds": move_seconds,
        "arrival_seconds": arrival_seconds,
        "cards": cards.value,
        **tournament.details._asdict(),
        "planned_rounds": tournament.planned_rounds,
        "status": tournament.status.value,
        "held": tournament.held,
        "version": 0,
        "changed_at": 0,
    }
    connection.execute(insert(tournaments), row)
    change(connection, tournament.id)


def change(connection: Connection, tournament_id: str, **fields: object) -> int:
    """Returns the new version."""
    fields |= {"version": tournaments.c.version + 1, "changed_at": time.time(), "due": 0}
    changed = update(tournaments).where(tournaments.c.id == tournament_id).values(fields)
    emit(connection, [TournamentChanged(tournament_id)])
    version: int = connection.execute(changed.returning(tournaments.c.version)).scalar_one()
    return version


def set_status(connection: Connection, tournament_id: str, status: TournamentStatus) -> None:
    change(connection, tournament_id, status=status.value)


def finish(connection: Connection, tournament_id: str, final: Sequence[Standing]) -> None:
    """After a correction, the new standings replace the old."""
    connection.execute(delete(standings).where(standings.c.tournament_id == tournament_id))
    if rows := [{"position": n, **each._asdict()} for n, each in enumerate(final, start=1)]:
        connection.execute(insert(standings).values(tournament_id=tournament_id), rows)
    set_status(connection, tournament_id, TournamentStatus.FINISHED)


def clear_due(connection: Connection, tournament_id: str) -> None:
    connection.execute(update(tournaments).where(tournaments.c.id == tournament_id), {"due": None})


def start(
    connection: Connection, tournament_id: str, drawn: Sequence[Entrant], planned_rounds: int
) -> None:
    """The players are numbered afresh, in the order drawn."""
    connection.execute(delete(entrants).where(entrants.c.tournament_id == tournament_id))
    numbered = [entrant._replace(number=number) for number, entrant in enumerate(drawn)]
    add_entrants(connection, tournament_id, numbered)
    playing = TournamentStatus.PLAYING.value
    change(connection, tournament_id, status=playing, planned_rounds=planned_rounds)


def add_entrants(connection: Connection, tournament_id: str, new: Sequence[Entrant]) -> None:
    rows = [
        {
            "number": each.number,
            "player_id": each.player_id,
            "departure": each.departure and each.departure.value,
            "typed_name": each.name if each.is_typed else None,
        }
        for each in new
    ]
    connection.execute(insert(entrants).values(tournament_id=tournament_id), rows)
    change(connection, tournament_id)


def delete_entrant(connection: Connection, tournament_id: str, number: int) -> None:
    connection.execute(delete(entrants).where(_is_entrant(tournament_id, number)))
    change(connection, tournament_id)


def set_departure(
    connection: Connection, tournament_id: str, number: int, departure: Departure
) -> None:
    theirs = update(entrants).where(_is_entrant(tournament_id, number))
    connection.execute(theirs, {"departure": departure.value})
    change(connection, tournament_id)


def set_player(connection: Connection, tournament_id: str, number: int, player_id: str) -> None:
    theirs = update(entrants).where(_is_entrant(tournament_id, number))
    connection.execute(theirs, {"player_id": player_id})
    change(connection, tournament_id)


def set_typed_name(connection: Connection, tournament_id: str, number: int, name: str) -> None:
    theirs = update(entrants).where(_is_entrant(tournament_id, number))
    connection.execute(theirs, {"typed_name": name})
    change(connection, tournament_id)


def _is_entrant(tournament_id: str, number: int) -> ColumnElement[bool]:
    return (entrants.c.tournament_id == tournament_id) & (entrants.c.number == number)


def add_pairings(connection: Connection, tournament_id: str, new: Sequence[Pairing]) -> None:
    """The key on the round and the board refuses a round that has been opened already."""
    its = {"tournament_id": tournament_id, "version": change(connection, tournament_id)}
    connection.execute(insert(pairings), [_row(each) | its for each in new])


def update_pairing(connection: Connection, tournament_id: str, pairing: Pairing) -> None:
    _update_pairing(connection, tournament_id, pairing, _row(pairing))


def supersede_pairing(connection: Connection, tournament: Tournament, pairing: Pairing) -> None:
    """Its row stays only so that its table still leads to the tournament."""
    _update_pairing(connection, tournament.id, pairing, {"superseded": tournament.version})


def _update_pairing(
    connection: Connection, tournament_id: str, pairing: Pairing, fields: dict[str, object]
) -> None:
    place = {"tournament_id": tournament_id, "round": pairing.round, "board": pairing.board}
    version = change(connection, tournament_id)
    its = update(pairings).filter_by(**place, superseded=0)
    connection.execute(its, fields | {"version": version})


def call_off_pairings(connection: Connection, tournament_id: str) -> None:
    """All that have no result. It leaves any tables as they are."""
    unplayed = update(pairings).filter_by(tournament_id=tournament_id, outcome=None)
    version = change(connection, tournament_id)
    connection.execute(unplayed.values(outcome=Outcome.CALLED_OFF.value, version=version))


def _row(pairing: Pairing) -> dict[str, object]:
    first, *others = pairing.players
    return {
        "round": pairing.round,
        "board": pairing.board,
        "superseded": 0,
        "first": first,
        "second": others[0] if others else None,
        "table_id": pairing.table_id,
        "outcome": pairing.outcome and pairing.outcome.value,
        "winner": pairing.winner,
        "original_winner": pairing.original_winner,
        "first_points": pairing.points[0],
        "second_points": pairing.points[1],
        "reports": json.dumps(pairing.reports) if pairing.reports else None,
    }
