"""Looking after a SQLite file. PostgreSQL looks after its own."""

import threading

from sqlalchemy import Connection, Engine

from ginrummy.store.connect import is_shared, reading
from ginrummy.store.errors import BrokenReferences, DatabaseDamaged

_STEPS_BETWEEN_LOOKS = 1_000_000


def check_restorable(connection: Connection) -> None:
    """SQLite reads some damaged rows without complaint, but would refuse them in a restore."""
    if is_shared(connection):
        return
    _check(connection, "integrity_check")
    if broken := connection.exec_driver_sql("PRAGMA foreign_key_check").first():
        raise BrokenReferences(f"a row of {broken[0]} refers to one of {broken[2]} that is gone")


def _check(connection: Connection, pragma: str) -> None:
    found = connection.exec_driver_sql(f"PRAGMA {pragma}(1)").scalar_one()
    if found != "ok":
        raise DatabaseDamaged(found.splitlines()[-1])


def check_until(engine: Engine, stop: threading.Event) -> None:
    """Reads every page, so it finds damage that no query has met yet."""
    with reading(engine) as connection:
        connection.connection.set_progress_handler(stop.is_set, _STEPS_BETWEEN_LOOKS)
        try:
            _check(connection, "quick_check")
        finally:
            connection.connection.set_progress_handler(None, 0)


def checkpoint(connection: Connection) -> None:
    """Copy recent commits from the -wal file to the main one, without holding up any write.

    SQLite waits for 4 MB of them, so a host who copied only the main file would lose many moves.
    """
    connection.exec_driver_sql("PRAGMA wal_checkpoint(PASSIVE)").all()
