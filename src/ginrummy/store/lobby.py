"""Searching for tables: those with a free seat, and a player's own."""

from typing import NamedTuple

from sqlalchemy import Connection, Select, select

from ginrummy.store.schema import players, seats, tables
from ginrummy.store.tables import HAS_ACCOUNT, IS_HERE
from ginrummy.table.meta import Seating
from ginrummy.table.state import Status


class Waiting(NamedTuple):
    id: str
    setup: str
    host_id: str
    host: str
    has_account: bool


def named(connection: Connection, name_key: str) -> str | None:
    return connection.scalars(select(tables.c.id).where(tables.c.name_key == name_key)).first()


def waiting(
    connection: Connection, seating: Seating, seen_since: float, host_present: bool = True
) -> list[Waiting]:
    """Tables with a free seat, the longest-waiting first."""
    is_present = IS_HERE | (seats.c.seen_at >= seen_since)
    found = connection.execute(
        select(tables.c.id, tables.c.setup, players.c.id, players.c.name, HAS_ACCOUNT)
        .select_from(tables.join(seats).join(players))
        .where(tables.c.status == Status.WAITING.value, tables.c.kind == seating.value)
        .where(is_present if host_present else ~is_present, ~players.c.banned)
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
