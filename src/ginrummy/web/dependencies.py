"""What routes ask for: the site, who is calling, and the caller's seat.

A dependency's docstring joins the OpenAPI description of each route that asks for it.
"""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Annotated, NamedTuple

from fastapi import Depends, Request
from starlette.requests import HTTPConnection

from ginrummy.i18n import _
from ginrummy.refusals import ErrorCode, Refusal
from ginrummy.service.caller import Caller, check_is_person
from ginrummy.service.errors import EXPECTED
from ginrummy.service.live.room import Seated
from ginrummy.service.play import seats
from ginrummy.service.players import sessions
from ginrummy.service.players.sessions import Session
from ginrummy.service.startup import RunningSite
from ginrummy.web.address import Address
from ginrummy.web.cookies import token_in_cookie
from ginrummy.web.middleware import address_of, bearer_of


async def site_of(connection: HTTPConnection) -> RunningSite:
    site: RunningSite = connection.state.site
    return site


async def _own_address(request: Request) -> Address:
    address: Address = request.state.address
    return address


async def anyone(connection: HTTPConnection) -> Caller | None:
    bearer = bearer_of(connection)
    token = token_in_cookie(connection) if bearer is None else bearer
    if not token:
        return None
    return await sessions.identify(await site_of(connection), token, address_of(connection))


async def player(connection: HTTPConnection) -> Caller:
    """The caller must be a player, or gets 401 `unknown-player`."""
    caller = await anyone(connection)
    if caller is None:
        raise Refusal(ErrorCode.UNKNOWN_PLAYER, _("Who are you? Start as a guest, or sign in."))
    return caller


async def _unless_bot_is_acting(
    request: Request, caller: Annotated[Caller, Depends(player)]
) -> Caller:
    """A bot's account gets 403 `not-allowed`, unless the method is GET."""
    if request.method != "GET":
        check_is_person(caller.player)
    return caller


TheSite = Annotated[RunningSite, Depends(site_of)]
OwnAddress = Annotated[Address, Depends(_own_address)]
Anyone = Annotated[Caller | None, Depends(anyone)]
# A bot may read as any player does. It may change things only by a route that asks for the second.
APlayer = Annotated[Caller, Depends(_unless_bot_is_acting)]
APlayerOrBot = Annotated[Caller, Depends(player)]


async def members_only(site: TheSite, caller: Anyone) -> None:
    """It needs no player, unless the site has an entry code."""
    if site.settings.entry_code and caller is None:
        raise Refusal(ErrorCode.UNKNOWN_PLAYER, _("This site is for members. Join a game first."))


async def _own_seat(site: TheSite, caller: APlayerOrBot, table_id: str) -> Seated:
    """Anyone who has no seat at the table gets 403 `not-seated`."""
    return await seats.seated(site, caller, table_id)


OwnSeat = Annotated[Seated, Depends(_own_seat)]


class Device(NamedTuple):
    """The caller's device, for a route that gives it another session."""

    followers: list[Callable[[str, str], Awaitable[None]]]

    async def changed_to(self, session: Session) -> None:
        """Never refuses: the session has started, and its answer may hold a recovery code."""
        for follower in self.followers:
            with suppress(*EXPECTED):
                await follower(session.player.id, sessions.hashed(session.token))


async def _device(site: TheSite, caller: Anyone) -> Device:
    return Device([await follow(caller) for follow in site.device_followers] if caller else [])


ThisDevice = Annotated[Device, Depends(_device)]
