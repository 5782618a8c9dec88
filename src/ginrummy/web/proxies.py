"""Believing the proxies that the host has named, and logging each mistake in their set-up once."""

import logging
from functools import lru_cache
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from ginrummy.web.proxy_checks import Mistake, Peer, mistakes_in

log = logging.getLogger(__name__)

_parsed = lru_cache(maxsize=256)(ip_address)  # behind a proxy it is always the same


class Proxies:
    def __init__(self, app: ASGIApp, trusted: list[IPv4Network | IPv6Network]) -> None:
        # A socket on `::` shows an IPv4 address as ::ffff:a.b.c.d, and so may a proxy.
        self._trusted = trusted + [
            IPv6Network(f"::ffff:{network.network_address}/{96 + network.prefixlen}")
            for network in trusted
            if isinstance(network, IPv4Network)
        ]
        self._trusts_anyone = any(network.prefixlen == 0 for network in trusted)
        self._app = app
        self._believing: ASGIApp = ProxyHeadersMiddleware(app, list(map(str, self._trusted)))  # type: ignore[arg-type, assignment]
        self._logged: set[Mistake] = set()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # There is no client for the lifespan, nor for one who has left already.
        if not scope.get("client") or scope["path"].startswith("/static/"):
            return await self._app(scope, receive, send)
        address = _parsed(scope["client"][0])
        is_trusted = any(address in network for network in self._trusted)
        peer = scope["state"]["peer"] = Peer(_unmapped(address), is_trusted, self._trusts_anyone)
        # A stranger on the internet must not get to put advice in the log.
        if is_trusted or not peer.address.is_global:
            self._log_once(mistakes_in(HTTPConnection(scope)))
        return await (self._believing if is_trusted else self._app)(scope, receive, send)

    def _log_once(self, mistakes: dict[Mistake, str]) -> None:
        for mistake in mistakes.keys() - self._logged:
            log.warning(mistakes[mistake])
        self._logged.update(mistakes)


def _unmapped(address: IPv4Address | IPv6Address) -> IPv4Address | IPv6Address:
    return (address.ipv4_mapped or address) if isinstance(address, IPv6Address) else address
