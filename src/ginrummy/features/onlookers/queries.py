"""How many watch each table, and the public games that there are to watch."""

from collections.abc import Mapping
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, exists, func, insert, select, union

from ginrummy.features.onlookers.schema import onlookers
from ginrummy.service.caller import PlayerJson
from ginrummy.store import avoidance
from ginrummy.store.broadcast import emit
from ginrummy.store.events import TableChanged
from ginrummy.store.hooks import Metas
from ginrummy.store.schema.games import seats, tables
from ginrummy.store.schema.people import players
from ginrummy.store.schema.site import processes
from ginrummy.store.tables import IS_HERE, KIND, seating_in
from ginrummy.table.meta import OPEN_TO_STRANGERS, WITH_HANK, Seating
from ginrummy.table.state import Status

# A process answers for its own counts, and for those that a dead one has left behind.
_OWN_OR_ORPHANED = select(onlookers).where(
    (onlookers.c.process_id == bindparam("id"))
    | onlookers.c.process_id.not_in(select(processes.c.id))
)


def miscounted(connection: Connection, process_id: str, counts: Mapping[str, int]) -> set[str]:
    """The tables whose rows are out of date, given how many watch each in this process."""
    stored = set(map(tuple, connection.execute(_OWN_OR_ORPHANED, {"id": process_id})))
    true = {(table_id, process_id, count) for table_id, count in counts.items()}
    return {table_id for table_id, *_ in stored ^ true}


def recount(connection: Connection, process_id: str, counts: Mapping[str, int]) -> None:
    wrong = miscounted(connection, process_id, counts)
    others = select(processes.c.id).where(processes.c.id != process_id)
    connection.execute(
        delete(onlookers).where(
            onlookers.c.table_id.in_(wrong), onlookers.c.process_id.not_in(others)
        )
    )
    if rows := [(table_id, process_id, counts[table_id]) for table_id in wrong & counts.keys()]:
        connection.execute(insert(onlookers).values(rows))
    emit(connection, map(TableChanged, wrong))


_COUNTS = (
    select(onlookers.c.table_id, func.sum(onlookers.c.count))
    .where(onlookers.c.table_id.in_(bindparam("ids")))
    .group_by(onlookers.c.table_id)
)


def with_counts(connection: Connection, metas: Metas) -> Metas:
    ids = [id for id, meta in metas.items() if meta.seating not in WITH_HANK]
    counts = connection.execute(_COUNTS, {"ids": ids}).all() if ids else ()
    return {id: metas[id]._replace(onlookers=count) for id, count in counts}


class InPlay(NamedTuple):
    id: str
    setup: str
    onlookers: int
    players: list[PlayerJson]  # by seat


_FIRST = tables.alias("first_of_series")
_AT_TABLE = seats.c.table_id == tables.c.id
_WATCHING = func.coalesce(
    select(func.sum(onlookers.c.count))
    .where(onlookers.c.table_id == tables.c.id)
    .scalar_subquery(),
    0,
).label("watching")
_IS_ATTENDED = exists().where(_AT_TABLE, IS_HERE | (seats.c.seen_at >= bindparam("seen_since")))
_IS_PLAYING = tables.c.status == Status.PLAYING.value
_MAY_BE_PUBLIC = _IS_PLAYING & seating_in({*OPEN_TO_STRANGERS, Seating.REMATCH})
# Only the newest games and the watched ones are looked into, however busy the site is.
_NEWEST = select(tables.c.id).where(_MAY_BE_PUBLIC).order_by(tables.c.touched_at.desc()).limit(200)
_WATCHED = select(onlookers.c.table_id).join(tables, tables.c.id == onlookers.c.table_id)
_CANDIDATES = union(_NEWEST.subquery().select(), _WATCHED.where(_MAY_BE_PUBLIC)).subquery()
_IN_PLAY = (
    select(tables.c.id, tables.c.setup, _WATCHING)
    .select_from(_CANDIDATES.join(tables, tables.c.id == _CANDIDATES.c.id))
    .join(_FIRST, _FIRST.c.id == tables.c.series)
    .where(_FIRST.c.kind.in_(sorted(map(str, OPEN_TO_STRANGERS))), _IS_ATTENDED)
    .order_by(_WATCHING.desc(), tables.c.touched_at.desc())
)


def public_games(
    connection: Connection, player_id: str | None, seen_since: float, most: int
) -> list[InPlay]:
    """With their rematches, the most watched first. None has a player who is deleted, banned or
    kept apart from this one, and each has a player who has been there lately.
    """
    is_apart = avoidance.between(connection, player_id or "", players.c.id)
    is_unwelcome = players.c.id.is_(None) | players.c.banned | is_apart
    unwelcome = select(seats.c.seat).outerjoin(players).where(_AT_TABLE, is_unwelcome)
    listed = _IN_PLAY.where(~unwelcome.exists()).limit(most)
    found = connection.execute(listed, {"seen_since": seen_since})
    games = {id: InPlay(id, setup, watching, []) for id, setup, watching in found}
    seated = connection.execute(
        select(seats.c.table_id, players.c.id, players.c.name, KIND)
        .join(players)
        .where(seats.c.table_id.in_(games))
        .order_by(seats.c.seat)
    )
    for table_id, id, name, kind in seated:
        games[table_id].players.append({"id": id, "name": name, "kind": kind})
    return list(games.values())
