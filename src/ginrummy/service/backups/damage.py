"""Looking for damage to the database, and telling the host how to recover from it."""

import asyncio
import os
import threading
from contextlib import ExitStack
from pathlib import Path

from sqlalchemy import Engine

from ginrummy.service.site import Site
from ginrummy.store.backups.automatic import rescue
from ginrummy.store.backups.folder import Backups
from ginrummy.store.backups.recovery import damage_report
from ginrummy.store.errors import DatabaseDamaged, FileGone
from ginrummy.store.integrity import check_until


async def look_for_damage(site: Site, engine: Engine) -> None:
    """On a thread of its own, since a large file takes longer than the readers are allowed."""
    stop = threading.Event()
    try:
        await asyncio.to_thread(check_until, engine, stop)
    except DatabaseDamaged as error:
        site.database.note_damage(error)
    finally:
        stop.set()


async def look_for_file(site: Site, file: Path, opened: os.stat_result) -> None:
    """SQLite would go on writing to a deleted file, and every move would be lost at the stop."""
    if not await asyncio.to_thread(lambda: file.exists() and os.path.samestat(file.stat(), opened)):
        site.database.note_damage(FileGone("it was deleted, moved or replaced while in use"))


async def report_damage(site: Site, engine: Engine, backups: Backups) -> None:
    with ExitStack() as stack:
        # Only a connection that was open before can read a deleted file. The pool's may be busy.
        spare = None if site.database.shared else stack.enter_context(engine.connect())
        damage = await site.database.first_damage()
        if spare and isinstance(damage, FileGone) and site.policy.backups:
            stack.pop_all()  # `rescue` closes it, so that stopping the site can't cut that short
            await asyncio.to_thread(rescue, spare, backups)
    site.health.note_damage(await asyncio.to_thread(damage_report, backups, damage))
