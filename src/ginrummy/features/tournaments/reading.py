"""Finding tournaments, and reading one."""

import json
from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, Row, Select, bindparam, case, exists, select, union

from ginrummy.engine.rules import parse_rules
from ginrummy.features.tournaments.model import (
    Cards,
    Departure,
    Details,
    Entrant,
    Format,
    Outcome,
    Pairing,
    Report,
    Rounds,
    Standing,
    Terms,
    Tournament,
    TournamentStatus,
)
from ginrummy.features.tournaments.schema import entrants, pairings, standings, tournaments
from ginrummy.store import damage
from ginrummy.store.hooks import Condition, Metas
from ginrummy.store.schema.games import tables
from ginrummy.store.schema.people import players
from ginrummy.store.sweep import WEEK
from ginrummy.store.tables import KIND
from ginrummy.table.meta import Round, Ruling, Seating
from ginrummy.table.replaying import MISREAD, Damaged

_ID = bindparam("id", type_=tournaments.c.id.type)
_VERSION = select(tournaments.c.version).where(tournaments.c.id == _ID)
_ROW = (
    select(tournaments, players.c.name.label("organiser_name"))
    .outerjoin(players)
    .where(tournaments.c.id == _ID)
)
_ENTRANTS = (
    select(entrants, players.c.name, KIND)
    .outerjoin(players, players.c.id == entrants.c.player_id)
    .where(entrants.c.tournament_id == _ID)
    .order_by(entrants.c.number)
)
_PAIRINGS = select(pairings).where(
    pairings.c.tournament_id == _ID, pairings.c.version > bindparam("since")
)
_STANDINGS = (
    select(*standings.c[Standing._fields])
    .where(standings.c.tournament_id == _ID)
    .order_by(standings.c.position)
)
_IS_LEGIBLE = tournaments.c.format.in_([*map(str, Format)]) & tournaments.c.status.in_(
    [*map(str, TournamentStatus)]
)
_IS_OVER = tournaments.c.status.in_([each.value for each in TournamentStatus if each.is_over])
_AT_TABLE = select(pairings).where(pairings.c.table_id == _ID)
_ROUNDS = (
    select(pairings, tournaments.c.name)
    .join(tournaments)
    .where(pairings.c.table_id.in_(bindparam("ids")))
)


def version(connection: Connection, tournament_id: str) -> int | None:
    found: int | None = connection.scalar(_VERSION, {"id": tournament_id})
    return found


def by_id(
    connection: Connection, tournament_id: str, known: Tournament | None = None
) -> Tournament | None:
    """With `known`, an earlier reading, only the pairings that have changed since are read.

    Raises Damaged.
    """
    row = connection.execute(_ROW, {"id": tournament_id}).first()
    if row is None:
        return None
    try:
        return _tournament(
            connection, row, known if known and known.version <= row.version else None
        )
    except MISREAD as error:
        damage.report(f"Tournament {tournament_id}", f"it can't be read ({error})")
        raise Damaged from None


def _tournament(
    connection: Connection, row: Row[*tuple[Any, ...]], known: Tournament | None
) -> Tournament:
    this, rules = {"id": row.id}, parse_rules(json.loads(row.rules))
    entered = tuple(map(_entrant, connection.execute(_ENTRANTS, this)))
    if known and len(known.entrants) > len(entered):  # so that every pairing is checked again
        known = None
    changed = connection.execute(_PAIRINGS, this | {"since": known.version if known else -1}).all()
    final = (
        connection.execute(_STANDINGS, this).all()
        if row.status == TournamentStatus.FINISHED
        else ()
    )
    return Tournament(
        id=row.id,
        name=row.name,
        organiser_id=row.organiser_id,
        organiser_name=row.organiser_name,
        format=Format(row.format),
        terms=Terms(rules, row.move_seconds, row.arrival_seconds, Cards(row.cards)),
        details=Details(row.starts_at, row.about, row.listed),
        planned_rounds=row.planned_rounds,
        status=TournamentStatus(row.status),
        held=row.held,
        closed_rounds=row.closed_rounds,
        version=row.version,
        entrants=entered,
        rounds=_rounds(known.rounds if known else (), changed, entered),
        final_standings=tuple(map(Standing._make, final)),
    )


def _rounds(
    known: Rounds, changed: Sequence[Row[*tuple[Any, ...]]], entered: Sequence[Entrant]
) -> Rounds:
    rounds = {pairings[0].round: pairings for pairings in known}
    numbers = {None, *(entrant.number for entrant in entered)}
    boards = {
        number: {each.board: each for each in rounds.get(number, ())}
        for number in {row.round for row in changed}
    }
    # A pairing that was superseded goes before the one that took its place comes.
    for row in sorted(changed, key=lambda row: not row.superseded):
        if row.superseded:
            boards[row.round].pop(row.board, None)
        else:
            boards[row.round][row.board] = _checked(_pairing(row), numbers)
    rounds |= {number: tuple(sorted(by_board.values())) for number, by_board in boards.items()}
    return tuple(rounds[number] for number in sorted(rounds) if rounds[number])


