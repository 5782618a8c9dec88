"""A table's log: its numbered moves."""

from collections.abc import Callable, Collection, Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from functools import cache
from itertools import chain
from typing import Any

import orjson
from sqlalchemy import (
    ColumnElement,
    Connection,
    Engine,
    Select,
    Text,
    bindparam,
    delete,
    func,
    select,
)

from ginrummy.store import broadcast
from ginrummy.store.connect import is_shared, store_errors
from ginrummy.store.events import Event, Moved
from ginrummy.store.schema.games import entries, tables
from ginrummy.table.log import Entry

MOST_AT_ONCE = 256


_SINCE = (
    select(entries)
    .where(entries.c.table_id == bindparam("id"), entries.c.number > bindparam("number"))
    .order_by(entries.c.number)
)


def since(connection: Connection, table_id: str, number: int) -> list[Entry]:
    return [Entry(*row) for row in connection.execute(_SINCE, {"id": table_id, "number": number})]


def _never_a_blob(column: ColumnElement[Any]) -> ColumnElement[Any]:
    """In SQLite one flipped bit makes text a blob, which would fail the query for every table."""
    return column.cast(Text) if isinstance(column.type, Text) else column


@cache
def _logs(on_postgres: bool) -> Select[Any, str]:
    """A row for each log, since sqlite3 gives up the GIL at every row."""
    log = (
        func.json_agg(func.json_build_array(*entries.c[1:]))
        if on_postgres
        else func.json_group_array(func.json_array(*map(_never_a_blob, entries.c[1:])))
    )
    wanted = entries.c.table_id.in_(bindparam("ids"))
    return select(entries.c.table_id, log.cast(Text)).where(wanted).group_by(entries.c.table_id)


def of(connection: Connection, table_ids: Collection[str]) -> dict[str, Iterator[Entry]]:
    """The entries of those that have any. SQLite gives each time to 15 digits."""
    query = _logs(is_shared(connection))
    rows = connection.execute(query, {"ids": list(table_ids)}) if table_ids else ()
    return {table_id: _parsed(table_id, log) for table_id, log in rows}


def _parsed(table_id: str, log: str) -> Iterator[Entry]:
    """Not until it is used, so that a damaged one fails alone."""
    for number, seat, move, at, bot_version in sorted(orjson.loads(log)):
        # PostgreSQL writes a whole number of seconds as an integer.
        yield Entry(table_id, number, seat, move, float(at), bot_version)


_INTO = f"INSERT INTO entries ({', '.join(Entry._fields)})"
# The same statement for any number of entries, so that it is planned once.
_POSTGRES_INSERT = f"""{_INTO}
    SELECT e->>0, (e->>1)::int, (e->>2)::int, e->>3, (e->>4)::float8, e->>5
    FROM jsonb_array_elements({{}}::jsonb) AS e"""


def _as_json(batch: list[Entry]) -> str:
    return orjson.dumps(batch, default=tuple).decode()


@cache
def _sqlite_insert(count: int) -> str:
    row = f"({', '.join('?' * len(Entry._fields))})"
    return f"{_INTO} VALUES {', '.join([row] * count)}"


def _insert(connection: Connection, batch: list[Entry]) -> None:
    if is_shared(connection):
        connection.exec_driver_sql(_POSTGRES_INSERT.format("%s"), (_as_json(batch),))
    else:
        connection.exec_driver_sql(_sqlite_insert(len(batch)), tuple(chain.from_iterable(batch)))


def append(connection: Connection, batch: list[Entry]) -> None:
    _insert(connection, batch)
    broadcast.emit(connection, events_of(batch))


def add_whole(connection: Connection, log: list[Entry]) -> None:
    """Of a table that is new in this transaction, so no process has to be told of its moves."""
    for start in range(0, len(log), MOST_AT_ONCE):
        _insert(connection, log[start : start + MOST_AT_ONCE])


def events_of(batch: list[Entry]) -> list[Event]:
    return [Moved(*entry) for entry in batch]


@contextmanager
def appender(
    engine: Engine, connect: Callable[[], AbstractContextManager[Connection]]
) -> Iterator[Callable[[list[Entry]], None]]:
    """Commits a batch of plain moves, which read nothing and need no lock beyond the log's key.

    One statement commits by itself, at a fraction of the cost of a transaction.
    """

    def to_postgres(batch: list[Entry]) -> None:
        """The followers are looked up after the commit, so none can come between the two unseen.

        It is all one message, which PostgreSQL carries out even if this process dies.
        """
        from psycopg.sql import quote

        with connect() as connection:
            driver: Any = connection.connection.driver_connection
            storing = _POSTGRES_INSERT.format(quote(_as_json(batch), driver))
            events = quote(broadcast.addressed(connection, events_of(batch)), driver)
            connection.execution_options(isolation_level="AUTOCOMMIT", no_parameters=True)
            connection.exec_driver_sql(
                f"{storing}; BEGIN; COMMIT; {broadcast.notifying(connection, events)}"
            )

    def to_sqlite(batch: list[Entry]) -> None:
        with store_errors():
            cursor.execute(_sqlite_insert(len(batch)), tuple(chain.from_iterable(batch)))

    if is_shared(engine):
        yield to_postgres
        return
    with closing(engine.raw_connection()) as driver, closing(driver.cursor()) as cursor:
        yield to_sqlite


_ANY_TABLE = select(tables.c.id).limit(1)
_PROBES = delete(entries).where(entries.c.table_id == bindparam("id"), entries.c.number < 0)


def probe(connection: Connection, count: int) -> None:
    """Fail unless so many moves could be stored now. It leaves nothing behind."""
    if table_id := connection.scalar(_ANY_TABLE):
        _insert(connection, [Entry(table_id, -1 - each, 0, "probe", 0) for each in range(count)])
        connection.execute(_PROBES, {"id": table_id})
