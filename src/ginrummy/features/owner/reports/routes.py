"""Reporting a player, and an owner's routes for reports."""

from typing import Annotated

from fastapi import Path
from pydantic import Field
from typing_extensions import TypedDict

from ginrummy.features.owner.access import AnOwner, owner_ids, owner_router
from ginrummy.features.owner.reports import queries, reporting
from ginrummy.features.owner.reports.queries import ReportsJson
from ginrummy.web.api import bodies
from ginrummy.web.api.answers import DoneJson
from ginrummy.web.dependencies import APlayer, TheSite
from ginrummy.web.responses import Json, api_router

router = owner_router()
public_router = api_router()
Id = Annotated[str, Path(pattern=bodies.ID)]


class NewReport(bodies.Body):
    player: str = Field(pattern=bodies.ID)
    text: str
    table: str | None = Field(None, pattern=bodies.ID, description="Its chat is copied")


class ReportReadersJson(TypedDict):
    """Whether anyone would read a report yet, and whether its subject would, as an owner."""

    anyone: bool
    subject: bool


@public_router.post("/reports")
async def report_player(site: TheSite, caller: APlayer, body: NewReport) -> Json[DoneJson]:
    """Report a player to the site's owners, in up to 500 characters.

    Both must have sat at `table`, if it is given, and the report keeps a copy of its chat.
    """
    await reporting.report(site, caller, body.player, body.text, body.table)
    return Json({})


@public_router.get("/reports/readers/{player_id}")
async def report_readers(site: TheSite, _caller: APlayer, player_id: Id) -> Json[ReportReadersJson]:
    """Who would read a report about this player."""
    owners = await site.database.read(owner_ids)
    return Json({"anyone": bool(owners), "subject": player_id in owners})


@router.get("/reports")
async def open_reports(site: TheSite) -> Json[ReportsJson]:
    """The oldest 200 reports that are open."""
    return Json(await site.database.read(queries.listed))


@router.delete("/reports/{report_id}")
async def dismiss_report(site: TheSite, owner: AnOwner, report_id: Id) -> Json[DoneJson]:
    """Dismiss a report, which deletes it."""
    await site.database.write(reporting.dismiss, owner, report_id)
    return Json({})
