"""Blocking a player, and listing those who are blocked."""

from typing import Annotated

from fastapi import Path
from typing_extensions import TypedDict

from ginrummy.features.blocks import blocking
from ginrummy.service.caller import Caller, PlayerJson
from ginrummy.service.site import Site
from ginrummy.web.api import bodies
from ginrummy.web.api.answers import DoneJson
from ginrummy.web.dependencies import APlayerOrBot, TheSite
from ginrummy.web.responses import Json, api_router

router = api_router()
PlayerId = Annotated[str, Path(pattern=bodies.ID)]


class BlockedJson(TypedDict):
    """`blocked` are those whom the caller has blocked."""

    blocked: list[PlayerJson]


async def blocked(site: Site, caller: Caller) -> BlockedJson:
    return {"blocked": await site.database.read(blocking.made_by, caller.id)}


@router.put("/me/blocks/{player_id}")
async def block(site: TheSite, caller: APlayerOrBot, player_id: PlayerId) -> Json[DoneJson]:
    """Block a player. One player may block 1,000 others."""
    await blocking.block(site, caller, player_id)
    return Json({})


@router.delete("/me/blocks/{player_id}")
async def lift_block(site: TheSite, caller: APlayerOrBot, player_id: PlayerId) -> Json[DoneJson]:
    """Lift the caller's block of a player."""
    await blocking.lift(site, caller, player_id)
    return Json({})
