"""The floor: FastAPI on our server's settings, sending one ready-made message to two sockets."""

import asyncio
import itertools
import sys
import time
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from fastapi import FastAPI, WebSocket
from websockets.asyncio.client import ClientConnection

from benchmarks.load.crowd import Table, Target, open_socket
from benchmarks.load.peers import running
from ginrummy.web import listener, server

VIEW = "x" * 600  # the mean size of ours
MOVE = '{"type":"move","version":12,"move":"discard 7h"}'

app = FastAPI()
_tables: defaultdict[int, list[WebSocket]] = defaultdict(list)


@app.websocket("/{number}")
async def relay(websocket: WebSocket, number: int) -> None:
    await websocket.accept()
    _tables[number].append(websocket)
    async for _ in websocket.iter_text():
        for seat in _tables[number]:
            await seat.send_text(VIEW)


class Pair:
    def __init__(self, mover: ClientConnection, other: ClientConnection) -> None:
        self._sockets = mover, other

    async def move(self) -> float:
        other, mover = self._sockets
        self._sockets = mover, other
        began = time.perf_counter()
        await mover.send(MOVE)
        await other.recv(False)
        waited = time.perf_counter() - began
        await mover.recv(False)
        return waited

    async def leave(self) -> None:
        await asyncio.gather(*(socket.close() for socket in self._sockets))


@asynccontextmanager
async def target(_: Path) -> AsyncIterator[Target]:
    async def seat() -> Table:
        path = f"/{next(numbers)}"
        return Pair(await open_socket(port, path), await open_socket(port, path))

    numbers = itertools.count()
    with running(sys.executable, "-m", __name__) as (pid, port):
        yield Target([pid], seat)


if __name__ == "__main__":
    server.run(app, listener.listen("127.0.0.1", int(sys.argv[1])), lambda: None)
