"""A player who keeps trying, at any of the site's servers, until there is an answer."""

import asyncio
import random
from contextlib import suppress
from dataclasses import dataclass, field
from http import HTTPStatus
from typing import Any

import aiohttp
import orjson

from benchmarks.load.processes import by_table
from benchmarks.soak.seen import Seen
from tests.support.client import quick_move

LOST = (aiohttp.ClientError, OSError)
LONGEST_THINK = 4
SHORT_CLOCK = 10
ROUTED, ASTRAY = 0.7, 0.2  # shares of the players, and of such a player's requests
# The chance at each move. A ranked game is to 100, so few would end by themselves.
RESIGNS, RESIGNS_RANKED, RUNS_OUT_OF_TIME = 1 / 400, 1 / 25, 1 / 150


@dataclass
class Crowd:
    """What the players share."""

    http: aiohttp.ClientSession
    urls: list[str]
    seen: Seen
    hurrying: asyncio.Event = field(default_factory=asyncio.Event)  # nobody stops to think
    closing: asyncio.Event = field(default_factory=asyncio.Event)  # nothing new is begun


class Player:
    def __init__(self, crowd: Crowd, rng: random.Random) -> None:
        self._crowd, self._rng = crowd, rng
        self._headers: dict[str, str] = {}
        self._is_routed = rng.random() < ROUTED
        self.id = ""

    async def arrive(self, account: str | None = None) -> None:
        body = {"name": account, "password": "long enough"} if account else {}
        session = await self.post("/accounts" if account else "/guests", **body)
        self._headers = {"Authorization": f"Bearer {session['token']}"}
        self.id = session["player"]["id"]

    async def get(self, path: str) -> Any:
        return await self._ask("GET", path, None)

    async def post(self, path: str, **body: object) -> Any:
        """None if it is refused as a repeat, when the first answer was lost."""
        return await self._ask("POST", path, body)

    async def _ask(self, method: str, path: str, body: object) -> Any:
        is_repeat = False
        while True:
            with suppress(*LOST):
                async with self._crowd.http.request(
                    method, self._url(path), json=body, headers=self._headers
                ) as response:
                    answer = await response.read()
                if response.ok:
                    return orjson.loads(answer)
                if is_repeat and response.status == HTTPStatus.CONFLICT:
                    return None
                if response.status != HTTPStatus.SERVICE_UNAVAILABLE:
                    raise RuntimeError(f"{method} {path}: {response.status} {answer.decode()}")
            is_repeat = True
            await self._back_off()

    async def play(self, table_id: str) -> None:
        """Until the table is finished or called off."""
        while True:
            with suppress(*LOST):
                url = self._url(f"/tables/{table_id}/socket?games=1")
                async with self._crowd.http.ws_connect(url, headers=self._headers) as socket:
                    if await self._play_on(socket):
                        return
            await self._back_off()

    async def _play_on(self, socket: aiohttp.ClientWebSocketResponse) -> bool:
        """False if the player must dial again."""
        seen, moving = self._crowd.seen, None
        try:
            while (received := await socket.receive()).type is aiohttp.WSMsgType.TEXT:
                message = orjson.loads(received.data)
                if message["type"] == "error":
                    seen.refusals[message["error"]["code"]] += 1
                    if message["error"]["code"] != "stale":
                        break
                if table := message.get("table"):
                    seen.add_table(table)
                    if table["status"] in ("finished", "cancelled"):
                        return True
                if message["type"] == "table":
                    if moving:
                        moving.cancel()
                    moving = asyncio.create_task(self._move(socket, table))
            return False
        finally:
            if moving:
                moving.cancel()

    async def _move(self, socket: aiohttp.ClientWebSocketResponse, table: dict[str, Any]) -> None:
        if table["status"] == "waiting":
            await self._crowd.closing.wait()
            move: str | None = "resign"
        else:
            move = self._choose(table)
        # A move that was seen and then lost must not be made again, which would hide the loss.
        if move is None or table["version"] < self._crowd.seen.latest[table["id"]]:
            return
        with suppress(TimeoutError):
            thinking = self._rng.uniform(0, LONGEST_THINK)
            await asyncio.wait_for(self._crowd.hurrying.wait(), thinking)
        with suppress(*LOST):
            await socket.send_json({"type": "move", "version": table["version"], "move": move})

    def _choose(self, table: dict[str, Any]) -> str | None:
        if not table["view"]["legal"]:
            return None
        setup = table["setup"]
        if self._rng.random() < (RESIGNS_RANKED if setup["ranked"] else RESIGNS):
            return "resign"
        if setup["move_seconds"] == SHORT_CLOCK and self._rng.random() < RUNS_OUT_OF_TIME:
            return None
        move = quick_move(table)
        return f"ready {self._rng.randbytes(8).hex()}" if move == "ready" else move

    def _url(self, path: str) -> str:
        """A routed player's request goes astray at times, as one does when a process has died."""
        urls, is_routed = self._crowd.urls, self._is_routed and self._rng.random() > ASTRAY
        return f"{(is_routed and by_table(path, urls)) or self._rng.choice(urls)}/api{path}"

    async def _back_off(self) -> None:
        await asyncio.sleep(self._rng.uniform(0.2, 1))
