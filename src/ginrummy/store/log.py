"""A table's log: its numbered moves."""

from functools import cache
from itertools import chain
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, select

from ginrummy.store.connect import is_shared
from ginrummy.store.notices import Change, announce
from ginrummy.store.schema import entries

MOST_AT_ONCE = 256


class Entry(NamedTuple):
    table_id: str
    number: int
    seat: int
    move: str
    at: float
    bot_version: str | None = None


_SINCE = (
    select(entries)
    .where(entries.c.table_id == bindparam("id"), entries.c.number > bindparam("number"))
    .order_by(entries.c.number)
)


def since(connection: Connection, table_id: str, number: int) -> list[Entry]:
    return [Entry(*row) for row in connection.execute(_SINCE, {"id": table_id, "number": number})]


@cache
def _insert(mark: str, count: int) -> str:
    row = f"({', '.join([mark] * len(Entry._fields))})"
    return f"INSERT INTO entries ({', '.join(Entry._fields)}) VALUES {', '.join([row] * count)}"


def append(connection: Connection, batch: list[Entry]) -> None:
    """Every move passes through here, so the whole batch is one ready-made statement."""
    statement = _insert("%s" if is_shared(connection) else "?", len(batch))
    connection.exec_driver_sql(statement, tuple(chain.from_iterable(batch)))
    announce(connection, (entry.table_id for entry in batch), Change.MOVES)
