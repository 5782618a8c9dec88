"""What each device has been told of each table, and when to look again. Times are site time."""

from collections.abc import Collection, Iterable, Sequence
from typing import Any, NamedTuple

from sqlalchemy import (
    Connection,
    Executable,
    Row,
    Select,
    bindparam,
    delete,
    exists,
    insert,
    select,
    union,
    update,
)

from ginrummy.features.push.schema import push_claims as claims
from ginrummy.features.push.schema import push_devices as devices
from ginrummy.store.batcher import LARGEST_BATCH
from ginrummy.store.schema.games import entries, kept_seats, seats, tables
from ginrummy.store.schema.people import players, tokens
from ginrummy.store.schema.site import processes, visits
from ginrummy.store.tables import IS_OPEN, seating_in
from ginrummy.table.meta import ONE_PLAYER, Seating
from ginrummy.table.state import Status


class Claim(NamedTuple):
    token_hash: str
    table_id: str
    version: int = -1  # of the table, at the last look
    told: int = -1  # the number of the last notice that was sent, or that there was no need to send
    due: float | None = None  # the next look, unless the table changes first
    pending: int | None = None  # the number of the notice that waits to be sent
    since: float = 0.0  # when it began to wait
    attempts: int = 0
    held: bool = False  # whether it waits because the player is looking at the site
    process_id: str | None = None  # the process that is sending it now


class Recipient(NamedTuple):
    player_id: str
    is_banned: bool
    is_looking: bool  # whether any page of theirs says that somebody is at it


_IS_WAITING = tables.c.status == Status.WAITING.value
_IS_THEIRS = tokens.c.player_id.in_(bindparam("ids"))
_WANTING = select(devices.c.token_hash).join(tokens).where(devices.c.wanted)
# As a join, SQLite would read every seat that these players have ever had.
_SAT_AT_PREVIOUS = tokens.c.player_id.in_(
    select(seats.c.player_id).where(seats.c.table_id == tables.c.previous).correlate(tables)
)
# Each device with each open table between people at which its player is seated or awaited.
_PLACES: list[Select[Any, Any]] = [
    _WANTING.add_columns(tables.c.id)
    .join(seats, seats.c.player_id == tokens.c.player_id)
    .join(tables, tables.c.id == seats.c.table_id)
    .where(IS_OPEN, ~seating_in(ONE_PLAYER)),
    _WANTING.add_columns(tables.c.id)
    .join(kept_seats, kept_seats.c.player_id == tokens.c.player_id)
    .join(tables, tables.c.id == kept_seats.c.table_id)
    .where(_IS_WAITING),
    _WANTING.add_columns(tables.c.id)
    .join(tables, _SAT_AT_PREVIOUS)
    .where(_IS_WAITING, tables.c.kind == Seating.REMATCH.value),
]
_HAS_CLAIM = exists().where(
    claims.c.token_hash == devices.c.token_hash, claims.c.table_id == tables.c.id
)
_HAS_MOVED = exists().where(
    entries.c.table_id == claims.c.table_id, entries.c.number > claims.c.version
)
_UNCLAIMED = [places.where(~_HAS_CLAIM) for places in _PLACES]
_MOVED_ON = (
    _WANTING.add_columns(claims.c.table_id)
    .join(claims, claims.c.token_hash == devices.c.token_hash)
    .where(_HAS_MOVED | (claims.c.version < 0))
)
_CHANGED = [*_UNCLAIMED, _MOVED_ON]
_ALL_CHANGED = union(*_CHANGED)
_THEIRS_CHANGED = union(*(each.where(_IS_THEIRS) for each in _CHANGED))
_CHANGED_AT = union(
    _UNCLAIMED[0].where(tables.c.id.in_(bindparam("ids"))),
    _MOVED_ON.where(claims.c.table_id.in_(bindparam("ids"))),
)


