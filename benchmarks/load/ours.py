"""ginrummy as anyone would start it, with durable commits, and whole legal games."""

import asyncio
import random
import re
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any, Self

import aiohttp
import orjson
from websockets.asyncio.client import ClientConnection
from websockets.exceptions import ConnectionClosed

from benchmarks.load.crowd import Table, Target, open_socket
from tests.support.client import made_whole, quick_move
from tests.support.server import Server

PING_SECONDS = 10  # as a page does while moves keep coming
_LOGGING_PAUSES = """
import gc, time

def note(phase, _details, began=[0.0]):
    if phase == "start":
        began[0] = time.thread_time()
    elif (seconds := time.thread_time() - began[0]) > 0.005:
        print(f"Collected for {seconds} s", flush=True)

gc.callbacks.append(note)
"""


class Program:
    """A plain socket, with a bearer token and no feed."""

    QUERY = ""
    socket: ClientConnection

    def __init__(self, http: aiohttp.ClientSession, server: Server) -> None:
        self._http, self._server = http, server
        self._headers: dict[str, str] = {}
        self.table: dict[str, Any] = {}
        self.bytes_received = 0
        self._hands_checked = 0

    async def post(self, path: str, **body: object) -> Any:
        return await self._ask("POST", path, body)

    async def _ask(self, method: str, path: str, body: object = None) -> Any:
        asking = self._http.request(method, f"/api{path}", json=body, headers=self._headers)
        async with asking as response:
            response.raise_for_status()
            return self._parsed(await response.read())

    def _parsed(self, text: bytes) -> Any:
        self.bytes_received += len(text)
        return orjson.loads(text)

    async def arrive(self) -> Self:
        self._headers = self._credentials((await self.post("/guests"))["token"])
        return self

    def _credentials(self, token: str) -> dict[str, str]:
        return {"Authorization": f"Bearer {token}"}

    async def sit(self, table_id: str) -> None:
        path = f"/api/tables/{table_id}/socket{self.QUERY}"
        self.socket = await open_socket(self._server.port, path, self._headers)
        self._hands_checked = 0
        await self.receive()

    async def receive(self) -> None:
        """Until the table's version changes."""
        while True:
            message = self._parsed(await self.socket.recv(False))
            if message["type"] == "error":
                raise RuntimeError(message["error"])
            if "table" in message:
                self.table = made_whole(message, self.table)["table"]
                if message["type"] != "aside":
                    return

    async def move(self) -> None:
        await self.socket.send(orjson.dumps(self._message(quick_move(self.table))), text=True)

    def _message(self, move: str) -> dict[str, object]:
        return {"type": "move", "version": self.table["version"], "move": move}

    async def see_ending(self) -> None: ...

    async def check_deal(self) -> None:
        await self._ask("GET", f"/tables/{self.table['id']}/record?after={self._hands_checked}")
        self._hands_checked = len(self.table["sheet"])

    @property
    def is_waiting(self) -> bool:
        return not self.table["view"]["legal"] and self.table["status"] == "playing"


class Browser(Program):
    """As the table page does it: a cookie, the feed, only the table's changes, numbered moves,
    and an acknowledged cut.
    """

    QUERY = "?games=1&seen=0&changes=1&lang=en"

    def _credentials(self, token: str) -> dict[str, str]:
        return {"Cookie": f"ginrummy={token}", "Origin": self._server.url}

    def _message(self, move: str) -> dict[str, object]:
        ack = {"ack": True} if move == "ready" else {}
        return {**super()._message(move), "id": self.table["version"], **ack}

    async def see_ending(self) -> None:
        await self._ask("GET", f"/tables/{self.table['id']}")


