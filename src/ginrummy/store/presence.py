"""Which processes are alive, and who has a socket open where."""

from collections.abc import Iterable, Sequence
from enum import Enum, auto
from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, delete, exists, func, insert, select, update

from ginrummy.store import servers
from ginrummy.store.batcher import LARGEST_BATCH
from ginrummy.store.broadcast import emit
from ginrummy.store.connect import is_shared
from ginrummy.store.events import TableChanged
from ginrummy.store.schema.games import seats, tables
from ginrummy.store.schema.people import players, tokens
from ginrummy.store.schema.site import processes, visits
from ginrummy.store.tables import IS_OPEN
from ginrummy.table.state import Status


class Visit(NamedTuple):
    """One open socket."""

    id: str
    process_id: str
    table_id: str | None
    seat: int | None
    player_id: str
    token_hash: str
    has_feed: bool
    visible: bool = False


class Change(Enum):
    """Of a visit."""

    BEGUN = auto()
    VISIBILITY = auto()
    ENDED = auto()


def register_process(connection: Connection, process_id: str, now: float) -> bool:
    """Record that this process is alive. False if it is new, or had been removed as dead."""
    mine = processes.c.id == process_id
    if connection.execute(update(processes).where(mine), {"beat": now}).rowcount:
        return True
    connection.execute(insert(processes), {"id": process_id, "beat": now})
    return False


def excuse_silence(connection: Connection, now: float) -> None:
    """After a rest, in which no process had to say that it was alive."""
    connection.execute(update(processes), {"beat": now})


def is_any_silent(connection: Connection, since: float) -> bool:
    return bool(connection.scalar(select(exists().where(processes.c.beat < since))))


_COUNT = select(func.count()).select_from(processes)


def is_any_disconnected(connection: Connection) -> bool:
    """It is how a process learns at rest that another has died."""
    registered = connection.execute(_COUNT).scalar_one() if is_shared(connection) else 1
    return registered > 1 and servers.listening(connection) < registered


def remove_dead_processes(connection: Connection, own_id: str, silent_since: float) -> None:
    dead = select(processes).where(processes.c.id != own_id, processes.c.beat < silent_since)
    for process_id, last_beat in connection.execute(dead).all():
        remove_process(connection, process_id, last_beat)


def remove_process(connection: Connection, process_id: str, now: float) -> None:
    connection.execute(delete(processes).where(processes.c.id == process_id))
    _end_visits_of(connection, process_id, now)


def replace_visits(
    connection: Connection, process_id: str, current: Sequence[Visit], now: float
) -> None:
    _end_visits_of(connection, process_id, now)
    if current:
        _add_visits(connection, current)


_ADD = insert(visits)
_LISTED = visits.c.id.in_(bindparam("ids"))
_SET_VISIBLE = update(visits).where(_LISTED)
_END = delete(visits).returning(visits)
_END_LISTED = _END.where(_LISTED)


def change_visits(
    connection: Connection, changes: Sequence[tuple[Change, Visit]], now: float
) -> None:
    """In the order that they happened."""
    if begun := [visit for change, visit in changes if change is Change.BEGUN]:
        _add_visits(connection, begun)
    latest = {visit.id: visit.visible for change, visit in changes if change is Change.VISIBILITY}
    for visible in set(latest.values()):
        ids = [id for id in latest if latest[id] == visible]
        connection.execute(_SET_VISIBLE, {"ids": ids, "visible": visible})
    if ended := [visit.id for change, visit in changes if change is Change.ENDED]:
        _note_ended(connection, connection.execute(_END_LISTED, {"ids": ended}), now)


def _add_visits(connection: Connection, new: Sequence[Visit]) -> None:
    connection.execute(_ADD, [visit._asdict() for visit in new])
    emit(connection, {TableChanged(table_id) for table_id, _ in _seats_of(connection, new)})


_SEEN = update(seats).where(seats.c.table_id == bindparam("id"), seats.c.seat == bindparam("place"))


def mark_seen(connection: Connection, places: Sequence[tuple[str, int]], now: float) -> None:
    connection.execute(_SEEN, [{"id": id, "place": seat, "seen_at": now} for id, seat in places])
    emit(connection, {TableChanged(id) for id, _ in places})


def _end_visits_of(connection: Connection, process_id: str, now: float) -> None:
    _note_ended(connection, connection.execute(_END.where(visits.c.process_id == process_id)), now)


def _note_ended(connection: Connection, ended: Iterable[Sequence[Any]], now: float) -> None:
    if places := _seats_of(connection, [Visit(*row) for row in ended]):
        mark_seen(connection, places, now)


_OPEN_SEATS = (
    select(seats.c.table_id, seats.c.seat, tables.c.status)
    .join(tables)
    .where(seats.c.player_id.in_(bindparam("ids")), IS_OPEN)
)


def _seats_of(connection: Connection, some: Sequence[Visit]) -> list[tuple[str, int]]:
    """Where these sockets count as being: at their tables, and with a feed at waiting ones too."""
    places = {(visit.table_id, visit.seat or 0) for visit in some if visit.table_id}
    followed = list({visit.player_id for visit in some if visit.has_feed})
    for start in range(0, len(followed), LARGEST_BATCH):
        found = connection.execute(_OPEN_SEATS, {"ids": followed[start : start + LARGEST_BATCH]})
        places.update((id, seat) for id, seat, status in found if status == Status.WAITING)
    return sorted(places)


def signed_out(connection: Connection, process_id: str) -> list[str]:
    """This process's visits whose token has ended, or whose player is banned."""
    valid = exists().where(tokens.c.hash == visits.c.token_hash)
    banned = exists().where(players.c.id == visits.c.player_id, players.c.banned)
    ended = select(visits.c.id).where(visits.c.process_id == process_id, ~valid | banned)
    return list(connection.scalars(ended))


def online(connection: Connection) -> int:
    """How many people have a page open."""
    is_bot = exists().where(players.c.id == visits.c.player_id, players.c.kind == "bot")
    return connection.scalar(select(func.count(visits.c.player_id.distinct())).where(~is_bot)) or 0
