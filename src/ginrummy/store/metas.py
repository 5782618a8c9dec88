"""Reading all that a table's log does not hold. Ordinary tables share their queries."""

from collections import defaultdict
from collections.abc import Collection
from contextlib import suppress
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, exists, func, select

from ginrummy.store import avoidance, chat, hooks
from ginrummy.store.schema import games
from ginrummy.store.schema.games import entries, kept_seats, seats, tables
from ginrummy.store.schema.people import players
from ginrummy.store.schema.results import results
from ginrummy.store.tables import HAS_FEED, IS_HERE, KIND, TableRow
from ginrummy.table.meta import KEPT_BY_NAME, Occupant, Rematch, Seating, TableMeta
from ginrummy.table.replaying import MISREAD
from ginrummy.table.state import Status


class Stored(NamedTuple):
    setup: str
    version: int
    status: str
    played: bool
    meta: TableMeta | None  # None if it is damaged


_ID, _IDS = (bindparam(name, type_=tables.c.id.type) for name in ("id", "ids"))
_VERSION = select(func.max(entries.c.number)).where(entries.c.table_id == tables.c.id)
_HAS_CHAT = exists().where(games.chat.c.table_id == tables.c.id)
_ROWS = select(tables, _VERSION.scalar_subquery(), _HAS_CHAT).where(tables.c.id.in_(_IDS))
# A host who follows their games from any page counts as being at a table that is waiting.
_IS_PRESENT = IS_HERE | (tables.c.status == Status.WAITING.value) & HAS_FEED
_OCCUPANTS = (
    select(
        seats.c.table_id,
        seats.c.player_id,
        players.c.name,
        KIND,
        _IS_PRESENT,
        seats.c.seen_at,
    )
    .select_from(seats.join(tables).outerjoin(players))
    .where(seats.c.table_id.in_(_IDS))
    .order_by(seats.c.table_id, seats.c.seat)
)
_REMATCH = (
    select(tables.c.id, tables.c.status, seats.c.player_id)
    .join(seats)
    .where(tables.c.previous == _ID, seats.c.seat == 0)
    .where(tables.c.status.in_([status.value for status in Status]))
)
_WINS = (
    select(results.c.player_id, func.sum(results.c.wins), func.count())
    .join(tables)
    .where(tables.c.series == _ID)
    .group_by(results.c.player_id)
)
_RATINGS = (
    select(results.c.rating_before, results.c.rating_after)
    .where(results.c.table_id == _ID, results.c.rating_after.is_not(None))
    .order_by(results.c.seat)
)
_KEPT_FOR = (
    select(players.c.id, players.c.name, KIND).join(kept_seats).where(kept_seats.c.table_id == _ID)
)


def of(connection: Connection, table_ids: Collection[str]) -> dict[str, Stored]:
    """Those that exist."""
    seated, rows, metas = _occupants(connection, table_ids), [], {}
    for *columns, version, has_chat in connection.execute(_ROWS, {"ids": list(table_ids)}).all():
        row, last = TableRow(*columns), 0
        with suppress(*MISREAD):
            last = int(version or 0)
            metas[row.id] = _meta(connection, row, seated[row.id], has_chat)
        rows.append((row, last))
    for each in hooks.of(connection):
        metas |= each.describe_tables(connection, metas)
    return {
        row.id: Stored(row.setup, last, row.status, row.played, metas.get(row.id))
        for row, last in rows
    }


def occupants(connection: Connection, table_id: str) -> list[Occupant]:
    return _occupants(connection, [table_id])[table_id]


def _occupants(connection: Connection, table_ids: Collection[str]) -> dict[str, list[Occupant]]:
    seated = defaultdict(list)
    for row in connection.execute(_OCCUPANTS, {"ids": list(table_ids)}).all():
        seated[row[0]].append(Occupant._make(row[1:]))
    return seated


def _meta(
    connection: Connection, row: TableRow, seated: list[Occupant], has_chat: bool
) -> TableMeta:
    this, over = {"id": row.id}, row.status == Status.FINISHED
    rematch = connection.execute(_REMATCH, this).first() if over else None
    wins = connection.execute(_WINS, {"id": row.series}) if over or row.series != row.id else ()
    ratings = connection.execute(_RATINGS, this) if over else ()
    return TableMeta(
        id=row.id,
        seating=Seating(row.kind),
        previous_id=row.previous,
        series_id=row.series,
        touched_at=row.touched_at,
        occupants=_hiding_avoiders(connection, seated) if over else seated,
        kept_for=_kept_for(connection, row, seated[0]) if len(seated) == 1 else None,
        chat=chat.lines(connection, row.id) if has_chat else [],
        rematch=Rematch(rematch.id, Status(rematch.status), rematch.player_id) if rematch else None,
        series={player_id: (won, games) for player_id, won, games in wins},
        ratings=[(before, after) for before, after in ratings],
        advised=row.advised,
    )


def _hiding_avoiders(connection: Connection, seated: list[Occupant]) -> list[Occupant]:
    """The front page returns to a finished table, where whoever they avoid could wait for them."""

    def is_hiding(own: Occupant, other: Occupant) -> bool:
        if not (own.here and own.player_id and other.player_id):
            return False
        return avoidance.is_avoiding(connection, own.player_id, other.player_id)

    pairs = zip(seated, reversed(seated), strict=True)
    return [own._replace(here=False) if is_hiding(own, other) else own for own, other in pairs]


def _kept_for(connection: Connection, row: TableRow, host: Occupant) -> Occupant | None:
    if row.kind in KEPT_BY_NAME:
        found = connection.execute(_KEPT_FOR, {"id": row.id}).first()
        return Occupant._make([*(found or (None, None, "guest")), False, 0])
    if row.previous and row.status == Status.WAITING:
        previous = occupants(connection, row.previous)
        return next((other for other in previous if other.player_id != host.player_id), None)
    return None
