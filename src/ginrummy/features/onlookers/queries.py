"""How many watch each table, and the public games that there are to watch."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, exists, func, insert, select, union

from ginrummy.features.blocks import queries
from ginrummy.features.onlookers.schema import onlookers
from ginrummy.store.broadcast import emit
from ginrummy.store.events import TableChanged
from ginrummy.store.schema.games import seats, tables
from ginrummy.store.schema.people import players, tokens
from ginrummy.store.schema.site import processes
from ginrummy.store.tables import HAS_ACCOUNT, IS_HERE
from ginrummy.table.meta import Seating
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


def signed_out(connection: Connection, token_hashes: Collection[str]) -> set[str]:
    """Those of the tokens that have ended, or whose player is banned."""
    valid = select(tokens.c.hash).join(players).where(~players.c.banned)
    return set(token_hashes) - set(connection.scalars(valid.where(tokens.c.hash.in_(token_hashes))))


class InPlay(NamedTuple):
    id: str
    setup: str
    onlookers: int
    players: list[tuple[str, str, bool]]  # by seat: the id, the name, and whether it is an account


_FIRST = tables.alias("first_of_series")
_PUBLIC = [Seating.PUBLIC.value, Seating.RANKED.value]
_AT_TABLE = seats.c.table_id == tables.c.id
_WATCHING = func.coalesce(
    select(func.sum(onlookers.c.count))
    .where(onlookers.c.table_id == tables.c.id)
    .scalar_subquery(),
    0,
).label("watching")
_IS_ATTENDED = exists().where(_AT_TABLE, IS_HERE | (seats.c.seen_at >= bindparam("seen_since")))
_HAS_UNWELCOME_PLAYER = (
    select(seats.c.seat)
    .outerjoin(players)
    .where(_AT_TABLE)
    .where(
        players.c.id.is_(None) | players.c.banned | queries.between(bindparam("id"), players.c.id)
    )
    .exists()
)
_IS_PLAYING = tables.c.status == Status.PLAYING.value
_MAY_BE_PUBLIC = _IS_PLAYING & tables.c.kind.in_([*_PUBLIC, Seating.REMATCH.value])
# Only the newest games and the watched ones are looked into, however busy the site is.
_NEWEST = select(tables.c.id).where(_MAY_BE_PUBLIC).order_by(tables.c.touched_at.desc()).limit(200)
_WATCHED = select(onlookers.c.table_id).join(tables, tables.c.id == onlookers.c.table_id)
_CANDIDATES = union(_NEWEST.subquery().select(), _WATCHED.where(_MAY_BE_PUBLIC)).subquery()
_IN_PLAY = (
    select(tables.c.id, tables.c.setup, _WATCHING)
    .select_from(_CANDIDATES.join(tables, tables.c.id == _CANDIDATES.c.id))
    .join(_FIRST, _FIRST.c.id == tables.c.series)
    .where(_FIRST.c.kind.in_(_PUBLIC), _IS_ATTENDED, ~_HAS_UNWELCOME_PLAYER)
    .order_by(_WATCHING.desc(), tables.c.touched_at.desc())
)


def public_games(
    connection: Connection, player_id: str | None, seen_since: float, most: int
) -> list[InPlay]:
    """With their rematches, the most watched first. None has a player who is deleted, banned or
    kept apart from this one, and each has a player who has been there lately.
    """
    found = connection.execute(_IN_PLAY.limit(most), {"id": player_id, "seen_since": seen_since})
    games = {id: InPlay(id, setup, watching, []) for id, setup, watching in found}
    seated = connection.execute(
        select(seats.c.table_id, players.c.id, players.c.name, HAS_ACCOUNT)
        .join(players)
        .where(seats.c.table_id.in_(games))
        .order_by(seats.c.seat)
    )
    for table_id, id, name, has_account in seated:
        games[table_id].players.append((id, name, has_account))
    return list(games.values())
