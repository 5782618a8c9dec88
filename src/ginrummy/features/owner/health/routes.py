"""The site's health and its backups."""

from fastapi.responses import FileResponse
from typing_extensions import TypedDict

from ginrummy.features.owner.access import AnOwner, confirm_password, owner_router
from ginrummy.features.owner.health import backups
from ginrummy.features.owner.health.findings import HealthJson, health_of
from ginrummy.store.backups.folder import Backups
from ginrummy.store.backups.recovery import restore_command
from ginrummy.web.api.bodies import Body
from ginrummy.web.dependencies import TheSite
from ginrummy.web.responses import Json

_FILE = {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}

router = owner_router()


class BackupDownload(Body):
    password: str


class BackupsJson(TypedDict):
    """The newest first. `enabled` is false under --no-backups."""

    enabled: bool
    restore_command: str
    backups: list[backups.BackupJson]


@router.get("/health")
async def site_health(site: TheSite) -> Json[HealthJson]:
    """What `/healthz` knows, in sentences."""
    return Json(health_of(site))


@router.get("/backups")
async def list_backups(site: TheSite) -> Json[BackupsJson]:
    """The site's backups."""
    return Json(
        {
            "enabled": bool(site.policy.backups),
            "restore_command": restore_command(site.part(Backups)),
            "backups": await backups.listed(site),
        }
    )


@router.post("/backups")
async def take_backup(site: TheSite, caller: AnOwner) -> Json[BackupsJson]:
    """Take a backup, and answer with the list. Under `--no-backups` it is 409 `not-now`."""
    await backups.take(site, caller)
    return await list_backups(site)


@router.post(
    "/backups/{backup_id}/download",
    response_class=FileResponse,
    responses={200: {"content": _FILE}},
)
async def download_backup(
    site: TheSite, caller: AnOwner, backup_id: str, body: BackupDownload
) -> FileResponse:
    """A backup's file, which `ginrummy restore` takes. It needs the owner's password."""
    await confirm_password(site, caller, body.password)
    path = await backups.hand_over(site, caller, backup_id)
    # It is compressed already, and the middleware would do that again.
    headers = {"cache-control": "no-store", "content-encoding": "identity"}
    return FileResponse(path, 200, headers, "application/octet-stream", filename=path.name)