def changed(
    connection: Connection, player_ids: Collection[str] | None, table_ids: Collection[str] = ()
) -> list[Row[str, str]]:
    """Each device and table with something new since the last look, for these players and at these
    tables in play. None is for every player.
    """
    if player_ids is None:
        return [*connection.execute(_ALL_CHANGED)]
    theirs = _in_batches(connection, _THEIRS_CHANGED, list(player_ids))
    return list({*theirs, *_in_batches(connection, _CHANGED_AT, list(table_ids))})


def _in_batches(connection: Connection, query: Executable, ids: list[str]) -> list[Row[str, str]]:
    batches = (ids[start : start + LARGEST_BATCH] for start in range(0, len(ids), LARGEST_BATCH))
    return [row for some in batches for row in connection.execute(query, {"ids": some})]


def devices_at(connection: Connection, table_id: str) -> list[str]:
    """Those of the players who are seated there."""
    seated = select(seats.c.player_id).where(seats.c.table_id == table_id)
    return list(connection.scalars(_WANTING.where(tokens.c.player_id.in_(seated))))


def tables_of(connection: Connection, token_hash: str) -> list[str]:
    return list(connection.scalars(select(claims.c.table_id).filter_by(token_hash=token_hash)))


_LOOK_NOW = {"due": 0.0, "held": False}


def look_soon(connection: Connection, places: Iterable[Sequence[str]]) -> None:
    """At each device's table. One that is being sent to is looked at after that in any case."""
    for token_hash, table_id in places:
        place = {"token_hash": token_hash, "table_id": table_id}
        if connection.execute(select(claims).filter_by(**place)).first():
            connection.execute(update(claims).filter_by(**place, process_id=None), _LOOK_NOW)
        else:
            add(connection, Claim(token_hash, table_id, due=0.0))


def add(connection: Connection, claim: Claim) -> None:
    """Unless its device or its table has gone since they were read."""
    has_table = exists().where(tables.c.id == claim.table_id)
    if connection.scalar(_WANTING.where(devices.c.token_hash == claim.token_hash, has_table)):
        connection.execute(insert(claims), claim._asdict())


def forget_table(connection: Connection, table_id: str) -> None:
    """So that the next player to sit down is news to its host."""
    connection.execute(delete(claims).filter_by(table_id=table_id))


_OF_DEAD_PROCESS = claims.c.process_id.is_not(None) & claims.c.process_id.not_in(
    select(processes.c.id)
)


def has_any_of_dead_processes(connection: Connection) -> bool:
    return bool(connection.scalar(select(exists().where(_OF_DEAD_PROCESS))))


def release_from_dead_processes(connection: Connection) -> None:
    """Whatever a process was sending when it died may never have arrived."""
    connection.execute(update(claims).where(_OF_DEAD_PROCESS), _LOOK_NOW | {"process_id": None})


_IS_LOOKING = exists().where(visits.c.player_id == players.c.id, visits.c.visible)
_IS_STILL_HELD = claims.c.held & _IS_LOOKING & (claims.c.since > bindparam("held_after"))
_DUE = (
    select(players.c.id, players.c.banned, _IS_LOOKING, claims)
    .select_from(claims.join(devices).join(tokens).join(players))
    .where(claims.c.due <= bindparam("now"), devices.c.not_before <= bindparam("now"))
    .where(~_IS_STILL_HELD)
    .order_by(claims.c.due)
    .limit(200)
)


def due(connection: Connection, now: float, held_after: float) -> list[tuple[Recipient, Claim]]:
    """But for notices that have waited only since `held_after`, for a player who still looks."""
    rows = connection.execute(_DUE, {"now": now, "held_after": held_after})
    return [(Recipient(*row[:3]), Claim(*row[3:])) for row in rows]


def replace(connection: Connection, old: Claim, new: Claim | None) -> bool:
    """False, and nothing changes, if another process has got there first. None deletes it."""
    change = update(claims).values(new._asdict()) if new else delete(claims)
    return bool(connection.execute(change.filter_by(**old._asdict())).rowcount)
