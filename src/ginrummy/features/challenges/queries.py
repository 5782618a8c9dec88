"""Challenges that wait for an answer, and the players who take none."""

from sqlalchemy import Connection, delete, insert, select

from ginrummy.features.challenges.schema import refusers
from ginrummy.store.broadcast import emit
from ginrummy.store.events import GamesChanged
from ginrummy.store.hooks import Belongings
from ginrummy.store.schema.games import kept_seats, seats, tables
from ginrummy.table.meta import Seating
from ginrummy.table.state import Status

_WAITING = (
    select(kept_seats.c.table_id)
    .select_from(kept_seats.join(tables).join(seats))
    .where(tables.c.status == Status.WAITING.value, tables.c.kind == Seating.CHALLENGE.value)
)


def add(connection: Connection, table_id: str, player_id: str, lapses_at: float) -> None:
    row = {"table_id": table_id, "player_id": player_id, "lapses_at": lapses_at}
    connection.execute(insert(kept_seats), row)
    emit(connection, [GamesChanged(player_id)])


def is_waiting(connection: Connection, host_id: str, player_id: str) -> bool:
    between = _WAITING.where(seats.c.player_id == host_id, kept_seats.c.player_id == player_id)
    return connection.execute(between).first() is not None


def lapsed(connection: Connection, now: float) -> list[str]:
    return list(connection.scalars(_WAITING.where(kept_seats.c.lapses_at <= now)))


def count(connection: Connection, guest_id: str, owner_id: str) -> Belongings:
    """The core moves them, with every other seat."""
    to_guest = _WAITING.where(kept_seats.c.player_id == guest_id, seats.c.player_id != owner_id)
    return Belongings({"challenges": len(connection.execute(to_guest).all())})


def refuses(connection: Connection, player_id: str) -> bool:
    return connection.execute(select(refusers).filter_by(player_id=player_id)).first() is not None


def set_refusing(connection: Connection, player_id: str, is_refusing: bool) -> None:
    connection.execute(delete(refusers).filter_by(player_id=player_id))
    if is_refusing:
        connection.execute(insert(refusers), {"player_id": player_id})
