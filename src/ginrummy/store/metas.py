"""Reading all that a table's log does not hold. Any number of ordinary tables take two queries."""

from collections import defaultdict
from collections.abc import Collection
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, bindparam, exists, func, select

from ginrummy.features.blocks import queries
from ginrummy.features.onlookers.schema import onlookers
from ginrummy.features.tournaments.model import Outcome
from ginrummy.features.tournaments.schema import pairings, tournaments
from ginrummy.store import chat
from ginrummy.store.schema import games
from ginrummy.store.schema.games import challenges, entries, seats, tables
from ginrummy.store.schema.people import players
from ginrummy.store.schema.results import results
from ginrummy.store.tables import HAS_ACCOUNT, HAS_FEED, IS_HERE, TableRow
from ginrummy.table.meta import Occupant, Rematch, Round, Ruling, Seating, TableMeta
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
_ONLOOKERS = select(func.sum(onlookers.c.count)).where(onlookers.c.table_id == tables.c.id)
_HAS_CHAT = exists().where(games.chat.c.table_id == tables.c.id)
_ROWS = select(tables, _VERSION.scalar_subquery(), _ONLOOKERS.scalar_subquery(), _HAS_CHAT).where(
    tables.c.id.in_(_IDS)
)
# A host who follows their games from any page counts as being at a table that is waiting.
_IS_PRESENT = IS_HERE | (tables.c.status == Status.WAITING.value) & HAS_FEED
_OCCUPANTS = (
    select(
        seats.c.table_id,
        seats.c.player_id,
        players.c.name,
        HAS_ACCOUNT,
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
_CHALLENGED = (
    select(players.c.id, players.c.name, HAS_ACCOUNT)
    .join(challenges)
    .where(challenges.c.table_id == _ID)
)
_ROUND = (
    select(
        tournaments.c.id,
        tournaments.c.name,
        *pairings.c["round", "first", "outcome", "winner", "original_winner"],
    )
    .select_from(tournaments.join(pairings))
    .where(pairings.c.table_id == _ID)
)


def of(connection: Connection, table_ids: Collection[str]) -> dict[str, Stored]:
    """Those that exist."""
    seated, found = _occupants(connection, table_ids), {}
    for *columns, version, watching, has_chat in connection.execute(
        _ROWS, {"ids": list(table_ids)}
    ).all():
        row = TableRow(*columns)
        try:
            version = int(version or 0)
            meta = _meta(connection, row, seated[row.id], watching or 0, has_chat)
        except MISREAD:
            version, meta = 0, None
        found[row.id] = Stored(row.setup, version, row.status, row.played, meta)
    return found


def occupants(connection: Connection, table_id: str) -> list[Occupant]:
    return _occupants(connection, [table_id])[table_id]


def _occupants(connection: Connection, table_ids: Collection[str]) -> dict[str, list[Occupant]]:
    seated = defaultdict(list)
    for row in connection.execute(_OCCUPANTS, {"ids": list(table_ids)}).all():
        seated[row[0]].append(Occupant._make(row[1:]))
    return seated


def _meta(
    connection: Connection, row: TableRow, seated: list[Occupant], watching: int, has_chat: bool
) -> TableMeta:
    this, over = {"id": row.id}, row.status == Status.FINISHED
    rematch = connection.execute(_REMATCH, this).first() if over else None
    wins = connection.execute(_WINS, {"id": row.series}) if over or row.series != row.id else ()
    ratings = connection.execute(_RATINGS, this) if over else ()
    paired = connection.execute(_ROUND, this).first() if row.kind == Seating.EVENT else None
    return TableMeta(
        id=row.id,
        seating=Seating(row.kind),
        previous_id=row.previous,
        series_id=row.series,
        touched_at=row.touched_at,
        occupants=_hiding_blockers(connection, seated) if over else seated,
        kept_for=_kept_for(connection, row, seated[0]) if len(seated) == 1 else None,
        chat=chat.lines(connection, row.id) if has_chat else [],
        rematch=Rematch(rematch.id, Status(rematch.status), rematch.player_id) if rematch else None,
        series={player_id: (won, games) for player_id, won, games in wins},
        ratings=[(before, after) for before, after in ratings],
        advised=row.advised,
        onlookers=watching,
        round=Round(paired.id, paired.name, paired.round, _ruling(paired)) if paired else None,
    )


def _hiding_blockers(connection: Connection, seated: list[Occupant]) -> list[Occupant]:
    """The front page returns to a finished table, where a blocked opponent could wait for them."""

    def is_hiding(own: Occupant, other: Occupant) -> bool:
        if not (own.here and own.player_id and other.player_id):
            return False
        return queries.has_blocked(connection, own.player_id, other.player_id)

    pairs = zip(seated, reversed(seated), strict=True)
    return [own._replace(here=False) if is_hiding(own, other) else own for own, other in pairs]


def _ruling(paired: Row[*tuple[Any, ...]]) -> Ruling | None:
    if paired.outcome not in (Outcome.NO_SHOW, Outcome.FORFEIT, Outcome.SET):
        return None
    seat = None if paired.winner is None else int(paired.winner != paired.first)
    return Ruling(paired.outcome if paired.winner == paired.original_winner else "set", seat)


def _kept_for(connection: Connection, row: TableRow, host: Occupant) -> Occupant | None:
    if row.kind == Seating.CHALLENGE:
        found = connection.execute(_CHALLENGED, {"id": row.id}).first()
        player_id, name, has_account = found or (None, None, False)
        return Occupant(player_id, name, has_account, here=False, seen_at=0)
    if row.previous and row.status == Status.WAITING:
        previous = occupants(connection, row.previous)
        return next((other for other in previous if other.player_id != host.player_id), None)
    return None
