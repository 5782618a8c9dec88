"""Carrying events from a transaction to the processes that need them.

The writer delivers them in its own process. Others on one PostgreSQL get them by NOTIFY: a table's
events on the channel of each process that follows that table, and the rest on one that all share.

A process follows a table while it has a socket at it, or the feed of a player who is seated there.
It stores that, and only then reads the table. So a change is either read or notified, as long as
the followers are looked up under the write lock, or after the change is committed.
"""

import secrets
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

import orjson
from sqlalchemy import Connection, Engine

from ginrummy.store import hooks
from ginrummy.store.connect import is_shared
from ginrummy.store.events import Event, OfTable

CHANNEL = "ginrummy"
LISTEN = f"LISTEN {CHANNEL}"

_AT_TABLE = "SELECT process_id FROM {} WHERE table_id = event->>0"
_BY_FEED = """SELECT process_id FROM seats JOIN visits USING (player_id)
    WHERE seats.table_id = event->>0 AND has_feed"""


def with_process_id(engine: Engine) -> Engine:
    return engine.execution_options(process_id=secrets.token_hex(8))


def process_id(database: Engine | Connection) -> str:
    """A command has none."""
    id: str = database.get_execution_options().get("process_id", "")
    return id


@contextmanager
def collecting(connection: Connection) -> Iterator[list[Event]]:
    """Gives every event that is emitted inside it, and sends them all in one statement."""
    emitted: list[Event] = []
    connection.execution_options(emitted=emitted)
    yield emitted
    _notify(connection, emitted)


def emit(connection: Connection, new: Iterable[Event]) -> None:
    """Listeners hear of them if and when the transaction commits."""
    emitted = connection.get_execution_options().get("emitted")
    if emitted is None:
        _notify(connection, list(new))
    else:
        emitted.extend(new)


def _notify(connection: Connection, batch: list[Event]) -> None:
    if batch and is_shared(connection):
        connection.exec_driver_sql(notifying(connection, "%s"), (addressed(connection, batch),))


def addressed(connection: Connection, batch: Sequence[Event]) -> str:
    """As JSON: for each, the table whose followers get it or null for all, and its notification."""
    sender = process_id(connection)
    rows = [
        (
            event.table_id if isinstance(event, OfTable) else None,
            (sender, type(event).__name__, event),
        )
        for event in batch
    ]
    return orjson.dumps(rows).decode()


def notifying(connection: Connection, events: str) -> str:
    """The statement that sends them, in order. `events` is SQL for what `addressed` gives."""
    sockets = ["visits", *(table.name for each in hooks.of(connection) for table in each.followers)]
    followers = " UNION ".join([*map(_AT_TABLE.format, sockets), _BY_FEED])
    return f"""
        SELECT count(pg_notify(channel, event->>1))
        FROM jsonb_array_elements({events}::jsonb) AS event, LATERAL (
            SELECT '{CHANNEL}' WHERE event->>0 IS NULL
            UNION ALL
            SELECT '{CHANNEL}_' || process_id FROM ({followers}) AS followers
            WHERE process_id <> '{process_id(connection)}'
        ) AS channels (channel)"""
