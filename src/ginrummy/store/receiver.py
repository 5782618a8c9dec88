"""The thread that listens to PostgreSQL for other processes' events."""

import socket
import threading
from collections.abc import Callable
from contextlib import closing
from selectors import EVENT_READ, DefaultSelector
from typing import TYPE_CHECKING

import orjson
from sqlalchemy import Engine

from ginrummy.store.broadcast import CHANNEL, LISTEN, process_id
from ginrummy.store.events import KINDS, Event, EventsMissed
from ginrummy.store.servers import LISTENER_NAME

if TYPE_CHECKING:
    from psycopg.pq.abc import PGconn

# A connection that is silent for so long is asked a question, and has as long again to answer.
SILENT_SECONDS = 3.0
_RETRY_SECONDS = 0.5


class Receiver(threading.Thread):
    """Passes on other processes' events, and `EventsMissed` each time that it connects."""

    def __init__(self, engine: Engine, deliver: Callable[[list[Event]], object]) -> None:
        super().__init__(name="receiver", daemon=True)
        self._engine, self._deliver, self._own_id = engine, deliver, process_id(engine)
        self._stopping = threading.Event()
        self._woken, self._waker = socket.socketpair()

    def run(self) -> None:
        import psycopg

        _, address = self._engine.dialect.create_connect_args(self._engine.url)
        address = {**address, "application_name": LISTENER_NAME}
        with self._woken:
            while not self._stopping.is_set():
                try:
                    with closing(psycopg.connect(**address, autocommit=True)) as connection:
                        connection.execute(f"LISTEN {CHANNEL}_{self._own_id}")
                        connection.execute(LISTEN)
                        self._pass_on([EventsMissed()])
                        self._listen(connection.pgconn)
                except psycopg.Error:
                    self._stopping.wait(_RETRY_SECONDS)

    def _listen(self, connection: "PGconn") -> None:
        """Until the connection is stuck. It uses libpq's own calls, since those never wait."""
        with DefaultSelector() as selector:
            selector.register(connection.socket, EVENT_READ)
            selector.register(self._woken, EVENT_READ)
            has_asked = False
            while not self._stopping.is_set():
                if selector.select(SILENT_SECONDS):
                    connection.consume_input()
                    while not connection.is_busy() and has_asked:
                        has_asked = connection.get_result() is not None
                    heard = (self._event(each.extra) for each in iter(connection.notifies, None))
                    self._pass_on([event for event in heard if event])
                elif has_asked:
                    return
                else:
                    # It writes nothing, and earlier releases know a server by this last query.
                    connection.send_query(LISTEN.encode())
                    has_asked = True

    def _event(self, payload: bytes) -> Event | None:
        """Another release may send an event, or a field, that this one can't read."""
        try:
            sender, name, fields = orjson.loads(payload)
            return None if sender == self._own_id else KINDS[name](**fields)
        except (LookupError, TypeError, ValueError):
            return EventsMissed()

    def _pass_on(self, heard: list[Event]) -> None:
        if heard and not self._stopping.is_set():
            self._deliver(heard)

    def stop(self) -> None:
        self._stopping.set()
        self._waker.close()
