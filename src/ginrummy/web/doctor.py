"""Checking a running site from outside, with the requests that a browser would make."""

import re
from collections.abc import AsyncIterator
from typing import TYPE_CHECKING, NamedTuple

import aiohttp
import orjson
from yarl import URL

from ginrummy.engine.errors import GinError, quoted
from ginrummy.web.proxy_checks import NO_SOCKETS, UNDER_A_PATH, Mistake

if TYPE_CHECKING:
    from ginrummy.web.api.doctor import ArrivalJson

_SECONDS = 10
_LARGEST_ANSWER = 4 * 1024 * 1024
_FILE = re.compile(r'(?:src|href)="(/static/[^"]+\.(js|css))"')
_TYPES = {"js": "javascript", "css": "css"}


class Finding(NamedTuple):
    subject: str
    is_right: bool
    text: str  # what was seen, or what to change


class _Answer(NamedTuple):
    url: URL
    status: int
    type: str
    text: str


async def examine(typed: str) -> list[Finding]:
    url, findings = site_url(typed), []
    async with aiohttp.ClientSession(
        timeout=aiohttp.ClientTimeout(total=_SECONDS),
        cookie_jar=aiohttp.CookieJar(unsafe=True),  # which only allows a host that is a number
    ) as session:
        try:
            async for finding in _Visit(session, url).findings():
                findings.append(finding)
        except (aiohttp.ClientError, TimeoutError) as error:
            findings.append(Finding("connection", False, _explained(error)))
    return findings


def site_url(typed: str) -> URL:
    try:
        url = URL(typed.strip())
        if url.scheme in ("http", "https") and url.host:
            return url
    except ValueError:
        pass
    raise GinError(f"{quoted(typed)} won't do: write it like https://gin.example.org.")


def _explained(error: Exception) -> str:
    match error:
        case aiohttp.ClientConnectorCertificateError():
            return (
                f"Browsers will refuse the certificate: {error.certificate_error}. Get one for "
                "this host name, or name a private authority's in SSL_CERT_FILE."
            )
        case aiohttp.ClientSSLError():
            return "That port doesn't speak HTTPS. Try http://, or put a proxy in front."
        case aiohttp.ClientConnectorError():
            return f"{error}. Check the name, the port, the firewall and --host."
        case aiohttp.TooManyRedirects():
            return "The address redirects in a circle. Check the proxy's redirects."
        case TimeoutError():
            return f"No answer came in {_SECONDS} s. Check the firewall, and the server's log."
    return f"The answer was cut short or wasn't HTTP ({error}). Check the scheme and the port."


