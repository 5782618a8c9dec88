"""Which processes are alive, and who has a socket open on which table."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import (
    ColumnElement,
    Connection,
    bindparam,
    delete,
    exists,
    func,
    insert,
    select,
    update,
)

from ginrummy.store.notifications import announce
from ginrummy.store.schema import heartbeat, players, processes, seats, tokens, visits


class Visit(NamedTuple):
    id: str
    process_id: str
    table_id: str
    seat: int
    player_id: str
    token_hash: str


class Beat(NamedTuple):
    at: float
    downtime: float


def beat(connection: Connection, wall: float, grace: float) -> Beat:
    """Mark the site as up. Any gap since the last beat, beyond the grace, was downtime."""
    last = connection.execute(select(heartbeat.c.at, heartbeat.c.downtime)).first()
    if last is None:
        connection.execute(insert(heartbeat), {"id": 1, "at": wall, "downtime": 0.0})
        return Beat(wall, 0.0)
    new = Beat(wall, last.downtime + max(0.0, wall - last.at - grace))
    connection.execute(update(heartbeat), new._asdict())
    return new


def last_beat(connection: Connection) -> float | None:
    """When a server last said that it was up, unless all have stopped cleanly since."""
    return connection.scalars(select(heartbeat.c.at).where(exists(select(processes)))).first()


def check_in(connection: Connection, process_id: str, now: float) -> bool:
    """Say that this process lives. False if it is new, or had been given up for dead."""
    mine = processes.c.id == process_id
    if connection.execute(update(processes).where(mine), {"beat": now}).rowcount:
        return True
    connection.execute(insert(processes), {"id": process_id, "beat": now})
    return False


def bury_others(connection: Connection, process_id: str, silent_since: float) -> list[str]:
    """End the visits of dead processes. Returns the tables that they were at."""
    dead = select(processes).where(processes.c.id != process_id, processes.c.beat < silent_since)
    left = []
    for other, last in connection.execute(dead).all():
        left += check_out(connection, other, last)
    return left


def check_out(connection: Connection, process_id: str, now: float) -> list[str]:
    connection.execute(delete(processes).where(processes.c.id == process_id))
    return _end_visits(connection, visits.c.process_id == process_id, now)


def replace_visits(
    connection: Connection, process_id: str, current: Sequence[Visit], now: float
) -> list[str]:
    left = _end_visits(connection, visits.c.process_id == process_id, now)
    if current:
        arrive(connection, *current)
    return left + [visit.table_id for visit in current]


def arrive(connection: Connection, *arrivals: Visit) -> None:
    connection.execute(insert(visits), [visit._asdict() for visit in arrivals])
    announce(connection, {visit.table_id for visit in arrivals})


def leave(connection: Connection, visit: Visit, now: float) -> None:
    _end_visits(connection, visits.c.id == visit.id, now)


_SEEN = update(seats).where(seats.c.table_id == bindparam("id"), seats.c.seat == bindparam("place"))


def seen(connection: Connection, places: Sequence[tuple[str, int]], now: float) -> None:
    connection.execute(_SEEN, [{"id": id, "place": seat, "seen_at": now} for id, seat in places])
    announce(connection, {id for id, _ in places})


def _end_visits(connection: Connection, which: ColumnElement[bool], now: float) -> list[str]:
    ended = select(visits.c.table_id, visits.c.seat).where(which)
    places = [(table_id, seat) for table_id, seat in connection.execute(ended)]
    if places:
        connection.execute(delete(visits).where(which))
        seen(connection, places, now)
    return [table_id for table_id, _ in places]


def signed_out(connection: Connection, process_id: str) -> list[str]:
    """This process's visits whose token has ended, or whose player is banned."""
    valid = exists().where(tokens.c.hash == visits.c.token_hash)
    banned = exists().where(players.c.id == visits.c.player_id, players.c.banned)
    ended = select(visits.c.id).where(visits.c.process_id == process_id, ~valid | banned)
    return list(connection.scalars(ended))


def online(connection: Connection) -> int:
    return connection.scalar(select(func.count(visits.c.player_id.distinct()))) or 0
