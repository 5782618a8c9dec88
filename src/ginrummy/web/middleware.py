"""What every request passes on its way in and out: limits, the origin check, safe headers."""

import re
from collections.abc import Mapping
from functools import lru_cache
from ipaddress import IPv6Address, IPv6Network
from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ginrummy.i18n import _
from ginrummy.refusals import ErrorCode, Refusal
from ginrummy.service import limits
from ginrummy.web.responses import refused

LARGEST_BODY = 16 * 1024
LARGEST_FRAME = 8 * 1024

_POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)
_NO_SNIFFING = [(b"x-content-type-options", b"nosniff")]
# A policy has no way to write any other, such as an IPv6 address.
_NAMEABLE_HOST = re.compile(r"[a-z0-9-]+(\.[a-z0-9-]+)*(:[0-9]+)?", re.IGNORECASE | re.ASCII)


@lru_cache(maxsize=16)
def _safe_headers(host: str, public_url: str | None) -> list[tuple[bytes, bytes]]:
    """Sockets are named outright, since in Safari 15 'self' doesn't cover them."""
    hosts = filter(_NAMEABLE_HOST.fullmatch, sorted({host, urlsplit(public_url or "").netloc}))
    sockets = "".join(f" ws://{each} wss://{each}" for each in hosts)
    return [
        *_NO_SNIFFING,
        (b"content-security-policy", f"{_POLICY}; connect-src 'self'{sockets}".encode()),
        (b"referrer-policy", b"same-origin"),
    ]


def address_of(connection: HTTPConnection) -> str:
    """Whom limits are charged to. One IPv6 household has a whole /64."""
    host = connection.client.host if connection.client else ""
    try:
        address = IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))


def bearer_of(connection: HTTPConnection) -> str | None:
    scheme, _space, token = connection.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


def from_own_page(connection: HTTPConnection) -> bool:
    origin = connection.headers.get("origin", "").lower()
    try:
        same_host = urlsplit(origin).netloc == connection.headers.get("host", "-").lower()
    except ValueError:
        return False
    return same_host or origin == connection.state.address.public_url


def check_origin(request: Request) -> None:
    """A browser always says where a request that changes things comes from; a program need not."""
    if bearer_of(request):
        return
    if "origin" in request.headers:
        safe = from_own_page(request)
    else:
        safe = request.headers.get("sec-fetch-site", "none") in ("none", "same-origin")
    if not safe:
        raise Refusal(ErrorCode.OTHER_SITE, _("That request came from another site's page."))


def _check_size(size: int, largest: int) -> None:
    if size > largest:
        raise Refusal(ErrorCode.TOO_LARGE, _("A request may hold {size} KB.", size=largest // 1024))


async def _whole_body(request: Request, largest: int) -> bytes:
    _check_size(int(request.headers.get("content-length", 0)), largest)
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        _check_size(len(body), largest)
    return bytes(body)


class RequestGuard:
    def __init__(self, app: ASGIApp, largest_bodies: Mapping[str, int]) -> None:
        self._app, self._largest_bodies = app, largest_bodies

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        request, is_static = Request(scope, receive), scope["path"].startswith("/static/")
        # A script or a style sheet is under its page's policies, and a first visit fetches many.
        is_part = is_static and scope["path"].endswith((".js", ".css"))
        host, public_url = request.headers.get("host", ""), request.state.address.public_url
        headers = _NO_SNIFFING if is_part else _safe_headers(host, public_url)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *headers]
                MutableHeaders(scope=message).setdefault("cache-control", "no-store")
            await send(message)

        try:
            if not is_static:
                request.state.site.limits.spend(limits.REQUESTS_BY_ADDRESS, address_of(request))
            if request.method not in ("GET", "HEAD"):
                check_origin(request)
            largest = self._largest_bodies.get(scope["path"], LARGEST_BODY)
            unread = [{"type": "http.request", "body": await _whole_body(request, largest)}]
        except Refusal as refusal:
            return await refused(refusal)(scope, receive, send_with_headers)
        except ClientDisconnect:
            cut_short = Refusal(ErrorCode.MALFORMED, _("The request never finished arriving."))
            return await refused(cut_short)(scope, receive, send_with_headers)

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        return await self._app(scope, receive_again, send_with_headers)
