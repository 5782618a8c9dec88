"""Tables and their seats, and what is copied from each log so that they can be searched."""

from collections.abc import Iterable, Mapping, Sequence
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

from ginrummy.store import hooks
from ginrummy.store.broadcast import emit
from ginrummy.store.events import GameEnded, GamesChanged, SeatFilled, TableChanged, TableTouched
from ginrummy.store.schema.games import chat, seats, tables
from ginrummy.store.schema.people import players
from ginrummy.store.schema.site import visits
from ginrummy.table.meta import PAIRED, Seating, TableMeta
from ginrummy.table.state import Status


class TableRow(NamedTuple):
    id: str
    setup: str
    kind: str  # a `Seating`
    status: str
    name_key: str | None
    previous: str | None
    series: str
    played: bool
    touched_at: float
    due: float | None
    advised: bool = False
    opened_at: float = 0
    first_commitment: str | None = None


IS_OPEN = seats.c.open == True  # noqa: E712 (SQLite uses the index only for "=")
IS_HERE = exists().where(visits.c.table_id == seats.c.table_id, visits.c.seat == seats.c.seat)
HAS_FEED = exists().where(visits.c.player_id == seats.c.player_id, visits.c.has_feed)
KIND = func.coalesce(players.c.kind, "guest").label("kind")  # even of a player who is deleted


def seating_in(seatings: Iterable[Seating]) -> ColumnElement[bool]:
    return tables.c.kind.in_(sorted(map(str, seatings)))


_ID = bindparam("id", type_=tables.c.id.type)
_ROW = select(tables).where(tables.c.id == _ID)


def by_id(connection: Connection, table_id: str) -> TableRow | None:
    found = connection.execute(_ROW, {"id": table_id}).first()
    return TableRow(*found) if found else None


def create(connection: Connection, row: TableRow, host_id: str, now: float) -> None:
    connection.execute(insert(tables), row._asdict())
    seat_player(connection, row.id, Seating(row.kind), 0, host_id, now)
    if row.previous:
        emit(connection, [TableChanged(row.previous), *_games_changed(connection, row.previous)])


def create_full(
    connection: Connection, seated: Sequence[tuple[TableRow, Sequence[str]]], now: float
) -> None:
    """Each row comes with its players' ids, by seat."""
    connection.execute(insert(tables), [row._asdict() for row, _player_ids in seated])
    places = [
        (SeatFilled(row.id, seat, player_id), Seating(row.kind))
        for row, player_ids in seated
        for seat, player_id in enumerate(player_ids)
    ]
    _fill_seats(connection, places, now)


def seat_player(
    connection: Connection, table_id: str, seating: Seating, seat: int, player_id: str, now: float
) -> None:
    _fill_seats(connection, [(SeatFilled(table_id, seat, player_id), seating)], now)


def _fill_seats(
    connection: Connection, places: Sequence[tuple[SeatFilled, Seating]], now: float
) -> None:
    rows = [
        {"table_id": place.table_id, "seat": place.seat, "player_id": place.player_id}
        | {"open": True, "ranked": seating in PAIRED, "seen_at": now}
        for place, seating in places
    ]
    connection.execute(insert(seats), rows)
    emit(connection, [place for place, _seating in places])


_UPDATE = update(tables).where(tables.c.id == bindparam("table_id"))
_WHILE_PLAYING = _UPDATE.where(tables.c.status == Status.PLAYING.value)
_PLAYER_IDS = select(seats.c.player_id).where(seats.c.table_id == _ID)


def _games_changed(connection: Connection, table_id: str) -> list[GamesChanged]:
    """An event for each person seated there."""
    seated = connection.scalars(_PLAYER_IDS, {"id": table_id})
    return [GamesChanged(player_id) for player_id in seated if player_id]


def summarise(
    connection: Connection, meta: TableMeta, status: Status, played: bool, touched_at: float
) -> None:
    """Copy from the log the few facts that tables are searched by."""
    summary: dict[str, object] = {
        "status": status.value,
        "played": played,
        "touched_at": touched_at,
    }
    if status is not Status.WAITING:
        summary["name_key"] = None
    if status is Status.CANCELLED:
        summary["previous"] = None  # the rematch may be asked for again
    if not status.is_open:
        summary["due"] = None
        connection.execute(update(seats).where(seats.c.table_id == meta.id).values(open=False))
    connection.execute(_UPDATE, {"table_id": meta.id, **summary})
    invited = meta.kept_for and meta.kept_for.player_id
    emit(
        connection,
        [
            *map(TableChanged, filter(None, [meta.id, meta.previous_id])),
            *_games_changed(connection, meta.id),
            *([GamesChanged(invited)] if invited else []),
            *([GameEnded(meta.id)] if status is Status.FINISHED else []),
        ],
    )


def touch(connection: Connection, table_id: str, played: bool, touched_at: float) -> None:
    """In place of `summarise`, for a move that adds to nobody's lists and takes from none."""
    connection.execute(_UPDATE, {"table_id": table_id, "played": played, "touched_at": touched_at})
    emit(connection, [TableChanged(table_id), TableTouched(table_id)])


def finished_games(connection: Connection) -> int:
    """Not practice hands, which may lapse. It works on a database of any revision."""
    is_game = tables.c.kind != Seating.PRACTICE.value
    finished = select(func.count()).where(tables.c.status == Status.FINISHED.value, is_game)
    return connection.execute(finished).scalar_one()


def has_dealt(connection: Connection, commitments: Iterable[str]) -> bool:
    """Whether any of them is that of a table's first hand."""
    found = exists().where(tables.c.first_commitment.in_(commitments))
    return bool(connection.scalar(select(found)))


def is_advised(connection: Connection, table_id: str) -> bool:
    return bool(connection.scalar(select(tables.c.advised).where(tables.c.id == table_id)))


def mark_advised(connection: Connection, table_id: str) -> None:
    connection.execute(_WHILE_PLAYING, {"table_id": table_id, "advised": True})
    emit(connection, [TableChanged(table_id)])


_AT_TABLE = visits.c.table_id == tables.c.id
_DUE = (
    select(tables.c.id)
    .where(tables.c.due <= bindparam("now"))
    .where(
        (tables.c.due <= bindparam("long_ago"))
        | exists().where(_AT_TABLE, visits.c.process_id == _ID)
        | ~exists().where(_AT_TABLE)
    )
    .order_by(tables.c.due)
    .limit(500)
)
_LEFT_TO_OTHERS_SECONDS = 3


def due(connection: Connection, process_id: str, now: float) -> list[str]:
    """The tables whose clocks need checking. Another process has a while to check its own."""
    times = {"now": now, "long_ago": now - _LEFT_TO_OTHERS_SECONDS}
    return list(connection.scalars(_DUE, {"id": process_id, **times}))


def due_by(connection: Connection, time: float) -> set[str]:
    """Each table whose clock might run out by then."""
    return set(connection.scalars(select(tables.c.id).where(tables.c.due <= time)))


def set_due(connection: Connection, times: Mapping[str, float | None]) -> None:
    """None where no clock is running."""
    connection.execute(_WHILE_PLAYING, [{"table_id": id, "due": at} for id, at in times.items()])


def free_seat(connection: Connection, table_id: str, seat: int) -> None:
    """The clock stops, and the next player is shown no chat."""
    connection.execute(delete(seats).filter_by(table_id=table_id, seat=seat))
    connection.execute(delete(chat).filter_by(table_id=table_id))
    connection.execute(update(tables).filter_by(id=table_id).values(due=None))
    for each in hooks.of(connection):
        each.vacate_table(connection, table_id)