def _checked(pairing: Pairing, numbers: set[int | None]) -> Pairing:
    reported = (number for by, winner, _ in pairing.reports for number in (by, winner))
    named = [*pairing.players, pairing.winner, pairing.original_winner, *reported]
    if not numbers.issuperset(named):
        raise LookupError(f"round {pairing.round} names a player who never entered")
    return pairing


def _entrant(row: Row[*tuple[Any, ...]]) -> Entrant:
    departure = Departure(row.departure) if row.departure else None
    if row.typed_name:
        return Entrant(row.number, row.player_id, row.typed_name, "typed", departure)
    return Entrant(row.number, row.player_id, row.name, row.kind, departure)


def _pairing(row: Row[*tuple[Any, ...]]) -> Pairing:
    return Pairing(
        round=row.round,
        board=row.board,
        players=(row.first,) if row.second is None else (row.first, row.second),
        table_id=row.table_id,
        outcome=Outcome(row.outcome) if row.outcome else None,
        winner=row.winner,
        original_winner=row.original_winner,
        points=(row.first_points, row.second_points),
        reports=tuple(_report(*each) for each in json.loads(row.reports)) if row.reports else (),
    )


def _report(by: int, winner: int, points: list[int] | None) -> Report:
    return Report(by, winner, (points[0], points[1]) if points else None)


def at_table(connection: Connection, table_id: str) -> tuple[str, Pairing] | None:
    """The tournament's id, and the pairing."""
    row = connection.execute(_AT_TABLE, {"id": table_id}).first()
    return (row.tournament_id, _pairing(row)) if row else None


def due(connection: Connection, only_id: str | None = None) -> list[str]:
    """Those that the director must look at."""
    found = select(tournaments.c.id).where(tournaments.c.due.is_not(None))
    return list(connection.scalars(found.where(tournaments.c.id == only_id) if only_id else found))


def entered_by(player_id: str) -> Select[str]:
    """A query for ids. Whoever was removed before they were first paired never took part."""
    was_paired = exists().where(
        pairings.c.tournament_id == entrants.c.tournament_id,
        entrants.c.number.in_([pairings.c.first, pairings.c.second]),
    )
    took_part = entrants.c.departure.is_distinct_from(Departure.REMOVED.value) | was_paired
    theirs = entrants.c.player_id == player_id
    return select(tournaments.c.id).join(entrants).where(theirs, took_part)


def of_player(connection: Connection, player_id: str, most: int) -> Sequence[Row[*tuple[Any, ...]]]:
    """Those that the player runs or has entered: the unfinished first, and then the latest."""
    run = select(tournaments.c.id).where(tournaments.c.organiser_id == player_id)
    theirs = union(run, entered_by(player_id))
    return connection.execute(
        select(tournaments)
        .where(tournaments.c.id.in_(theirs), _IS_LEGIBLE)
        .order_by(_IS_OVER, tournaments.c.changed_at.desc())
        .limit(most)
    ).all()


def listed(connection: Connection, most: int) -> Sequence[Row[*tuple[Any, ...]]]:
    """The unfinished first, by their dates, and then the latest. None is a banned player's."""
    coming = case((~_IS_OVER, tournaments.c.starts_at))
    return connection.execute(
        select(tournaments)
        .outerjoin(players)
        .where(tournaments.c.listed, players.c.banned.is_not(True), _IS_LEGIBLE)
        .order_by(_IS_OVER, coming.nulls_last(), tournaments.c.changed_at.desc())
        .limit(most)
    ).all()


def damaged_tables(connection: Connection) -> list[tuple[str, str]]:
    """The tournament's id and the table's, wherever a round waits for a damaged table."""
    awaited = select(pairings.c.tournament_id, tables.c.id).select_from(tables.join(pairings))
    rows = connection.execute(
        awaited.where(tables.c.status == damage.SET_ASIDE, pairings.c.outcome.is_(None))
    )
    return [(tournament_id, table_id) for tournament_id, table_id in rows]


def has_lapsed(now: float) -> Condition:
    """Whether it was called off a week ago, before anybody but the organiser had entered."""
    entered = exists().where(
        entrants.c.tournament_id == tournaments.c.id,
        entrants.c.player_id.is_distinct_from(tournaments.c.organiser_id),
    )
    return (tournaments.c.called_off_at < now - WEEK) & ~entered


def with_rounds(connection: Connection, metas: Metas) -> Metas:
    ids = [id for id, meta in metas.items() if meta.seating is Seating.TOURNAMENT]
    return {
        row.table_id: metas[row.table_id]._replace(
            round=Round(row.tournament_id, row.name, row.round, _ruling(row))
        )
        for row in (connection.execute(_ROUNDS, {"ids": ids}) if ids else ())
    }


def _ruling(paired: Row[*tuple[Any, ...]]) -> Ruling | None:
    if paired.outcome not in (Outcome.NO_SHOW, Outcome.FORFEIT, Outcome.SET):
        return None
    seat = None if paired.winner is None else int(paired.winner != paired.first)
    return Ruling(paired.outcome if paired.winner == paired.original_winner else "set", seat)
