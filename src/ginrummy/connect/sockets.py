"""A bot's sockets. They show that it is there, and say when to look at its games again."""

import asyncio
import time
from collections.abc import Collection
from contextlib import suppress

from aiohttp import WSMsgType

from ginrummy.connect.client import UNREACHABLE, Client, pauses

MOST_TABLES = 12  # the site allows a player 16 sockets
_STAY_SECONDS = 300  # at a table that has ended, where its opponent may ask for a rematch
_LOOK_SECONDS = 20  # with no news, in case some was missed


class Sockets:
    """One for the feed, and one at each of the tables where the bot has moved most lately."""

    def __init__(self, client: Client, name: str) -> None:
        self._client, self._name = client, name
        self._news = asyncio.Event()
        self._tasks: dict[str | None, asyncio.Task[None]] = {}  # by table, and None for the feed
        self._moved_at: dict[str, float] = {}
        self._is_online: bool | None = None

    def note_move(self, table_id: str) -> None:
        self._moved_at[table_id] = time.monotonic()

    def leave(self, table_id: str) -> None:
        self._moved_at.pop(table_id, None)
        if task := self._tasks.pop(table_id, None):
            task.cancel()

    def keep_open(self, playing: Collection[str]) -> None:
        lately = time.monotonic() - _STAY_SECONDS
        moved = {id: at for id, at in self._moved_at.items() if id in playing or at > lately}
        self._moved_at = moved = dict.fromkeys(playing, lately) | moved
        wanted = {None, *sorted(moved, key=moved.__getitem__, reverse=True)[:MOST_TABLES]}
        for table_id in self._tasks.keys() - wanted:
            self._tasks.pop(table_id).cancel()
        for table_id in wanted - self._tasks.keys():
            self._tasks[table_id] = asyncio.create_task(self._listen(table_id))

    async def news(self) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(_LOOK_SECONDS):
                await self._news.wait()
        self._news.clear()

    async def close(self) -> None:
        for task in self._tasks.values():
            task.cancel()
        await asyncio.gather(*self._tasks.values(), return_exceptions=True)

    async def _listen(self, table_id: str | None) -> None:
        # With `seen=0`, a game that ends stays in the bot's list until it has told the result.
        path = f"/tables/{table_id}/socket?seen=0" if table_id else "/me/socket"
        waits = pauses()
        while True:
            with suppress(*UNREACHABLE):
                async with await self._client.socket(path) as socket:
                    async for message in socket:
                        if message.type is WSMsgType.TEXT:
                            waits = pauses()
                            self._heard(table_id, is_open=True)
            # A socket is never told why it is refused. The next request is.
            self._heard(table_id, is_open=False)
            await asyncio.sleep(next(waits))

    def _heard(self, table_id: str | None, is_open: bool) -> None:
        self._news.set()
        if table_id is None and is_open != self._is_online:
            self._is_online, url = is_open, self._client.url
            self._client.say(
                f"{self._name} is online at {url}. Ctrl+C stops the bot."
                if is_open
                else f"{self._name} is offline, with no socket to {url}. Trying again."
            )
