"""What a server does about backups before it serves."""

from collections.abc import Callable

from sqlalchemy import Connection, Engine

from ginrummy.store.backups.drafts import clear_abandoned
from ginrummy.store.backups.folder import Backups, Kind
from ginrummy.store.backups.recovery import restore_advice
from ginrummy.store.connect import described
from ginrummy.store.errors import BrokenReferences, Unusable
from ginrummy.store.integrity import check_restorable
from ginrummy.store.migrate import prepare


def prepare_safely(
    engine: Engine, backups: Backups, takes_backups: bool, say: Callable[[str], None]
) -> None:
    """Like `prepare`, but an upgrade is backed up first, and a site that has gone is noticed."""

    def before_upgrade(connection: Connection) -> None:
        if takes_backups:
            try:
                check_restorable(connection)
            except BrokenReferences as error:
                raise Unusable(
                    f"{name} was not upgraded, since no backup of it could be restored: {error}. "
                    "Delete such rows; or copy the file, and go ahead with --no-backups."
                ) from None
            path = backups.take_or_refuse(connection, Kind.BEFORE_UPGRADE)
            say(f"Upgrading {name}. The release that wrote it can restore its backup, {path}")

    name = described(engine.url)
    clear_abandoned(backups.folder)
    if prepare(engine, before_upgrade) and (newest := backups.newest_good()):
        say(
            f"{name} was missing or empty, so this is a new site. To have the earlier one back, "
            f"stop this one, and {restore_advice(backups, newest)}"
        )
