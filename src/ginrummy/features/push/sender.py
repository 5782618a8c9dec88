"""Posting to push services."""

import asyncio
import logging
import time
from email.utils import mktime_tz, parsedate_tz
from enum import Enum, auto
from http import HTTPStatus
from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

from ginrummy.features.push import endpoints, messages
from ginrummy.features.push.device_queries import Subscription
from ginrummy.features.push.notices import Notice
from ginrummy.service.site import Site
from ginrummy.store import site_keys

if TYPE_CHECKING:
    from aiohttp import ClientSession

CONNECTIONS_A_SERVICE = 16
CONNECT_SECONDS = 10.0  # with the wait for a free connection
TOTAL_SECONDS = 20.0
_LONGEST_RETRY_AFTER = 24 * 3600
_WRONG_CLOCK_SECONDS = 3600
# Microsoft's service throttles with 406.
_BUSY = (HTTPStatus.NOT_ACCEPTABLE, HTTPStatus.REQUEST_TIMEOUT, HTTPStatus.TOO_MANY_REQUESTS)
_BAD_SIGNATURE = (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN)

log = logging.getLogger(__name__)


class Outcome(Enum):
    SENT = auto()
    GONE = auto()  # the subscription will never work again
    # If it did arrive, a second copy takes its place, by its topic and its tag.
    TRY_AGAIN = auto()
    REFUSED = auto()  # as it would be again


class Reply(NamedTuple):
    outcome: Outcome
    cause: str = ""  # for the log, so it never holds the endpoint, which is a secret
    retry_after: float | None = None  # the seconds that the push service has asked us to wait


class Sender:
    def __init__(self, site: Site) -> None:
        self._site = site
        self._private_key: str | None = None
        # A pool for each service, so that a slow one can't use up another's connections.
        self._sessions: dict[str, ClientSession] = {}
        # How far each service's clock is ahead of ours, which may be wrong.
        self._clock_offsets: dict[str, float] = {}

    async def public_key(self) -> str:
        return messages.public_key_of(await self._key())

    async def send(
        self, path: str, notice: Notice, device: Subscription, is_retry: bool = False
    ) -> Reply:
        """`path` is the page that it leads to."""
        policy = self._site.policy
        service = endpoints.service_of(device.endpoint, policy.push_services)
        if service is None:  # the host has stopped allowing it
            return Reply(Outcome.GONE)
        now = time.time() + self._clock_offsets.get(service, 0)
        signer = messages.Signer(await self._key(), messages.subject_for(policy.public_url), now)
        message = await asyncio.to_thread(messages.encrypted, path, notice, device, signer)
        reply = await self._post(service, device.endpoint, message, now)
        if reply.outcome in (Outcome.TRY_AGAIN, Outcome.REFUSED) and not is_retry:
            log.warning("A push to %s failed: %s", service, reply.cause)
        return reply

    async def close(self) -> None:
        while self._sessions:
            await self._sessions.popitem()[1].close()

    async def _key(self) -> str:
        if self._private_key is None:
            self._private_key = await self._site.database.write(site_keys.get_or_create, "push")
        return self._private_key

    async def _post(
        self, service: str, endpoint: str, message: messages.Encrypted, signed_at: float
    ) -> Reply:
        # It takes 0.2 s to load, which neither the start nor the event loop should wait for.
        await asyncio.to_thread(import_module, "aiohttp")
        import aiohttp
        from yarl import URL

        if service not in self._sessions:
            self._sessions[service] = aiohttp.ClientSession(
                connector=aiohttp.TCPConnector(limit=CONNECTIONS_A_SERVICE),
                timeout=aiohttp.ClientTimeout(total=TOTAL_SECONDS, connect=CONNECT_SECONDS),
                cookie_jar=aiohttp.DummyCookieJar(),
            )
        try:
            async with self._sessions[service].post(
                URL(endpoint, encoded=True),
                data=message.body,
                headers=message.headers,
                allow_redirects=False,
            ) as response:
                status, headers = response.status, response.headers
        except (aiohttp.ClientError, TimeoutError) as error:
            return Reply(Outcome.TRY_AGAIN, type(error).__name__)
        their_time = _time_in(headers.get("Date", "")) or signed_at
        self._clock_offsets[service] = their_time - time.time()
        retry_after = _seconds_in(headers.get("Retry-After", ""), their_time)
        if status in _BAD_SIGNATURE and abs(their_time - signed_at) > _WRONG_CLOCK_SECONDS:
            return Reply(Outcome.TRY_AGAIN, "this computer's clock is wrong", retry_after or 0)
        return Reply(_outcome_of(status, retry_after), f"status {status}", retry_after)


def _outcome_of(status: int, retry_after: float | None) -> Outcome:
    if 200 <= status < 300:
        return Outcome.SENT
    if status in (HTTPStatus.NOT_FOUND, HTTPStatus.GONE):
        return Outcome.GONE
    may_pass = status in _BUSY or status >= 500 or retry_after is not None
    return Outcome.TRY_AGAIN if may_pass else Outcome.REFUSED


def _seconds_in(retry_after: str, now: float) -> float | None:
    """The header is a number of seconds, or a date."""
    if retry_after.isdecimal():
        seconds = float(retry_after)
    elif then := _time_in(retry_after):
        seconds = then - now
    else:
        return None
    return min(max(seconds, 0), _LONGEST_RETRY_AFTER)


def _time_in(date: str) -> float | None:
    try:
        parts = parsedate_tz(date)
        return mktime_tz(parts) if parts else None
    except (ValueError, OverflowError):
        return None
