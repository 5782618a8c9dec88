"""Everything that the site needs of uvicorn and can't get through its settings.

No other module uses uvicorn's internals. tests/faults/test_connections.py fails if one has moved.
"""

import asyncio
from collections.abc import Collection
from typing import Any, Protocol

import uvicorn
from typing_extensions import override
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.http11 import Request
from websockets.protocol import OPEN

LARGEST_HEAD = 64 * 1024
LARGEST_BACKLOG = 256 * 1024
SEND_NOW = "ginrummy.send_now"  # an ASGI extension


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


class SocketProtocol(WebSocketsSansIOProtocol):
    """With a send that is not awaited. docs/capacity.md, under Tuning, has what that saves."""

    @override
    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if not self.close_sent:
            self.scope["extensions"][SEND_NOW] = {"send": self._send_now}

    def _send_now(self, text: bytes) -> bool:
        """False, with nothing sent, if the client is too far behind in its reading."""
        if self.transport.get_write_buffer_size() > LARGEST_BACKLOG:
            return False
        if self.conn.state is OPEN and not self.transport.is_closing():
            self.conn.send_text(text)
            self.transport.write(b"".join(self.conn.data_to_send()))
        return True
