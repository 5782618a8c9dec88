"""A WebSocket of JSON messages. Nobody waits for a slow reader: it is closed."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from typing import Any

import orjson
from fastapi import WebSocket, WebSocketDisconnect, status

from ginrummy.web.api.messages import ServerMessage
from ginrummy.web.language import language_of
from ginrummy.web.responses import encode
from ginrummy.web.uvicorn_internals import SEND_SOON

# What a send raises on a socket that has just closed.
CLOSED = (WebSocketDisconnect, RuntimeError)


def parsed(data: str | bytes) -> Any:
    """None if it is not JSON."""
    try:
        return orjson.loads(data)
    except orjson.JSONDecodeError:
        return None


class JsonSocket:
    def __init__(self, websocket: WebSocket) -> None:
        self._websocket = websocket
        self.language = language_of(websocket)
        self._send_soon: Callable[[bytes], bool] = websocket.scope["extensions"][SEND_SOON]["send"]
        self._close_code: int | None = None
        self._close_reason = ""
        self._receiver: asyncio.Task[Any] | None = None  # while it waits for a message

    @asynccontextmanager
    async def closing(self) -> AsyncIterator[None]:
        """On the way out, it tells the client of any `close`."""
        yield
        if self._close_code:
            with suppress(TimeoutError, *CLOSED):
                async with asyncio.timeout(1):
                    await self._websocket.close(self._close_code, self._close_reason)

    def send(self, message: ServerMessage) -> None:
        self.send_encoded(encode(message, self.language))

    def send_encoded(self, text: bytes) -> None:
        if not (self._close_code or self._send_soon(text)):
            self.close(status.WS_1013_TRY_AGAIN_LATER)

    async def reply(self, message: ServerMessage) -> None:
        self.send(message)
        await asyncio.sleep(0)  # a flood must not starve the other tables

    def close(self, code: int, reason: str = "") -> None:
        """Cancel the wait for a message, but never a move that is being stored."""
        if not self._close_code:
            self._close_code, self._close_reason = code, reason
            if self._receiver:
                self._receiver.cancel()

    async def receive_all(self, handle: Callable[[str | bytes], Awaitable[None]]) -> None:
        """Until either end closes."""
        # In a task of its own, so that a message need not wake every middleware above.
        await asyncio.create_task(self._receive_all(handle))

    async def _receive_all(self, handle: Callable[[str | bytes], Awaitable[None]]) -> None:
        task = asyncio.current_task()
        while not self._close_code:
            self._receiver = task
            try:
                frame = await self._websocket.receive()
            except asyncio.CancelledError:
                if self._close_code:
                    return
                raise
            finally:
                self._receiver = None
            if self._close_code or frame["type"] == "websocket.disconnect":
                return
            await handle(frame.get("text") or frame.get("bytes") or "")
