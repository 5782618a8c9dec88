"""Tables and their seats."""

from enum import StrEnum
from typing import NamedTuple

from sqlalchemy import Connection, Select, bindparam, delete, exists, func, insert, select, update

from ginrummy.store.notifications import announce
from ginrummy.store.schema import chat, players, results, seats, tables, visits

CHAT_KEPT = 50


class Status(StrEnum):
    WAITING = "waiting"
    PLAYING = "playing"
    FINISHED = "finished"
    CANCELLED = "cancelled"

    @property
    def is_open(self) -> bool:
        return self is Status.WAITING or self is Status.PLAYING


class Kind(StrEnum):
    """How the second seat is filled."""

    HANK = "hank"
    PRACTICE = "practice"
    PUBLIC = "public"
    PRIVATE = "private"
    RANKED = "ranked"
    REMATCH = "rematch"


class TableRow(NamedTuple):
    id: str
    setup: str
    kind: str
    status: str
    name_key: str | None
    previous: str | None
    series: str
    played: bool
    touched_at: float
    due: float | None


class Sitter(NamedTuple):
    player_id: str | None  # None once the account is deleted
    name: str | None
    name_key: str | None
    has_account: bool
    here: bool
    seen_at: float


class Rematch(NamedTuple):
    id: str
    status: str
    asked_by: str | None


class Line(NamedTuple):
    seat: int
    text: str
    at: float


class Company(NamedTuple):
    """All about a table that is not in its log."""

    row: TableRow
    sitters: list[Sitter]  # people only, by seat
    lines: list[Line]
    rematch: Rematch | None
    series: dict[str, tuple[int, int]]  # each player's wins and games in this run of rematches
    ratings: list[tuple[float, float]]  # before and after, by seat


class Waiting(NamedTuple):
    id: str
    setup: str
    host_id: str
    host: str
    has_account: bool


_ID = bindparam("id", type_=tables.c.id.type)
_HERE = exists().where(visits.c.table_id == seats.c.table_id, visits.c.seat == seats.c.seat)
_HAS_ACCOUNT = players.c.password_hash.is_not(None)

_ROW = select(tables).where(tables.c.id == _ID)
_SITTERS = (
    select(
        seats.c.player_id, players.c.name, players.c.name_key, _HAS_ACCOUNT, _HERE, seats.c.seen_at
    )
    .select_from(seats.outerjoin(players))
    .where(seats.c.table_id == _ID)
    .order_by(seats.c.seat)
)
_LINES = (
    select(chat.c.seat, chat.c.text, chat.c.at).where(chat.c.table_id == _ID).order_by("number")
)
_REMATCH = (
    select(tables.c.id, tables.c.status, seats.c.player_id)
    .join(seats)
    .where(tables.c.previous == _ID, seats.c.seat == 0)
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


def company(connection: Connection, table_id: str) -> Company | None:
    this = {"id": table_id}
    found = connection.execute(_ROW, this).first()
    if found is None:
        return None
    row = TableRow(*found)
    over = row.status == Status.FINISHED
    rematch = connection.execute(_REMATCH, this).first() if over else None
    wins = connection.execute(_WINS, {"id": row.series}) if over or row.series != row.id else ()
    return Company(
        row,
        sitters(connection, table_id),
        [Line(*line) for line in connection.execute(_LINES, this)],
        Rematch(*rematch) if rematch else None,
        {player_id: (won, games) for player_id, won, games in wins},
        [(before, after) for before, after in connection.execute(_RATINGS, this)] if over else [],
    )


def sitters(connection: Connection, table_id: str) -> list[Sitter]:
    return [Sitter(*sitter) for sitter in connection.execute(_SITTERS, {"id": table_id})]


def create(connection: Connection, row: TableRow, host_id: str, now: float) -> None:
    connection.execute(insert(tables), row._asdict())
    seat_player(connection, row, 0, host_id, now)
    announce(connection, filter(None, [row.previous]))


def seat_player(
    connection: Connection, row: TableRow, seat: int, player_id: str, now: float
) -> None:
    place = {"table_id": row.id, "seat": seat, "player_id": player_id}
    state = {"open": True, "ranked": row.kind == Kind.RANKED, "seen_at": now}
    connection.execute(insert(seats), place | state)


def summarise(
    connection: Connection, row: TableRow, status: Status, played: bool, touched_at: float
) -> None:
    """Copy from the log the little that is searched by."""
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
        connection.execute(update(seats).where(seats.c.table_id == row.id).values(open=False))
    connection.execute(update(tables).where(tables.c.id == row.id).values(summary))
    announce(connection, filter(None, [row.id, row.previous]))


def due(connection: Connection, now: float) -> list[str]:
    soonest = select(tables.c.id).where(tables.c.due <= now).order_by(tables.c.due).limit(500)
    return list(connection.scalars(soonest))


_SET_DUE = update(tables).where(
    tables.c.id == bindparam("table_id"), tables.c.status == Status.PLAYING.value
)


def set_due(connection: Connection, times: dict[str, float]) -> None:
    connection.execute(_SET_DUE, [{"table_id": id, "due": at} for id, at in times.items()])


def say(connection: Connection, table_id: str, line: Line) -> None:
    here = chat.c.table_id == table_id
    number = (connection.scalar(select(func.max(chat.c.number)).where(here)) or 0) + 1
    connection.execute(insert(chat), {"table_id": table_id, "number": number, **line._asdict()})
    connection.execute(delete(chat).where(here, chat.c.number <= number - CHAT_KEPT))
    announce(connection, [table_id])


def named(connection: Connection, name_key: str) -> str | None:
    return connection.scalars(select(tables.c.id).where(tables.c.name_key == name_key)).first()


def waiting(
    connection: Connection, kind: Kind, seen_since: float, there: bool = True
) -> list[Waiting]:
    """Tables with a free seat whose host is still there (or is not), the longest-waiting first."""
    is_there = _HERE | (seats.c.seen_at >= seen_since)
    found = connection.execute(
        select(tables.c.id, tables.c.setup, players.c.id, players.c.name, _HAS_ACCOUNT)
        .select_from(tables.join(seats).join(players))
        .where(tables.c.status == Status.WAITING.value, tables.c.kind == kind.value)
        .where(is_there if there else ~is_there, ~players.c.banned)
        .order_by(tables.c.touched_at)
        .limit(100)
    )
    return [Waiting(*row) for row in found]


def _open_seats(player_id: str) -> Select[str]:
    return select(seats.c.table_id).where(seats.c.player_id == player_id, seats.c.open == True)  # noqa: E712 (SQLite uses the index only for "=")


def open_for(connection: Connection, player_id: str, most: int | None = None) -> list[str]:
    newest = _open_seats(player_id).join(tables).order_by(tables.c.touched_at.desc())
    return list(connection.scalars(newest.limit(most)))


def open_ranked(connection: Connection, player_id: str) -> str | None:
    return connection.scalar(_open_seats(player_id).where(seats.c.ranked))
