"""Taking the site's own backups: before an upgrade, daily, on request, and of a deleted file."""

from collections.abc import Callable
from contextlib import suppress

from sqlalchemy import Connection, Engine, func, select

from ginrummy.store.backups.files import clear_abandoned
from ginrummy.store.backups.folder import Backups, Kind
from ginrummy.store.backups.format import Header
from ginrummy.store.backups.recovery import restore_advice
from ginrummy.store.connect import (
    WRITE_LOCK,
    connect,
    described,
    is_shared,
    reading,
    snapshot,
    store_errors,
)
from ginrummy.store.errors import BrokenReferences, Unavailable, Unusable
from ginrummy.store.migrate import prepare

_BACKUP_LOCK = WRITE_LOCK + 1


def prepare_safely(
    engine: Engine, backups: Backups, takes_backups: bool, say: Callable[[str], None]
) -> None:
    """Like `prepare`, but an upgrade is backed up first, and a site that has gone is noticed."""

    def before_upgrade(connection: Connection) -> None:
        if takes_backups:
            try:
                path = backups.take_or_refuse(connection, Kind.BEFORE_UPGRADE)
            except BrokenReferences as error:
                raise Unusable(
                    f"{name} was not upgraded, since no backup of it could be restored: {error}. "
                    "Delete such rows; or copy the file, and go ahead with --no-backups."
                ) from None
            say(f"Upgrading {name}. The release that wrote it can restore its backup, {path}")

    name = described(engine.url)
    clear_abandoned(backups.folder)
    if prepare(engine, before_upgrade) and (newest := backups.newest_good()):
        say(
            f"{name} was missing or empty, so this is a new site. To have the earlier one back, "
            f"stop this one, and {restore_advice(backups, newest)}"
        )


def take_daily(backups: Backups, last: Header | None) -> bool:
    """False if another of the site's processes is taking it, or has taken one since `last`."""
    engine = connect(backups.database, create=False)
    try:
        with reading(engine) as connection:
            lock = select(func.pg_try_advisory_xact_lock(_BACKUP_LOCK))
            if (is_shared(engine) and not connection.scalar(lock)) or backups.last_daily() != last:
                return False
            backups.take(connection, Kind.DAILY)
            return True
    finally:
        engine.dispose()


def take_requested(backups: Backups) -> None:
    engine = connect(backups.database, create=False)
    try:
        with reading(engine) as connection:
            backups.take(connection, Kind.REQUESTED)
    finally:
        engine.dispose()


def rescue(connection: Connection, backups: Backups) -> None:
    """Back up a file that has been deleted, through a connection that still has it open."""
    with suppress(OSError, Unavailable, Unusable), store_errors(), connection, snapshot(connection):
        backups.take(connection, Kind.DAILY)