class _Visit:
    def __init__(self, session: aiohttp.ClientSession, url: URL) -> None:
        self._session, self._url = session, url

    async def findings(self) -> AsyncIterator[Finding]:
        """Ends early at a fault that leaves nothing else to learn."""
        page = await self._get(self._url)
        self._url = page.url  # after any redirect
        yield (loading := await self._loading(page))
        if not loading.is_right:
            return
        origin = str(self._url.origin())
        self._session.headers.update({"Origin": origin, "Sec-Fetch-Site": "same-origin"})
        yield await self._health()
        await self._arrival()  # it sets a cookie
        arrival = await self._arrival()
        if arrival is None:
            advice = "/api/doctor isn't answered. Upgrade the site, or have the proxy pass /api/."
            yield Finding("API", False, advice)
            return
        yield _cookies(arrival)
        yield await self._socket(arrival)
        yield _public_address(arrival, origin)
        yield _judged(arrival, "forwarded addresses", f"You are seen as {arrival['address']}.")
        if arrival["proxied"] and "ginrummy_" in (await self._get(URL("/metrics"))).text:
            yield Finding("metrics", False, "/metrics is open. Block it at the proxy.")

    async def _get(self, url: URL) -> _Answer:
        async with self._session.get(self._url.join(url)) as response:
            body = b""
            while chunk := await response.content.read(_LARGEST_ANSWER - len(body)):
                body += chunk
        return _Answer(
            response.url, response.status, response.content_type, body.decode(errors="replace")
        )

    async def _arrival(self) -> "ArrivalJson | None":
        return _parsed((await self._get(URL("/api/doctor"))).text)

    async def _loading(self, page: _Answer) -> Finding:
        files = {kind: path for path, kind in _FILE.findall(page.text)}
        if page.status in (502, 503, 504) and not files:
            advice = "Start ginrummy, and check the address and port that the proxy passes to."
            return Finding("page", False, f"The proxy answers {page.status}. {advice}")
        if not files or "Gin Rummy" not in page.text:
            advice = "Check the address, and that the proxy passes this host name to ginrummy."
            return Finding("page", False, f"The answer ({page.status}) isn't ginrummy's. {advice}")
        for kind, path in files.items():
            file = await self._get(URL(path))
            if file.status == 200 and _TYPES[kind] in file.type:
                continue
            if page.url.path != "/":
                return Finding("page", False, UNDER_A_PATH)
            advice = "Have the proxy pass every path to ginrummy."
            return Finding("page", False, f"{path} gives {file.status}, {file.type}. {advice}")
        if page.status == 404:
            return Finding("page", False, f"There is no page at that path. {UNDER_A_PATH}")
        return Finding("page", True, f"{page.url.origin()} loads, with its scripts and styles.")

    async def _health(self) -> Finding:
        health = await self._get(URL("/healthz"))
        if health.status == 200 and '"warning"' in health.text:
            return Finding("health", False, "/healthz has a warning. The server's log says why.")
        if health.status == 200:
            return Finding("health", True, "/healthz answers 200.")
        advice = "The server's log says why." if health.status == 503 else "Have the proxy pass it."
        return Finding("health", False, f"/healthz answers {health.status}. {advice}")

    async def _socket(self, by_request: "ArrivalJson") -> Finding:
        try:
            async with self._session.ws_connect(self._url.with_path("/api/doctor/socket")) as ws:
                arrival = _parsed(await ws.receive_str(timeout=_SECONDS))
        except (aiohttp.ClientError, TimeoutError, TypeError):  # the last is for a closed socket
            arrival = None
        if arrival is None:
            return Finding("socket", False, NO_SOCKETS)
        # A proxy often has a block of settings for sockets alone.
        faults = [
            advice
            for mistake, advice in arrival["mistakes"].items()
            if advice != by_request["mistakes"].get(mistake)
        ]
        if by_request["cookie"] and not arrival["cookie"]:
            faults.append("The proxy drops the Cookie header. Have it pass that.")
        if faults:
            return Finding("socket", False, f"For sockets only: {' '.join(faults)}")
        return Finding("socket", True, "A WebSocket opens, and carries a message.")


def _parsed(text: str) -> "ArrivalJson | None":
    try:
        arrival: ArrivalJson = orjson.loads(text)
    except orjson.JSONDecodeError:
        return None
    return arrival if isinstance(arrival, dict) and "mistakes" in arrival else None


def _cookies(arrival: "ArrivalJson") -> Finding:
    if arrival["cookie"]:
        return Finding("cookies", True, "A cookie is set, and comes back.")
    advice = "Have the proxy pass Set-Cookie and Cookie unchanged, and cache nothing under /api/."
    return Finding("cookies", False, f"A cookie doesn't come back, so nobody can play. {advice}")


def _public_address(arrival: "ArrivalJson", origin: str) -> Finding:
    public_url = arrival["public_url"]
    if public_url in (None, origin) or "public address" in arrival["mistakes"]:
        carried = public_url or "the server's own address, since there is no --public-url"
        return _judged(arrival, "public address", f"Invitations carry {carried}.")
    advice = f"Check that address instead, or start with --public-url {origin}."
    return Finding("public address", False, f"Invitations carry {public_url}. {advice}")


def _judged(arrival: "ArrivalJson", subject: Mistake, seen: str) -> Finding:
    advice = arrival["mistakes"].get(subject)
    return Finding(subject, advice is None, advice or seen)
