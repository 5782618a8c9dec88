"""The links by which players have shared their finished games."""

from sqlalchemy import Connection, delete, insert, select

from ginrummy.engine.seats import Seat
from ginrummy.features.onlookers.schema import replays
from ginrummy.store.schema.games import seats
from ginrummy.store.schema.people import players


def code_of(connection: Connection, table_id: str, seat: Seat) -> str | None:
    codes = select(replays.c.code).filter_by(table_id=table_id, seat=seat)
    return connection.scalars(codes).first()


def add(connection: Connection, table_id: str, seat: Seat, code: str) -> str:
    """The seat's code: this one, unless it had one already."""
    if earlier := code_of(connection, table_id, seat):
        return earlier
    connection.execute(insert(replays), {"code": code, "table_id": table_id, "seat": seat})
    return code


def remove(connection: Connection, table_id: str, seat: Seat) -> None:
    connection.execute(delete(replays).filter_by(table_id=table_id, seat=seat))


def find(connection: Connection, code: str) -> tuple[str, Seat] | None:
    """The table and the seat that shared it, unless that player is deleted or banned."""
    same_seat = (seats.c.table_id == replays.c.table_id) & (seats.c.seat == replays.c.seat)
    found = connection.execute(
        select(replays.c.table_id, replays.c.seat)
        .select_from(replays.join(seats, same_seat).join(players))
        .where(replays.c.code == code, ~players.c.banned)
    ).first()
    return (found.table_id, found.seat) if found else None
