"""People at a tournament, who ask what its page asks."""

from typing import Any, Self

import aiohttp
import orjson


class Visitor:
    def __init__(self, http: aiohttp.ClientSession) -> None:
        self._http, self._headers = http, {"Accept-Encoding": "gzip"}
        self.id = ""
        self.received = 0  # in bytes of bodies, as they were sent
        self._known = ""

    async def ask(self, method: str, path: str, body: object = None) -> Any:
        asking = self._http.request(method, f"/api{path}", json=body, headers=self._headers)
        async with asking as response:
            response.raise_for_status()
            self.received += int(response.headers["Content-Length"])
            return orjson.loads(await response.read())

    async def arrive(self, path: str = "/guests", **body: str) -> Self:
        session = await self.ask("POST", path, body)
        self.id = session["player"]["id"]
        self._headers["Authorization"] = f"Bearer {session['token']}"
        return self

    async def load(self, event: str) -> None:
        self._known = ""
        await self.poll(event)

    async def poll(self, event: str) -> None:
        self._known = f"since={(await self.ask('GET', f'{event}/page?{self._known}'))['tag']}"

    async def act(self, event: str, action: str, **body: object) -> None:
        await self.ask("POST", f"{event}/{action}?brief=true", body)
        await self.poll(event)

    async def move(self, table_id: str, version: int, move: str) -> int:
        body = {"version": version, "move": move}
        return int((await self.ask("POST", f"/tables/{table_id}/moves", body))["version"])


class EarlierVisitor(Visitor):
    """At a site from before the route `/page`, whose page was sent the whole tournament."""

    async def poll(self, event: str) -> None:
        if whole := (await self.ask("GET", f"{event}/news?{self._known}"))["event"]:
            self._known = f"version={whole['version']}"

    async def act(self, event: str, action: str, **body: object) -> None:
        self._known = f"version={(await self.ask('POST', f'{event}/{action}', body))['version']}"
        await self.poll(event)
