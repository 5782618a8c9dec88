"""What routes ask for: the site, who is calling, and the caller's seat."""

from typing import Annotated, Any

from fastapi import Depends, Request, Response
from starlette.requests import HTTPConnection

from ginrummy.engine.seats import Seat
from ginrummy.service.errors import Code, Refusal
from ginrummy.service.live.room import Room
from ginrummy.service.people import guests
from ginrummy.service.people.guests import Caller, Welcome
from ginrummy.service.play import moves
from ginrummy.service.site import Site
from ginrummy.web.address import Address
from ginrummy.web.middleware import address_of, bearer_of
from ginrummy.web.responses import Json

COOKIE = "ginrummy"
COOKIE_SECONDS = 365 * 24 * 3600


async def site_of(connection: HTTPConnection) -> Site:
    site: Site = connection.state.site
    return site


async def _own_address(request: Request) -> Address:
    address: Address = request.state.address
    return address


async def anyone(connection: HTTPConnection) -> Caller | None:
    bearer = bearer_of(connection)
    token = connection.cookies.get(COOKIE) if bearer is None else bearer
    if not token:
        return None
    return await guests.identify(await site_of(connection), token, address_of(connection))


async def player(connection: HTTPConnection) -> Caller:
    caller = await anyone(connection)
    if caller is None:
        raise Refusal(Code.UNKNOWN_PLAYER, "Who are you? Start as a guest, or sign in.")
    return caller


TheSite = Annotated[Site, Depends(site_of)]
OwnAddress = Annotated[Address, Depends(_own_address)]
Anyone = Annotated[Caller | None, Depends(anyone)]
APlayer = Annotated[Caller, Depends(player)]


async def members_only(site: TheSite, caller: Anyone) -> None:
    if site.policy.entry_code and caller is None:
        raise Refusal(Code.UNKNOWN_PLAYER, "This site is for members. Join a game first.")


async def _place(site: TheSite, caller: APlayer, table_id: str) -> tuple[Room, Seat]:
    return await moves.seated(site, caller, table_id)


Place = Annotated[tuple[Room, Seat], Depends(_place)]


def set_cookie(request: Request, response: Response, token: str | None) -> Response:
    """None takes the cookie away."""
    secure = request.url.scheme == "https" or request.state.address.is_https
    seconds = COOKIE_SECONDS if token else 0
    response.set_cookie(COOKIE, token or "", seconds, secure=secure, httponly=True, samesite="lax")
    return response


def renewing_cookie(request: Request, response: Response) -> Response:
    """Only for what starts a visit: a late answer to anything else could undo a sign-in."""
    token = request.cookies.get(COOKIE, "")
    is_ours = token.isascii() and token.replace("-", "").replace("_", "").isalnum()
    return set_cookie(request, response, token) if is_ours else response


def welcomed(request: Request, welcome: Welcome, **more: Any) -> Response:
    answer = Json({"player": guests.shown(welcome.player), "token": welcome.token, **more})
    return set_cookie(request, answer, welcome.token)
