"""Running the application on a listening socket until told to stop."""

import asyncio
import logging
import os
import signal
import socket
import sys
import threading
from collections.abc import Callable

import uvicorn
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ginrummy.service.health import Health
from ginrummy.web.gc_tuning import collect_only_the_young
from ginrummy.web.listener import Acceptor, allow_many_sockets
from ginrummy.web.middleware import LARGEST_FRAME
from ginrummy.web.uvicorn_internals import Server, SocketProtocol

log = logging.getLogger(__name__)

STOP_SECONDS = 15
# The database's threads give up the GIL at every row. At Python's own 5 ms, a busy event loop
# would let them have 200 rows a second.
_SWITCH_SECONDS = 0.001
_HARMLESS_ENDINGS = (
    # Of pipelined requests, uvicorn tells only the last that the connection is lost.
    "the handler is closed",
    # It has already said, in one line, how many requests a stop has cancelled.
    "timeout graceful shutdown exceeded",
)


class _Server(Server):
    def __init__(self, app: ASGIApp, listener: socket.socket, ready: Callable[[], None]) -> None:
        super().__init__(_config(app))
        self._listener, self._ready = listener, ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        descriptors = allow_many_sockets()
        await super().startup(sockets=[])
        health = self.app_state.get("health") or Health()
        acceptor = Acceptor(
            self._listener, self.new_protocol, self.connections, descriptors, health
        )
        self._tasks = list(map(asyncio.create_task, (acceptor.run(), acceptor.close_stalled())))
        collect_only_the_young()
        sys.setswitchinterval(_SWITCH_SECONDS)
        self._ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        deadline = threading.Timer(STOP_SECONDS, _exit_at_once)
        deadline.daemon = True
        deadline.start()
        for task in self._tasks:
            task.cancel()
        await asyncio.wait(self._tasks)
        if before_stopping := self.app_state.get("before_stopping"):
            await before_stopping()
        await super().shutdown([self._listener])


class _KeepingStartupError:
    """Uvicorn would log a traceback and exit. The command can name the cause in one line."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self.error: Exception | None = None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "lifespan":
            return await self._app(scope, receive, send)

        async def without_traceback(message: Message) -> None:
            has_failed = message["type"] == "lifespan.startup.failed"
            await send({"type": message["type"]} if has_failed else message)

        try:
            await self._app(scope, receive, without_traceback)
        except Exception as error:
            self.error = error
            raise


def _exit_at_once() -> None:
    """It is as safe as a crash: whatever anybody has seen is stored."""
    log.error("Stopping has taken %s s, so the server exits without finishing", STOP_SECONDS)
    os._exit(1)


def _config(app: ASGIApp) -> uvicorn.Config:
    return uvicorn.Config(
        app,
        lifespan="on",
        ws=SocketProtocol,
        ws_max_size=LARGEST_FRAME,
        ws_per_message_deflate=False,  # it would more than double a socket's memory
        proxy_headers=False,  # see proxies.py
        log_config=None,
        access_log=False,  # an address can be an invitation, or hold a code
        server_header=False,
        timeout_graceful_shutdown=5,
    )


def run(app: ASGIApp, listener: socket.socket, ready: Callable[[], None]) -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", level=logging.WARNING)
    logging.getLogger("uvicorn.error").addFilter(_is_our_fault)
    # Uvicorn stops cleanly and then raises the signal again, which would skip our own clean-up.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, lambda *_: None)
    keeping = _KeepingStartupError(app)
    try:
        _Server(keeping, listener, ready).run()
    except SystemExit as exit:
        raise keeping.error or exit from None


def _is_our_fault(record: logging.LogRecord) -> bool:
    """The host can't act on a client's malformed request, and is told of a failed start already."""
    if record.exc_info and str(record.exc_info[1]).endswith(_HARMLESS_ENDINGS):
        return False
    return not str(record.msg).startswith(("Invalid UTF-8", "Invalid HTTP", "Application startup"))