class Game:
    """A table that plays one game after another."""

    def __init__(self, *players: Program) -> None:
        self.players = players

    @property
    def is_over(self) -> bool:
        return bool(self.players[0].table["status"] == "finished")

    async def move(self) -> float:
        if self.is_over:
            await self._rematch()
        mover, *others = sorted(self.players, key=lambda player: player.is_waiting)
        began = time.perf_counter()
        await mover.move()
        if others:
            await others[0].receive()
            waited = time.perf_counter() - began
            await mover.receive()
            return waited
        # Against Hank, the wait is for the player's next turn: his draw and discard are in it.
        await mover.receive()
        while mover.is_waiting:
            await mover.receive()
        return time.perf_counter() - began

    async def sit(self, table_id: str) -> "Game":
        for player in self.players:
            await player.sit(table_id)
        return self

    async def see_ending(self) -> None:
        for player in self.players:
            await player.see_ending()

    async def _rematch(self) -> None:
        await self.see_ending()
        asked = [await one.post(f"/tables/{one.table['id']}/rematch") for one in self.players]
        await self.leave()
        await self.sit(asked[0]["id"])

    async def leave(self) -> None:
        for player in self.players:
            await player.socket.close()


class Evening:
    """Its pages also ping and check each deal, and after a game its players may leave to others."""

    def __init__(self, game: Game, seat: Callable[[], Awaitable[Game]]) -> None:
        self._game, self._seat = game, seat
        self._is_in_play = False
        self._pinging = asyncio.create_task(self._ping())

    async def move(self) -> float:
        if self._game.is_over and random.random() < 0.5:
            await self._game.see_ending()
            await self._game.leave()
            self._game = await self._seat()
        waited = await self._game.move()
        if self._game.players[0].table["view"]["result"] and self._is_in_play:
            await asyncio.gather(*(player.check_deal() for player in self._game.players))
        self._is_in_play = self._game.players[0].table["view"]["turn"] is not None
        return waited

    async def _ping(self) -> None:
        await asyncio.sleep(random.uniform(0, PING_SECONDS))
        while True:
            for player in self._game.players:
                with suppress(ConnectionClosed):
                    await player.socket.send('{"type":"ping","visible":true}')
            await asyncio.sleep(PING_SECONDS)

    async def leave(self) -> None:
        self._pinging.cancel()
        await self._game.leave()


async def seat_two(host: Program, guest: Program) -> Game:
    # The clock runs, and is watched, but is long enough for a large crowd to be seated.
    table_id = (await host.post("/tables", opponent="person", move_seconds=300))["id"]
    await guest.post(f"/tables/{table_id}/join")
    return await Game(host, guest).sit(table_id)


def session(server: Server) -> aiohttp.ClientSession:
    connector = aiohttp.TCPConnector(limit=60, keepalive_timeout=1)
    jar = aiohttp.DummyCookieJar()
    return aiohttp.ClientSession(server.url, connector=connector, cookie_jar=jar)


@asynccontextmanager
async def target(
    folder: Path,
    client: type[Program] = Browser,
    level: str | None = None,
    source: Path | None = None,
    evening: bool = False,
) -> AsyncIterator[Target]:
    async def arrive() -> Program:
        return await client(http, server).arrive()

    async def seat() -> Game:
        host = await arrive()
        if level:
            return await Game(host).sit(
                (await host.post("/tables", opponent="bot", level=level))["id"]
            )
        return await seat_two(host, await arrive())

    async def seat_for_the_evening() -> Table:
        return Evening(await seat(), seat)

    prelude = _LOGGING_PAUSES if evening else ""
    with Server(folder, "--no-rate-limits", "--metrics", source=source, prelude=prelude) as server:
        async with session(server) as http:
            yield Target([server.process.pid], seat_for_the_evening if evening else seat)
            if evening:
                print(await _what_happened(http, server))
    if "Traceback" in server.log or "ERROR" in server.log:
        raise RuntimeError(server.log)


async def _what_happened(http: aiohttp.ClientSession, server: Server) -> str:
    async with http.get("/api/numbers") as numbers:
        games = (await numbers.json())["games"]
    since_start = server.log.partition(server.url)[2]
    pause = max(map(float, re.findall(r"Collected for (\S+) s", since_start)), default=0.005)
    return f"  {games:,} games ended. No garbage collection took over {1000 * pause:.0f} ms."
