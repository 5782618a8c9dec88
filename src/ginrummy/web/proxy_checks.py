"""The mistakes in a site's set-up that one request can show, each with what to change."""

import re
from ipaddress import IPv4Address, IPv6Address
from typing import Literal, NamedTuple, TypeAlias

from starlette.requests import HTTPConnection

from ginrummy.web.middleware import from_own_page

Mistake: TypeAlias = Literal["socket", "public address", "forwarded addresses", "path"]

NO_SOCKETS = (
    "The proxy doesn't pass WebSockets, so moves are slow to show. In nginx, set "
    "proxy_http_version 1.1 and pass the Upgrade and Connection headers. In Apache, add "
    "upgrade=websocket to ProxyPass."
)
UNDER_A_PATH = (
    "The site can't be served under a path. It needs a host name of its own, such as "
    "gin.example.org."
)
_ONE_ADDRESS = "so all players share one address's rate limits"
_PROXY_HEADERS = {"forwarded", "x-forwarded-for", "x-forwarded-proto", "x-real-ip"}
_ORIGIN = re.compile(r"https?://[\w.:\[\]-]{1,260}", re.ASCII)


class Peer(NamedTuple):
    """The other end of the connection: a proxy, or the player."""

    address: IPv4Address | IPv6Address
    is_trusted: bool
    anyone_is_trusted: bool


def mistakes_in(connection: HTTPConnection) -> dict[Mistake, str]:
    headers, origin = connection.headers, _own_origin(connection)
    found: dict[Mistake, str | None] = {}
    if connection.scope["type"] == "http" and "sec-websocket-key" in headers:
        found["socket"] = NO_SOCKETS
    if headers.get("x-forwarded-prefix", "").strip("/"):
        found["path"] = UNDER_A_PATH
    if is_proxied(connection):
        found["forwarded addresses"] = _in_forwarding(connection)
        found["public address"] = origin and _in_public_url(connection, origin)
    return {mistake: advice for mistake, advice in found.items() if advice}


def is_proxied(connection: HTTPConnection) -> bool:
    if not _PROXY_HEADERS.isdisjoint(connection.headers.keys()):
        return True
    origin = _own_origin(connection)
    # This server speaks no TLS, and only a proxy changes `Host`.
    return origin is not None and (
        origin != f"http://{connection.headers.get('host', '').lower()}"
        or (origin == connection.state.address.public_url and connection.state.peer.is_trusted)
    )


def _own_origin(connection: HTTPConnection) -> str | None:
    """The address at which the browser has opened this site, if it says."""
    headers = connection.headers
    origin = headers.get("origin", "").lower()
    is_own = _ORIGIN.fullmatch(origin) and (
        from_own_page(connection)
        or headers.get("sec-fetch-site") == "same-origin"
        or headers.get("x-forwarded-host") == origin.partition("://")[2]
    )
    return origin if is_own else None


def _in_forwarding(connection: HTTPConnection) -> str | None:
    peer: Peer = connection.state.peer
    trust = f"--trusted-proxy {peer.address}"
    if "x-forwarded-for" not in connection.headers:
        advice = f"The proxy sends no X-Forwarded-For, {_ONE_ADDRESS}. Have it set that header"
        return f"{advice}." if peer.is_trusted else f"{advice}, and start with {trust}."
    if not peer.is_trusted:
        return f"The proxy isn't trusted, {_ONE_ADDRESS}. If it is yours, start with {trust}."
    if peer.anyone_is_trusted:
        return f"Every address is trusted as a proxy, so players can forge theirs. Use {trust}."
    return None


def _in_public_url(connection: HTTPConnection, origin: str) -> str | None:
    public_url = connection.state.address.public_url
    if origin == public_url:
        return None
    if from_own_page(connection):
        harm = f"invitations carry {public_url or 'a local address'}"
    else:
        harm = "every move from there is refused as another site's"
    return f"The site is opened at {origin}, but {harm}. Start with --public-url {origin}."
