"""Requests to a site, which wait out its restarts and its limits."""

import asyncio
from collections.abc import Callable, Iterator
from http import HTTPStatus
from itertools import chain, repeat
from typing import Any, Self

import aiohttp
import orjson
from yarl import URL

from ginrummy.engine.errors import GinError
from ginrummy.refusals import ErrorCode

_ANSWER_SECONDS = 15
_PING_SECONDS = 20
_LONGEST_PAUSE = 5
UNREACHABLE = aiohttp.ClientError, TimeoutError


class Refused(GinError):
    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


class _NoAnswer(GinError):
    """Nothing answered, or something that is not the site did."""


def pauses() -> Iterator[float]:
    """The seconds to wait before each further try."""
    return chain([0.25, 0.5, 1, 2], repeat(_LONGEST_PAUSE))


class Client:
    def __init__(self, url: URL, say: Callable[[str], None]) -> None:
        self.url, self.say = url, say
        self.token: str | None = None

    async def open(self) -> Self:
        timeout = aiohttp.ClientTimeout(total=_ANSWER_SECONDS)
        self._session = aiohttp.ClientSession(timeout=timeout, cookie_jar=aiohttp.DummyCookieJar())
        return self

    async def close(self) -> None:
        await self._session.close()

    async def check_address(self) -> None:
        """Tried once, so that a wrong address is told at once and is sent no password."""
        try:
            if "presets" not in await self._ask_once("GET", "/site", None):
                raise _NoAnswer("Something else answers there.")
        except (_NoAnswer, Refused) as error:
            raise GinError(f"No Gin Rummy site answers at {self.url}. {error}") from None

    async def get(self, path: str) -> Any:
        return await self._ask("GET", path, None)

    async def post(self, path: str, **body: object) -> Any:
        return await self._ask("POST", path, body)

    async def socket(self, path: str) -> aiohttp.ClientWebSocketResponse:
        url = self.url.join(URL(f"/api{path}"))
        return await self._session.ws_connect(url, headers=self._headers, heartbeat=_PING_SECONDS)

    @property
    def _headers(self) -> dict[str, str]:
        return {"Authorization": f"Bearer {self.token}"} if self.token else {}

    async def _ask(self, method: str, path: str, body: object) -> Any:
        """Until the site answers. A move that it has stored already is then refused as stale."""
        for pause in pauses():
            try:
                return await self._ask_once(method, path, body)
            except Refused as refusal:
                if refusal.code not in (ErrorCode.TOO_FAST, ErrorCode.TRY_AGAIN):
                    raise
            except _NoAnswer:
                pass
            await asyncio.sleep(pause)
        raise AssertionError("The pauses never end.")

    async def _ask_once(self, method: str, path: str, body: object) -> Any:
        url = self.url.with_path(f"/api{path}")
        try:
            async with self._session.request(
                method, url, json=body, headers=self._headers, allow_redirects=False
            ) as response:
                content = await response.read()
        except TimeoutError:
            raise _NoAnswer(f"Nothing came in {_ANSWER_SECONDS} s.") from None
        except aiohttp.ClientError as error:
            raise _NoAnswer(f"{error}. Check the scheme, the name and the port.") from None
        match response.status, _parsed(content):
            case HTTPStatus.OK, dict(answer):
                return answer
            case _, {"error": {"code": str(code), "message": str(message)}}:
                if (wait := response.headers.get("Retry-After", "")).isdecimal():
                    self.say(f"Waiting, as the site says: {message}")
                    await asyncio.sleep(int(wait))
                raise Refused(code, message)
        if elsewhere := response.headers.get("Location"):
            raise _NoAnswer(f"It redirects to {elsewhere.removesuffix(url.path)}.")
        raise _NoAnswer(f"Something else answers there, with HTTP {response.status}.")


def _parsed(content: bytes) -> object:
    try:
        return orjson.loads(content)
    except orjson.JSONDecodeError:
        return None
