"""The list of public tables, joining by name, and being paired."""

from fastapi import Depends, Request

from ginrummy.features.lobby import listing, pairing
from ginrummy.features.lobby.listing import LobbyJson
from ginrummy.service.tables import joining
from ginrummy.service.tables.joining import PreviewJson
from ginrummy.table.answers import TableJson
from ginrummy.web.api import bodies
from ginrummy.web.api.answers import seated_at
from ginrummy.web.dependencies import Anyone, APlayer, TheSite, members_only
from ginrummy.web.feature import with_more_keys
from ginrummy.web.responses import Json, api_router

router = api_router()


class TableName(bodies.Body):
    name: str


@router.get("/lobby", dependencies=[Depends(members_only)])
async def public_tables(request: Request, site: TheSite, caller: Anyone) -> Json[LobbyJson]:
    """The public tables with a free seat, and the games to watch. A block hides a table from
    both.
    """
    waiting = await listing.public_tables(site, caller)
    return Json(await with_more_keys(request, "/api/lobby", caller, waiting))


@router.post("/join")
async def join_by_name(site: TheSite, caller: APlayer, body: TableName) -> Json[TableJson]:
    """Sit down at the private table of that name, whatever its case, spacing and accents."""
    return seated_at(caller, await pairing.join_named(site, caller, body.name))


@router.post("/find")
async def find_by_name(site: TheSite, caller: APlayer, body: TableName) -> Json[PreviewJson]:
    """The preview of the private table of that name, without sitting down."""
    room = await pairing.find_named(site, caller, body.name)
    return Json(await joining.preview(site, room, caller))


@router.post("/anyone")
async def play_anyone(site: TheSite, caller: APlayer) -> Json[TableJson]:
    """Sit down at the public table that has waited longest, or else open a new one."""
    return seated_at(caller, await pairing.anyone(site, caller))


@router.post("/ranked")
async def play_ranked(site: TheSite, caller: APlayer) -> Json[TableJson]:
    """Play a ranked game, which needs an account.

    The answer is the caller's open ranked table, if they have one. Otherwise they sit down opposite
    whoever waits, or get a new table and wait there.
    """
    return seated_at(caller, await pairing.ranked(site, caller))
