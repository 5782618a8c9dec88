"""What is under way for each player. Any number of players with no offers take four queries."""

from typing import NamedTuple

from sqlalchemy import Connection, bindparam, select, text

from ginrummy.store import avoidance
from ginrummy.store.schema.games import kept_seats, seats, tables
from ginrummy.store.schema.people import players
from ginrummy.store.schema.results import results
from ginrummy.store.tables import IS_OPEN, seating_in
from ginrummy.table.meta import KEPT_BY_NAME, PersonKind, Seating
from ginrummy.table.state import Status


class OpenTable(NamedTuple):
    id: str
    seating: str  # a `Seating`, unless it is damaged
    played: bool  # whether a person has moved a card


class Offer(NamedTuple):
    id: str
    previous_id: str
    host_id: str
    host: str
    host_kind: PersonKind


class Ending(NamedTuple):
    table_id: str
    wins: int
    reason: str
    opponent_id: str
    opponent: str | None  # None once the account is deleted
    opponent_kind: PersonKind | None


class OpenGames(NamedTuple):
    """Each list has the newest first."""

    tables: list[OpenTable]
    kept: dict[str, str]  # the tables that keep a seat for this player, each with its host's id
    offers: list[Offer]  # of a rematch
    unseen: list[Ending]


_IDS = bindparam("ids", type_=players.c.id.type)
_IS_WAITING = tables.c.status == Status.WAITING.value
_TABLES = (
    select(seats.c.player_id, seats.c.table_id, tables.c.kind, tables.c.played)
    .join(tables)
    .where(IS_OPEN, seats.c.player_id.in_(_IDS))
    .order_by(tables.c.touched_at.desc())
)
_KEPT = (
    select(kept_seats.c.player_id, kept_seats.c.table_id, seats.c.player_id)
    .select_from(kept_seats.join(tables).join(seats))
    .where(_IS_WAITING, seating_in(KEPT_BY_NAME), kept_seats.c.player_id.in_(_IDS))
    .order_by(kept_seats.c.lapses_at.desc())
)
_EARLIER = seats.alias("earlier")
# As a join, SQLite would read every seat that these players have ever had.
_INVITED = (
    select(_EARLIER.c.player_id)
    .where(_EARLIER.c.table_id == tables.c.previous, _EARLIER.c.player_id != players.c.id)
    .limit(1)
    .scalar_subquery()
)
_OFFERS = (
    select(_INVITED, tables.c.id, tables.c.previous, *players.c["id", "name", "kind"])
    .select_from(tables.join(seats).join(players))
    .where(_IS_WAITING, tables.c.kind == Seating.REMATCH.value, _INVITED.in_(_IDS))
    .order_by(tables.c.touched_at.desc())
)
_UNSEEN = (
    select(*results.c["player_id", "at", "table_id", "wins", "reason", "opponent"])
    .add_columns(players.c.name, players.c.kind)
    .select_from(results.outerjoin(players, players.c.id == results.c.opponent))
    # Written as the index's own condition, or SQLite would read each player's whole history.
    .where(results.c.player_id.in_(_IDS), text("unseen"))
)


def of(connection: Connection, player_id: str) -> OpenGames:
    return of_each(connection, [player_id])[0]


def of_each(connection: Connection, player_ids: list[str]) -> list[OpenGames]:
    found, ids = {id: OpenGames([], {}, [], []) for id in player_ids}, {"ids": player_ids}
    for id, table_id, kind, played in connection.execute(_TABLES, ids).all():
        found[id].tables.append(OpenTable(table_id, kind, played))
    for id, table_id, host_id in connection.execute(_KEPT, ids).all():
        # A guest who signs in may bring one from a player whom the account avoids.
        if not avoidance.are_apart(connection, id, host_id):
            found[id].kept[table_id] = host_id
    for id, *fields in connection.execute(_OFFERS, ids).all():
        offer = Offer(*fields)
        if not avoidance.are_apart(connection, id, offer.host_id):
            found[id].offers.append(offer)
    for id, _at, *ending in sorted(connection.execute(_UNSEEN, ids), key=lambda row: -row.at):
        found[id].unseen.append(Ending(*ending))
    return [found[id] for id in player_ids]
