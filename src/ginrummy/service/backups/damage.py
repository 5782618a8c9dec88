"""Looking for damage to the database, and telling the host how to recover from it."""

import asyncio
import threading

from sqlalchemy import Engine

from ginrummy.service.site import Site
from ginrummy.store.backups.folder import Backups
from ginrummy.store.backups.recovery import damage_report
from ginrummy.store.errors import DatabaseDamaged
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


async def report_damage(site: Site, backups: Backups) -> None:
    damage = await site.database.first_damage()
    site.health.note_damage(await asyncio.to_thread(damage_report, backups, damage))
