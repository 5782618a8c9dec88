"""Everything that the site needs of uvicorn and can't get through its settings.

No other module uses uvicorn's internals. tests/faults/test_connections.py fails if one has moved.
"""

import asyncio
from collections.abc import Collection
from functools import partial
from typing import Any, Protocol

import uvicorn
from typing_extensions import override
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.http11 import Request
from websockets.protocol import OPEN
from websockets.server import ServerProtocol

LARGEST_HEAD = 64 * 1024
LARGEST_BACKLOG = 256 * 1024
SEND_SOON = "ginrummy.send_soon"  # an ASGI extension


class Connection(Protocol):
    transport: asyncio.Transport


class Server(uvicorn.Server):
    """One that can be handed connections which were accepted elsewhere."""

    @property
    def connections(self) -> Collection[Connection]:
        return self.server_state.connections

    @property
    def app_state(self) -> dict[str, Any]:
        """What the application's lifespan has yielded."""
        state: dict[str, Any] = self.lifespan.state
        return state

    def new_protocol(self) -> asyncio.Protocol:
        return HttpProtocol(self.config, self.server_state, self.app_state)


class HttpProtocol(HttpToolsProtocol):
    """With the limit on a request's headers that httptools lacks."""

    _head_size: int | None = None  # while headers are arriving, in the reads after their first

    @property
    def is_awaiting_request(self) -> bool:
        """Or the rest of one."""
        return self.cycle is None or self.cycle.more_body or self.cycle.response_complete

    @property
    def latest_request(self) -> object:
        return self.cycle

    @override
    def on_message_begin(self) -> None:
        super().on_message_begin()
        self._head_size = 0

    @override
    def on_headers_complete(self) -> None:
        self._head_size = None
        super().on_headers_complete()

    @override
    def data_received(self, data: bytes) -> None:
        if self._head_size is not None:
            self._head_size += len(data)
        super().data_received(data)
        if (self._head_size or 0) > LARGEST_HEAD and not self.transport.is_closing():
            self.send_400_response(f"A request's headers may hold {LARGEST_HEAD // 1024} KB.")

    @override
    def handle_websocket_upgrade(self) -> None:
        super().handle_websocket_upgrade()
        del self.parser  # a reference cycle, which would wait for a full collection


class SocketProtocol(WebSocketsSansIOProtocol):
    """With a send that is not awaited, which saves a tenth of a move's CPU in a crowd."""

    @override
    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if not self.close_sent:
            send = partial(_send_soon, self.loop, self.transport, self.conn)
            self.scope["extensions"][SEND_SOON] = {"send": send}

    @override
    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self.conn.parser.close()  # a reference cycle too


def _send_soon(
    loop: asyncio.AbstractEventLoop, transport: asyncio.Transport, conn: ServerProtocol, text: bytes
) -> bool:
    """False, with nothing sent, if the client is too far behind in its reading.

    The messages of one commit are all made before any is written: at 2,500 tables a move then costs
    358 µs, and 402 µs if they take turns. Whatever uvicorn writes meanwhile, such as a close,
    takes these with it, in order.
    """
    if transport.get_write_buffer_size() > LARGEST_BACKLOG:
        return False
    if conn.state is OPEN:
        conn.send_text(text)
        loop.call_soon(_write, transport, conn)
    return True


def _write(transport: asyncio.Transport, conn: ServerProtocol) -> None:
    if (frames := conn.data_to_send()) and not transport.is_closing():
        transport.write(b"".join(frames))
