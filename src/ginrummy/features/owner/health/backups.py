"""Listing the site's backups, taking one, and handing one to an owner."""

import asyncio
import logging
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

from typing_extensions import TypedDict

from ginrummy.features.owner.actions import Action, last_time, record
from ginrummy.i18n import _
from ginrummy.refusals import ErrorCode, Refusal
from ginrummy.service import limits
from ginrummy.service.backups import taking
from ginrummy.service.caller import Caller
from ginrummy.service.errors import EXPECTED
from ginrummy.service.site import Site
from ginrummy.store import site_keys
from ginrummy.store.backups.automatic import take_requested
from ginrummy.store.backups.folder import Backup, Backups, Kind
from ginrummy.store.backups.format import BadBackup, read_header

log = logging.getLogger(__name__)

TAKING = limits.Rate(_("Too many backups."), 5, 1)
_NICENESS = 5  # behind the moves, but somebody is waiting for it
_LOOKING_SECONDS = 2


class BackupJson(TypedDict):
    id: str
    kind: Kind
    at: float
    bytes: int
    file_name: str


class LastDownload(TypedDict, total=False):
    """For the page on fair play. It is left out if it can't be read now."""

    last_download: datetime | None


async def listed(site: Site) -> list[BackupJson]:
    """The newest first."""
    return await asyncio.to_thread(_described, await _own(site))


async def take(site: Site, caller: Caller) -> None:
    if not site.policy.backups:
        message = _(
            "The site was started with --no-backups, so it takes none, and none can be downloaded "
            "here."
        )
        raise Refusal(ErrorCode.NOT_NOW, message)
    site.limits.spend(TAKING, caller.id)
    backups = site.part(Backups)
    if error := await taking.take(site, backups, partial(take_requested, backups), _NICENESS):
        log.error("An owner's backup could not be made in %s: %s", backups.folder, error)
        raise Refusal(
            ErrorCode.NOT_NOW,
            _("The backup couldn’t be made. The disk may be full: the site’s log says why."),
        )
    await site.database.write(record, caller, Action.TAKE_BACKUP)


async def hand_over(site: Site, caller: Caller, backup_id: str) -> Path:
    """It is on record before a byte is sent."""
    for backup in await _own(site):
        if _id_of(backup) == backup_id:
            await site.database.write(record, caller, Action.DOWNLOAD_BACKUP)
            return backup.path
    raise Refusal(
        ErrorCode.NOT_FOUND, _("There is no such backup. A newer one may have taken its place.")
    )


async def last_download(site: Site, _caller: Caller | None) -> LastDownload:
    with suppress(*EXPECTED, TimeoutError):
        async with asyncio.timeout(_LOOKING_SECONDS):
            at = await site.database.read(last_time, Action.DOWNLOAD_BACKUP)
        return {"last_download": None if at is None else datetime.fromtimestamp(at, UTC)}
    return {}


async def _own(site: Site) -> list[Backup]:
    """The folder may hold another site's too."""
    if not site.policy.backups:
        return []
    site_id = await site.database.read(site_keys.site_id)
    return await asyncio.to_thread(site.part(Backups).of_site, site_id)


def _id_of(backup: Backup) -> str:
    return f"{backup.number}-{backup.step}"


def _described(backups: list[Backup]) -> list[BackupJson]:
    readable: list[BackupJson] = []
    for backup in reversed(backups):
        with suppress(OSError, BadBackup), backup.path.open("rb") as file:
            readable.append(
                {
                    "id": _id_of(backup),
                    "kind": backup.kind,
                    "at": read_header(file).at,
                    "bytes": backup.path.stat().st_size,
                    "file_name": backup.path.name,
                }
            )
    return readable
