"""Carrying events from a transaction to every process.

The writer delivers them in its own process. Others on one PostgreSQL get them by NOTIFY.
"""

import secrets
import threading
from collections.abc import Callable, Iterable
from dataclasses import fields

import orjson
from sqlalchemy import Connection, Engine, func, select

from ginrummy.store import events
from ginrummy.store.connect import is_shared
from ginrummy.store.events import Event, EventsMissed

_CHANNEL = "ginrummy"
_EVENTS_A_NOTIFICATION = 100  # a payload holds 8,000 bytes
_POLL_SECONDS = 0.5


def with_sender_id(engine: Engine) -> Engine:
    """The id lets a process skip the notifications that its writer has delivered already."""
    return engine.execution_options(sender=secrets.token_hex(8))


def collect(connection: Connection) -> list[Event]:
    """The list that every event emitted on this connection is added to from now on."""
    emitted: list[Event] = []
    connection.execution_options(emitted=emitted)
    return emitted


def emit(connection: Connection, new: Iterable[Event]) -> None:
    """Listeners hear of them if and when the transaction commits."""
    options, batch = connection.get_execution_options(), list(new)
    options.get("emitted", []).extend(batch)
    for start in range(0, len(batch) if is_shared(connection) else 0, _EVENTS_A_NOTIFICATION):
        rows = map(_as_row, batch[start : start + _EVENTS_A_NOTIFICATION])
        payload = orjson.dumps([options.get("sender"), *rows]).decode()
        connection.execute(select(func.pg_notify(_CHANNEL, payload)))


def _as_row(event: Event) -> list[object]:
    return [type(event).__name__, *(getattr(event, field.name) for field in fields(event))]


class Receiver(threading.Thread):
    """Passes on other processes' events, and `EventsMissed` each time that it connects."""

    def __init__(self, engine: Engine, deliver: Callable[[list[Event]], object]) -> None:
        super().__init__(name="receiver", daemon=True)
        self._engine, self._deliver = engine, deliver
        self._stopping = threading.Event()

    def run(self) -> None:
        import psycopg

        _, address = self._engine.dialect.create_connect_args(self._engine.url)
        while not self._stopping.is_set():
            try:
                with psycopg.connect(**address, autocommit=True) as connection:
                    connection.execute(f"LISTEN {_CHANNEL}")
                    self._deliver([EventsMissed()])
                    while not self._stopping.is_set():
                        for notification in connection.notifies(timeout=_POLL_SECONDS):
                            self._receive(notification.payload)
            except psycopg.Error:
                self._stopping.wait(_POLL_SECONDS)

    def _receive(self, payload: str) -> None:
        sender, *rows = orjson.loads(payload)
        if sender != self._engine.get_execution_options()["sender"]:
            self._deliver([getattr(events, name)(*values) for name, *values in rows])

    def stop(self) -> None:
        self._stopping.set()
        self.join()
