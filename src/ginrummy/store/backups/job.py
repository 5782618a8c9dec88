"""The backups that a running site takes, off its event loop."""

from contextlib import suppress

from sqlalchemy import Engine, func, select

from ginrummy.store.backups.folder import Backups, Kind
from ginrummy.store.backups.format import Header
from ginrummy.store.connect import WRITE_LOCK, connect, is_shared, reading
from ginrummy.store.errors import Unavailable, Unusable
from ginrummy.store.integrity import check_restorable

_BACKUP_LOCK = WRITE_LOCK + 1


def take_daily(backups: Backups, last: Header | None) -> bool:
    """False if another of the site's processes is taking it, or has taken one since `last`."""
    engine = connect(backups.database, create=False)
    try:
        with reading(engine) as connection:
            lock = select(func.pg_try_advisory_xact_lock(_BACKUP_LOCK))
            if (is_shared(engine) and not connection.scalar(lock)) or backups.last_daily() != last:
                return False
            check_restorable(connection)  # or it would push out a good one
            backups.take(connection, Kind.DAILY)
            return True
    finally:
        engine.dispose()


def rescue(engine: Engine, backups: Backups) -> None:
    """Through a connection that is open already, to a file that has been deleted."""
    with suppress(OSError, Unavailable, Unusable), reading(engine) as connection:
        check_restorable(connection)
        backups.take(connection, Kind.DAILY)
