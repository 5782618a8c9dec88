"""Whether the database would take a move, as far as that can be told without writing one."""

import os

from sqlalchemy import Connection

from ginrummy.store.connect import file_of
from ginrummy.store.failures import has_no_room


def seems_so(connection: Connection) -> bool:
    """In a write's transaction. It raises if the log is locked or read-only."""
    connection.exec_driver_sql("DELETE FROM entries WHERE 1 = 0")
    file = file_of(connection.engine.url)
    return file is None or (os.access(file, os.W_OK) and not has_no_room(file.parent))
