"""Guests, and what any player has."""

from fastapi import APIRouter, Request, Response

from ginrummy.bots.levels import Level
from ginrummy.engine.rules import PRESETS, RANGES
from ginrummy.service.lobby import seating
from ginrummy.service.people import guests, names
from ginrummy.service.stats import statistics
from ginrummy.web.api import bodies
from ginrummy.web.dependencies import (
    Anyone,
    APlayer,
    OwnAddress,
    TheSite,
    renewing_cookie,
    welcomed,
)
from ginrummy.web.middleware import address_of
from ginrummy.web.responses import Json

router = APIRouter()


@router.get("/site")
async def about_the_site(request: Request, site: TheSite, caller: Anyone) -> Response:
    about = {
        "rules": site.policy.preset,
        "presets": {name: rules.to_json() for name, rules in PRESETS.items()},
        "ranges": RANGES,
        "levels": list(Level),
        "phrases": names.PHRASES,
        "members_only": bool(site.policy.entry_code),
        "player": caller and guests.shown(caller.player),
    }
    return renewing_cookie(request, Json(about))


@router.post("/guests")
async def new_guest(
    request: Request, site: TheSite, body: bodies.NewGuest | None = None
) -> Response:
    body = body or bodies.NewGuest()
    welcome = await guests.welcome_guest(site, body.name, body.code, address_of(request))
    return welcomed(request, welcome)


@router.get("/me")
async def me(request: Request, site: TheSite, caller: APlayer) -> Response:
    return renewing_cookie(request, Json(await site.database.read(statistics.me, caller.player)))


@router.patch("/me")
async def amend_me(site: TheSite, caller: APlayer, body: bodies.Amendment) -> Response:
    player = await guests.amend(site, caller, body.name, body.settings)
    return Json({"player": guests.shown(player)})


@router.get("/me/tables")
async def open_games(site: TheSite, caller: APlayer) -> Response:
    return Json({"tables": await seating.open_games(site, caller)})


@router.post("/handoffs")
async def offer_handoff(site: TheSite, caller: APlayer, address: OwnAddress) -> Response:
    code = await guests.offer_handoff(site, caller)
    return Json({**address.link(f"/continue/{code}"), "seconds": guests.HANDOFF_SECONDS})


@router.post("/handoffs/redeem")
async def redeem_handoff(
    request: Request, site: TheSite, caller: Anyone, body: bodies.Handoff
) -> Response:
    welcome = await guests.redeem_handoff(site, body.code, caller, address_of(request))
    return welcomed(request, welcome)
