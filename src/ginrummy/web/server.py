"""Listening on a port, and running the application there until told to stop."""

import errno
import logging
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress

import uvicorn
from fastapi import FastAPI

from ginrummy.web.gc_tuning import collect_rarely
from ginrummy.web.middleware import LARGEST_FRAME

_BACKLOG = 2048


class CantListen(Exception):
    pass


def listen(host: str, port: int) -> socket.socket:
    try:
        family, *_, address = min(socket.getaddrinfo(host, port, type=socket.SOCK_STREAM))
        both = address[0] == "::" and socket.has_dualstack_ipv6()
        return socket.create_server(address, family=family, backlog=_BACKLOG, dualstack_ipv6=both)
    except (OSError, UnicodeError) as error:
        code = getattr(error, "errno", None)
        if code == errno.EADDRINUSE:
            raise CantListen(
                f"Port {port} is busy. If ginrummy is running already, open "
                f"http://127.0.0.1:{port}. If not, choose another: --port {port % 65535 + 1}"
            ) from None
        if code == errno.EACCES:
            raise CantListen(f"Port {port} is not open to you. Try --port 8080.") from None
        raise CantListen(
            f"Can't listen on {host}: {error}. Use --host 127.0.0.1 for this computer, "
            "or --host 0.0.0.0 for its network."
        ) from None


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, ready: Callable[[], None]) -> None:
        super().__init__(config)
        self._ready = ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        collect_rarely()
        self._ready()


def run(
    app: FastAPI, listener: socket.socket, proxies: list[str], ready: Callable[[], None]
) -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", level=logging.WARNING)
    logging.getLogger("uvicorn.error").addFilter(_is_our_fault)
    allow_many_sockets()
    config = uvicorn.Config(
        app,
        lifespan="on",
        ws="websockets-sansio",
        ws_max_size=LARGEST_FRAME,
        ws_per_message_deflate=False,  # it would more than double a socket's memory
        proxy_headers=bool(proxies),
        forwarded_allow_ips=proxies,
        log_config=None,
        access_log=False,  # an address can be an invitation, or hold a code
        server_header=False,
        backlog=_BACKLOG,
        timeout_graceful_shutdown=5,
    )
    # Uvicorn stops cleanly and then raises the signal again, which would skip our own clean-up.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, lambda *_: None)
    _Server(config, ready).run([listener])


def _is_our_fault(record: logging.LogRecord) -> bool:
    """A client's malformed request is nothing that the host can act on."""
    return not str(record.msg).startswith(("Invalid UTF-8", "Invalid HTTP"))


def allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 65_536 if hard == resource.RLIM_INFINITY else hard
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
