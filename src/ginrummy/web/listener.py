"""Accepting connections while there are descriptors for them, and closing those that stall."""

import asyncio
import errno
import socket
import sys
from collections.abc import Callable, Collection
from contextlib import suppress
from typing import NamedTuple

from ginrummy.engine.errors import GinError
from ginrummy.service.health import Health
from ginrummy.web.uvicorn_internals import Connection, HttpProtocol

# The system lowers it to its own limit. After a restart, every player connects at once.
_BACKLOG = 65_535
_ACCEPTED_AT_ONCE, _CHECKED_AT_ONCE = 128, 500  # between batches, the event loop serves moves
_RESERVED_DESCRIPTORS = 100  # for the database, Hank's workers and push services
_RETRY_SECONDS = 0.1
PART = "Accepting connections"
# A request for /healthz is accepted only once there is room again, so the failure shows a while.
_RECOVERY_SECONDS = 5

# Deadlines are counted in checks, not by the clock, so time that the server spends too busy to
# read is not held against a client. So one has 10 to 12 s to send a whole request and 20 to 22 s
# to read, or 4 to 6 s for each when descriptors run short.
CHECK_SECONDS = 2.0
_CHECKS_TO_SEND, _CHECKS_TO_READ, _CHECKS_WHEN_FULL = 5, 10, 2


def listen(host: str, port: int) -> socket.socket:
    try:
        family, *_, address = min(socket.getaddrinfo(host, port, type=socket.SOCK_STREAM))
        both = address[0] == "::" and socket.has_dualstack_ipv6()
        return socket.create_server(address, family=family, backlog=_BACKLOG, dualstack_ipv6=both)
    except (OSError, UnicodeError) as error:
        code = getattr(error, "errno", None)
        if code == errno.EADDRINUSE:
            raise GinError(
                f"Port {port} is busy. If ginrummy is running already, open "
                f"http://127.0.0.1:{port}. If not, choose another: --port {port % 65535 + 1}"
            ) from None
        if code == errno.EACCES:
            raise GinError(f"Port {port} is not open to you. Try --port 8080.") from None
        raise GinError(
            f"Can't listen on {host}: {error}. Use --host 127.0.0.1 for this computer, "
            "or --host 0.0.0.0 for its network."
        ) from None


class _Wait(NamedTuple):
    checks_allowed: int
    progress: object  # it changes when the client does what is awaited


def _wait_for(connection: Connection) -> _Wait | None:
    if unsent := connection.transport.get_write_buffer_size():
        return _Wait(_CHECKS_TO_READ, unsent)
    if isinstance(connection, HttpProtocol) and connection.is_awaiting_request:
        return _Wait(_CHECKS_TO_SEND, connection.latest_request)
    return None


class Acceptor:
    """In place of `loop.create_server`.

    On Windows, that closes the listening socket for good when one accept fails (CPython issue
    93821). Everywhere, it accepts until the process has no descriptor left for its own files.
    """

    def __init__(
        self,
        listener: socket.socket,
        new_protocol: Callable[[], asyncio.Protocol],
        connections: Collection[Connection],
        descriptors: int,
        health: Health,
    ) -> None:
        self._listener, self._new_protocol = listener, new_protocol
        self._connections = connections
        self._capacity = max(descriptors - _RESERVED_DESCRIPTORS, descriptors // 2)
        self._health = health
        self._recovery: asyncio.TimerHandle | None = None
        listener.setblocking(False)

    @property
    def _is_full(self) -> bool:
        return len(self._connections) >= self._capacity

    async def run(self) -> None:
        while True:
            if self._is_full:
                await self._pause(
                    f"{self._capacity} connections are open, which is all that the limit on open "
                    "files allows. New ones wait. Raise it with ulimit -n, or LimitNOFILE."
                )
                continue
            try:
                accepted = await self._accept()
            except ConnectionError:
                await asyncio.sleep(0)  # that client has left already
            except OSError as error:
                await self._pause(f"{error}. Trying again.")
            else:
                await asyncio.gather(*map(self._serve, accepted))

    async def close_stalled(self) -> None:
        """Uvicorn has deadlines only for silence between requests, and for a socket's pongs."""
        checks: dict[tuple[Connection, _Wait], int] = {}
        while True:
            await asyncio.sleep(CHECK_SECONDS)
            waits, current = [], list(self._connections)
            for start in range(0, len(current), _CHECKED_AT_ONCE):
                some = current[start : start + _CHECKED_AT_ONCE]
                waits += [(each, wait) for each in some if (wait := _wait_for(each))]
                await asyncio.sleep(0)
            checks = {key: checks.get(key, -1) + 1 for key in waits}
            for (connection, wait), count in checks.items():
                if count >= (_CHECKS_WHEN_FULL if self._is_full else wait.checks_allowed):
                    connection.transport.abort()  # `close` would wait for the client to read

    async def _accept(self) -> list[socket.socket]:
        """Wait for one connection, and take those that have queued behind it."""
        accepted = [(await asyncio.get_running_loop().sock_accept(self._listener))[0]]
        room = min(self._capacity - len(self._connections), _ACCEPTED_AT_ONCE)
        with suppress(OSError):  # the queue is empty, or the next wait will meet the same error
            while len(accepted) < room:
                accepted.append(self._listener.accept()[0])
        return accepted

    async def _serve(self, connection: socket.socket) -> None:
        try:
            # Asyncio turns Nagle's algorithm off only for sockets that it has made itself.
            connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
            await asyncio.get_running_loop().connect_accepted_socket(self._new_protocol, connection)
        except OSError:
            connection.close()

    async def _pause(self, reason: str) -> None:
        self._health.failed(PART, reason)
        if self._recovery:
            self._recovery.cancel()
        later = asyncio.get_running_loop().call_later
        self._recovery = later(_RECOVERY_SECONDS, self._health.recovered, PART)
        await asyncio.sleep(_RETRY_SECONDS)


def allow_many_sockets() -> int:
    """Raise the limit on open files as far as the system allows, and return it."""
    if sys.platform == "win32":
        return sys.maxsize
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    # macOS may call its hard limit infinite, and refuses a soft one above what it can give.
    for wanted in (65_536, 10_240) if hard == resource.RLIM_INFINITY else (hard,):
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
            return max(soft, wanted)
    return soft
