"""Guests, and what any player has."""

from urllib.parse import urlencode

from fastapi import Request

from ginrummy.service.caller import player_json
from ginrummy.service.feed import alerts, games
from ginrummy.service.feed.games import GamesJson
from ginrummy.service.players import guests, sessions, settings
from ginrummy.store import handoffs
from ginrummy.web.api import bodies
from ginrummy.web.api.answers import (
    ChoicesJson,
    HandoffLinkJson,
    MeJson,
    SessionJson,
    SiteJson,
    site_json,
    started,
)
from ginrummy.web.cookies import renew_cookie, token_in_cookie
from ginrummy.web.dependencies import Anyone, APlayer, APlayerOrBot, OwnAddress, TheSite, ThisDevice
from ginrummy.web.feature import with_more_keys
from ginrummy.web.language import language_of
from ginrummy.web.middleware import address_of
from ginrummy.web.responses import Json, api_router

router = api_router()


@router.get("/site")
async def about_the_site(request: Request, site: TheSite, caller: Anyone) -> Json[SiteJson]:
    """What the site offers, and who the caller is, if anyone."""
    answer = await site_json(request, site, caller)
    ended = None if caller else token_in_cookie(request)
    if ended and (why := await site.database.read(alerts.why_signed_out, sessions.hashed(ended))):
        answer["signed_out"] = why
    return renew_cookie(request, Json(answer))


@router.post("/guests")
async def new_guest(
    request: Request, site: TheSite, body: bodies.NewGuest | None = None
) -> Json[SessionJson]:
    """Start as a new guest.

    On a members-only site, a wrong or missing `code` is 403 `entry-code`.
    """
    body = body or bodies.NewGuest()
    address, language = address_of(request), language_of(request)
    return started(request, await guests.create(site, body.name, body.code, address, language))


@router.get("/me")
async def me(request: Request, caller: APlayer) -> Json[MeJson]:
    """The caller, with their settings, statistics and rating."""
    answer = MeJson(player=player_json(caller.player), settings=caller.player.parsed_settings)
    return renew_cookie(request, Json(await with_more_keys(request, "/api/me", caller, answer)))


@router.patch("/me")
async def amend_me(
    site: TheSite, caller: APlayerOrBot, body: bodies.Amendment
) -> Json[ChoicesJson]:
    """Change the caller's name or settings.

    The settings are any object of up to 4 KB. The site's own pages keep their choices there, such
    as `level`, `rules`, `deck`, `felt` and `back`.

    `settings` replaces the object, and `merge_settings` changes only the keys that it names.
    `merge_fields`, such as `{"rules": ["target"]}`, narrows that to some fields of a key's object,
    or some items of its list. Each of those is taken from `merge_settings`, or removed if it is not
    there.
    """
    player = await settings.change(
        site, caller, body.name, body.settings, body.merge_settings, body.merge_fields
    )
    return Json({"player": player_json(player), "settings": player.parsed_settings})


@router.get("/me/tables")
async def open_games(site: TheSite, caller: APlayer) -> Json[GamesJson]:
    """The caller's open games, and whatever else waits for them."""
    return Json(await games.of(site, caller.id))


@router.post("/handoffs")
async def offer_handoff(
    site: TheSite, caller: APlayer, address: OwnAddress, body: bodies.NewHandoff | None = None
) -> Json[HandoffLinkJson]:
    """Make a link with which a guest carries on from another device. An account gets 403.

    The link is `/continue/CODE`, or `/continue/#CODE` with `in_fragment`. It works once, within ten
    minutes.
    """
    code = await guests.offer_handoff(site, caller)
    query = f"?{urlencode({'table': body.table})}" if body and body.table else ""
    path = f"/continue/{query}#{code}" if body and body.in_fragment else f"/continue/{code}{query}"
    return Json({**address.link(path), "seconds": handoffs.SECONDS})


@router.post("/handoffs/redeem")
async def redeem_handoff(
    request: Request, site: TheSite, caller: Anyone, device: ThisDevice, body: bodies.Handoff
) -> Json[SessionJson]:
    """Become the guest who made the link. Whatever the calling guest has comes along.

    A code that is used or too old is 404.
    """
    session = await guests.redeem_handoff(site, body.code, caller, address_of(request))
    await device.changed_to(session)
    return started(request, session)
