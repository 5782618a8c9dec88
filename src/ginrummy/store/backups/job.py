"""The daily backup, as a worker process takes it."""

from sqlalchemy import func, select

from ginrummy.store.backups.folder import Backups, Kind
from ginrummy.store.backups.format import Header
from ginrummy.store.connect import WRITE_LOCK, connect, is_shared, reading
from ginrummy.store.integrity import check_integrity

_BACKUP_LOCK = WRITE_LOCK + 1


def take_daily(backups: Backups, last: Header | None) -> bool:
    """False if another of the site's processes is taking it, or has taken one since `last`."""
    engine = connect(backups.database, create=False)
    try:
        with reading(engine) as connection:
            lock = select(func.pg_try_advisory_xact_lock(_BACKUP_LOCK))
            if (is_shared(engine) and not connection.scalar(lock)) or backups.last_daily() != last:
                return False
            check_integrity(connection)  # backups of a damaged site must not push out good ones
            backups.take(connection, Kind.DAILY)
            return True
    finally:
        engine.dispose()
