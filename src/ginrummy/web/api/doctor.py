"""What `ginrummy doctor` asks: how its request arrived. It needs no player, and stores nothing."""

from contextlib import suppress

from fastapi import Request, Response, WebSocket
from typing_extensions import TypedDict

from ginrummy.refusals import Refusal
from ginrummy.service import limits
from ginrummy.web.api.json_socket import CLOSED
from ginrummy.web.cookies import has_trial_cookie, set_trial_cookie
from ginrummy.web.dependencies import TheSite
from ginrummy.web.middleware import address_of
from ginrummy.web.proxy_checks import Mistake, is_proxied, mistakes_in
from ginrummy.web.responses import Json, api_router

router = api_router("/doctor")


class ArrivalJson(TypedDict):
    address: str
    proxied: bool
    cookie: bool
    public_url: str | None
    mistakes: dict[Mistake, str]


def _arrival(connection: Request | WebSocket) -> ArrivalJson:
    return {
        "address": address_of(connection),
        "proxied": is_proxied(connection),
        "cookie": has_trial_cookie(connection),
        "public_url": connection.state.address.public_url,
        "mistakes": mistakes_in(connection),
    }


@router.get("", include_in_schema=False)
async def by_request(request: Request) -> Response:
    return set_trial_cookie(request, Json(_arrival(request)))


@router.websocket("/socket")
async def by_socket(websocket: WebSocket, site: TheSite) -> None:
    with suppress(*CLOSED):
        with suppress(Refusal):
            site.limits.spend(limits.REQUESTS_BY_ADDRESS, address_of(websocket))
            await websocket.accept()
            await websocket.send_json(_arrival(websocket))
        await websocket.close()
