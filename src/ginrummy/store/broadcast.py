"""Carrying events from a transaction to every process.

The writer delivers them in its own process. Others on one PostgreSQL get them by NOTIFY.
"""

import secrets
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import orjson
from sqlalchemy import Connection, Engine

from ginrummy.store.connect import is_shared
from ginrummy.store.events import KINDS, Event, EventsMissed, Moved, TableChanged

_CHANNEL = "ginrummy"
LISTEN = f"LISTEN {_CHANNEL}"
NOTIFY = f"""SELECT pg_notify('{_CHANNEL}', payload)
    FROM unnest(string_to_array(%(payloads)s, E'\\n')) AS payload"""
_ONLY_WHERE_HELD = {Moved.__name__, TableChanged.__name__}
_LONGEST_PAYLOAD = 7999
_POLL_SECONDS = 0.5
_SILENT_SECONDS = 5  # every heartbeat is an event, so a connection that hears none is stuck


def with_sender_id(engine: Engine) -> Engine:
    """The id lets a process skip the notifications that its writer has delivered already."""
    return engine.execution_options(sender=secrets.token_hex(8))


def _sender(database: Engine | Connection) -> str:
    sender: str = database.get_execution_options().get("sender", "")
    return sender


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
        connection.exec_driver_sql(NOTIFY, {"payloads": payloads(connection, batch)})


def payloads(connection: Connection, batch: Sequence[Event]) -> str:
    """A line for each notification: the sender's id, a space, and some of the events as JSON."""
    rows = [(type(event).__name__, event) for event in batch]
    payload = f"{_sender(connection)} {orjson.dumps(rows).decode()}"
    if len(payload) <= _LONGEST_PAYLOAD or len(batch) == 1:
        return payload
    half = len(batch) // 2
    return f"{payloads(connection, batch[:half])}\n{payloads(connection, batch[half:])}"


class Receiver(threading.Thread):
    """Passes on other processes' events, and `EventsMissed` each time that it connects.

    The two that busy tables emit are dropped here, unless this process `holds` the table.
    """

    def __init__(
        self, engine: Engine, deliver: Callable[[list[Event]], object], holds: Callable[[str], bool]
    ) -> None:
        super().__init__(name="receiver", daemon=True)
        self._engine, self._deliver, self._holds = engine, deliver, holds
        self._stopping = threading.Event()

    def run(self) -> None:
        import psycopg

        _, address = self._engine.dialect.create_connect_args(self._engine.url)
        while not self._stopping.is_set():
            try:
                with psycopg.connect(**address, autocommit=True) as connection:
                    self._listen(connection)
            except psycopg.Error:
                self._stopping.wait(_POLL_SECONDS)

    def _listen(self, connection: Any) -> None:
        connection.execute(LISTEN)
        self._pass_on([EventsMissed()])
        own_id, heard_at = _sender(self._engine), time.monotonic()
        while not self._stopping.is_set() and time.monotonic() < heard_at + _SILENT_SECONDS:
            for notification in connection.notifies(timeout=_POLL_SECONDS):
                heard_at = time.monotonic()
                sender, _, rows = notification.payload.partition(" ")
                if sender != own_id:
                    self._pass_on(self._wanted(rows))

    def _wanted(self, rows: str) -> list[Event]:
        """Another release may send an event, or a field, that this one can't read."""
        try:
            return [
                KINDS[name](**fields)
                for name, fields in orjson.loads(rows)
                if name not in _ONLY_WHERE_HELD or self._holds(fields["table_id"])
            ]
        except (LookupError, TypeError, ValueError):
            return [EventsMissed()]

    def _pass_on(self, heard: list[Event]) -> None:
        if heard and not self._stopping.is_set():
            self._deliver(heard)

    def stop(self) -> None:
        self._stopping.set()
