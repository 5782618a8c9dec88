"""An owner's routes for members, and the two by which anyone who has a link uses it."""

from typing import Annotated

from fastapi import Path, Query, Request
from pydantic import Field, StrictBool
from typing_extensions import TypedDict

from ginrummy.features.owner.access import AnOwner, owner_router
from ginrummy.features.owner.members import links, listing, managing
from ginrummy.features.owner.members.listing import MembersJson
from ginrummy.service.caller import PlayerJson, player_json
from ginrummy.service.players.sessions import BelongingsJson
from ginrummy.web.api import bodies
from ginrummy.web.api.answers import DoneJson, HandoffLinkJson, SessionJson, WhoJson, session_json
from ginrummy.web.api.bodies import Body
from ginrummy.web.cookies import set_cookie
from ginrummy.web.dependencies import Anyone, OwnAddress, TheSite, ThisDevice
from ginrummy.web.middleware import address_of
from ginrummy.web.responses import Json, api_router

LINK_PAGE = "/welcome-back"

router = owner_router()
public_router = api_router("/place-links")
PlayerId = Annotated[str, Path(pattern=bodies.ID)]


class MembersName(Body):
    name: str


class NewPlaceLink(Body):
    password: str = Field(description="The owner's own")


class PlaceLink(Body):
    code: str


class PlaceLinkUse(PlaceLink):
    new_password: str | None = Field(None, description="An account needs one")
    bring_games: StrictBool = False


class PlacePreviewJson(TypedDict):
    """`belongings` are the caller's, if the caller is another guest."""

    player: PlayerJson
    made_by: str
    belongings: BelongingsJson | None


class PlaceSessionJson(SessionJson):
    """An account's new recovery code is shown only here. A guest has none."""

    recovery_code: str | None


@router.get("/players")
async def find_members(
    site: TheSite, q: str = "", after: Annotated[str | None, Query(pattern=listing.CURSOR)] = None
) -> Json[MembersJson]:
    """Find the players who have `q` in their name, 30 at a time."""
    return Json(await site.database.read(listing.search, q, after))


@router.patch("/players/{player_id}")
async def rename_member(
    site: TheSite, owner: AnOwner, player_id: PlayerId, body: MembersName
) -> Json[WhoJson]:
    """Change a player's name."""
    return Json({"player": player_json(await managing.rename(site, owner, player_id, body.name))})


@router.put("/bans/{player_id}")
async def ban(site: TheSite, owner: AnOwner, player_id: PlayerId) -> Json[DoneJson]:
    """Ban a player at once, which closes their sockets with 1008. An owner can't be banned."""
    await managing.ban(site, owner, player_id)
    return Json({})


@router.delete("/bans/{player_id}")
async def lift_ban(site: TheSite, owner: AnOwner, player_id: PlayerId) -> Json[DoneJson]:
    """Lift a player's ban."""
    await managing.lift_ban(site, owner, player_id)
    return Json({})


@router.post("/players/{player_id}/link")
async def make_place_link(
    site: TheSite, owner: AnOwner, address: OwnAddress, player_id: PlayerId, body: NewPlaceLink
) -> Json[HandoffLinkJson]:
    """Make a link, `/welcome-back#CODE`, that gives a player their place back."""
    code = await links.make(site, owner, player_id, body.password)
    return Json({**address.link(f"{LINK_PAGE}#{code}"), "seconds": links.SECONDS})


# It changes nothing, but the code must stay out of access logs.
@public_router.post("/preview")
async def preview_place_link(
    request: Request, site: TheSite, caller: Anyone, body: PlaceLink
) -> Json[PlacePreviewJson]:
    """Whose place a link leads to. It doesn't use the link up."""
    (player, maker), belongings = await links.preview(site, body.code, caller, address_of(request))
    return Json({"player": player_json(player), "made_by": maker.name, "belongings": belongings})


@public_router.post("/redeem")
async def redeem_place_link(
    request: Request, site: TheSite, caller: Anyone, device: ThisDevice, body: PlaceLinkUse
) -> Json[PlaceSessionJson]:
    """Take the place that a link leads to. The player's other sessions end."""
    bringing = caller if body.bring_games else None
    session, recovery_code = await links.redeem(
        site, body.code, body.new_password, bringing, address_of(request)
    )
    await device.changed_to(session)
    answer: PlaceSessionJson = {**session_json(session), "recovery_code": recovery_code}
    return set_cookie(request, Json(answer), session.token)
