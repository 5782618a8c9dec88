"""Uvicorn's two protocols, each with one thing added."""

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.http11 import Request
from websockets.protocol import OPEN

LARGEST_HEAD = 64 * 1024
LARGEST_BACKLOG = 256 * 1024
SEND_NOW = "ginrummy.send_now"  # an ASGI extension


class HttpProtocol(HttpToolsProtocol):
    """With the limit on a request's headers that httptools lacks."""

    _head_size: int | None = None  # while headers are arriving, in the reads after their first

    def on_message_begin(self) -> None:
        super().on_message_begin()
        self._head_size = 0

    def on_headers_complete(self) -> None:
        self._head_size = None
        super().on_headers_complete()

    def data_received(self, data: bytes) -> None:
        if self._head_size is not None:
            self._head_size += len(data)
        super().data_received(data)
        if (self._head_size or 0) > LARGEST_HEAD and not self.transport.is_closing():
            self.send_400_response(f"A request's headers may hold {LARGEST_HEAD // 1024} KB.")


class SocketProtocol(WebSocketsSansIOProtocol):
    """ASGI's own send must be awaited, which would take a task and a queue for each socket."""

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
