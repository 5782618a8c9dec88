"""ginrummy as anyone would start it, on SQLite with durable commits, and whole legal games."""

import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any, Self

import httpx
import orjson
from websockets.asyncio.client import ClientConnection

from benchmarks.load.crowd import TIMEOUT, Table, Target, open_socket
from tests.support.client import quick_move
from tests.support.server import Server


class Program:
    """A plain socket, with a bearer token and no feed."""

    QUERY = ""
    socket: ClientConnection
    table: dict[str, Any]

    def __init__(self, http: httpx.AsyncClient) -> None:
        self._http = http
        self._headers: dict[str, str] = {}

    async def post(self, path: str, **body: object) -> Any:
        response = await self._http.post(f"/api{path}", json=body, headers=self._headers)
        return response.raise_for_status().json()

    async def arrive(self) -> Self:
        self._headers = self._credentials((await self.post("/guests"))["token"])
        return self

    def _credentials(self, token: str) -> dict[str, str]:
        return {"Authorization": f"Bearer {token}"}

    async def sit(self, table_id: str) -> None:
        port, path = self._http.base_url.port or 80, f"/api/tables/{table_id}/socket{self.QUERY}"
        self.socket = await open_socket(port, path, self._headers)
        await self.receive()

    async def receive(self) -> None:
        while (message := orjson.loads(await self.socket.recv(False)))["type"] != "table":
            if message["type"] == "error":
                raise RuntimeError(message["error"])
        self.table = message["table"]

    async def move(self) -> None:
        await self.socket.send(orjson.dumps(self._message(quick_move(self.table))), text=True)

    def _message(self, move: str) -> dict[str, object]:
        return {"type": "move", "version": self.table["version"], "move": move}

    async def see_ending(self) -> None: ...

    @property
    def is_waiting(self) -> bool:
        return not self.table["view"]["legal"] and self.table["status"] == "playing"


class Browser(Program):
    """As the table page does it: a cookie, the feed, numbered moves, and an acknowledged cut."""

    QUERY = "?games=1&seen=0&lang=en"

    def _credentials(self, token: str) -> dict[str, str]:
        return {"Cookie": f"ginrummy={token}", "Origin": str(self._http.base_url).rstrip("/")}

    def _message(self, move: str) -> dict[str, object]:
        ack = {"ack": True} if move == "ready" else {}
        return {**super()._message(move), "id": self.table["version"], **ack}

    async def see_ending(self) -> None:
        response = await self._http.get(f"/api/tables/{self.table['id']}", headers=self._headers)
        response.raise_for_status()


class Game:
    """A table that plays one game after another."""

    def __init__(self, *players: Program) -> None:
        self._players = players

    async def move(self) -> float:
        if self._players[0].table["status"] == "finished":
            await self._rematch()
        mover, *others = sorted(self._players, key=lambda player: player.is_waiting)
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
        for player in self._players:
            await player.sit(table_id)
        return self

    async def _rematch(self) -> None:
        for player in self._players:
            await player.see_ending()
        asked = [await one.post(f"/tables/{one.table['id']}/rematch") for one in self._players]
        await self.leave()
        await self.sit(asked[0]["id"])

    async def leave(self) -> None:
        for player in self._players:
            await player.socket.close()


@asynccontextmanager
async def target(
    folder: Path,
    client: type[Program] = Browser,
    level: str | None = None,
    source: Path | None = None,
) -> AsyncIterator[Target]:
    async def seat() -> Table:
        host = await client(http).arrive()
        if level:
            return await Game(host).sit(
                (await host.post("/tables", opponent="bot", level=level))["id"]
            )
        guest = await client(http).arrive()
        # The clock runs, and is watched, but is long enough for a large crowd to be seated.
        table_id = (await host.post("/tables", opponent="person", move_seconds=300))["id"]
        await guest.post(f"/tables/{table_id}/join")
        return await Game(host, guest).sit(table_id)

    with Server(folder, "--no-rate-limits", source=source) as server:
        limits = httpx.Limits(max_connections=20, keepalive_expiry=1)
        http = httpx.AsyncClient(
            base_url=server.url, limits=limits, timeout=TIMEOUT, trust_env=False
        )
        http.cookies.jar.set_cookie = lambda cookie: None  # type: ignore[method-assign]
        async with http:
            yield Target(server.process.pid, seat)
    if "Traceback" in server.log:
        raise RuntimeError(server.log)
