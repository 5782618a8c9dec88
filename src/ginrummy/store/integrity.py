"""Looking after a SQLite file. PostgreSQL looks after its own."""

import threading

from sqlalchemy import Connection, Engine

from ginrummy.store.connect import is_shared, reading
from ginrummy.store.errors import DatabaseDamaged

_STEPS_BETWEEN_LOOKS = 1_000_000


def check_integrity(connection: Connection) -> None:
    """Reads every page, so it finds damage that no query has met yet."""
    if is_shared(connection):
        return
    found = connection.exec_driver_sql("PRAGMA quick_check(1)").scalar_one()
    if found != "ok":
        raise DatabaseDamaged(found.splitlines()[-1])


def check_until(engine: Engine, stop: threading.Event) -> None:
    """The same, for a thread that must be able to give up."""
    with reading(engine) as connection:
        connection.connection.set_progress_handler(stop.is_set, _STEPS_BETWEEN_LOOKS)
        try:
            check_integrity(connection)
        finally:
            connection.connection.set_progress_handler(None, 0)


def checkpoint(connection: Connection) -> None:
    """Copy recent commits from the -wal file to the main one, without holding up any write.

    SQLite waits for 4 MB of them, so a host who copied only the main file would lose many moves.
    """
    connection.exec_driver_sql("PRAGMA wal_checkpoint(PASSIVE)").all()
