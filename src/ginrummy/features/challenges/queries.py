"""Tables whose second seat is kept for a player whom the host has named."""

from sqlalchemy import Connection, bindparam, insert, select, update

from ginrummy.store.broadcast import emit
from ginrummy.store.events import GamesChanged
from ginrummy.store.schema.games import challenges, seats, tables
from ginrummy.table.meta import Seating
from ginrummy.table.state import Status

_WAITING = (
    select(challenges.c.table_id)
    .select_from(challenges.join(tables).join(seats))
    .where(tables.c.status == Status.WAITING.value, tables.c.kind == Seating.CHALLENGE.value)
    .order_by(challenges.c.lapses_at.desc())
)
_WAITING_FOR = _WAITING.where(challenges.c.player_id == bindparam("id"))


def add(connection: Connection, table_id: str, player_id: str, lapses_at: float) -> None:
    row = {"table_id": table_id, "player_id": player_id, "lapses_at": lapses_at}
    connection.execute(insert(challenges), row)
    emit(connection, [GamesChanged(player_id)])


def waiting_between(connection: Connection, host_id: str, player_id: str) -> list[str]:
    from_host = _WAITING_FOR.where(seats.c.player_id == host_id)
    return list(connection.scalars(from_host, {"id": player_id}))


def lapsed(connection: Connection, now: float) -> list[str]:
    return list(connection.scalars(_WAITING.where(challenges.c.lapses_at <= now)))


def transfer(connection: Connection, guest_id: str, owner_id: str) -> None:
    """But for the owner's own challenges to the guest, which are left to lapse."""
    hosted = select(seats.c.table_id).where(seats.c.player_id == owner_id, seats.c.seat == 0)
    moved = (challenges.c.player_id == guest_id) & challenges.c.table_id.not_in(hosted)
    connection.execute(update(challenges).where(moved).values(player_id=owner_id))
