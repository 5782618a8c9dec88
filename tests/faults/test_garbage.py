"""Old objects are seldom visited by the collector, so a socket must be freed without it."""

import asyncio
import gc
import sys
import weakref

import pytest

from ginrummy.web import gc_tuning
from tests.support.client import next_message, quick_move, send, two_in_play
from tests.support.server import Server
from tests.support.waiting import eventually, until

SAYING_WHAT_IS_FREED = """
import gc, weakref
from ginrummy.web.api.socket import PlayerSocket
from ginrummy.web.uvicorn_internals import HttpProtocol, SocketProtocol

def watch(kind, method, *parts):
    def watching(self, *args, called=getattr(kind, method)):
        for each in (self, *(getattr(self, part) for part in parts)):
            weakref.finalize(each, print, f"Freed: {type(each).__name__}", flush=True)
        return called(self, *args)
    setattr(kind, method, watching)

gc.disable()
watch(HttpProtocol, "handle_websocket_upgrade")
watch(SocketProtocol, "handle_connect", "conn")
watch(PlayerSocket, "serve")
"""


def test_a_closed_socket_is_freed_with_no_collection(tmp_path):
    with Server(tmp_path, prelude=SAYING_WHAT_IS_FREED) as server:
        table_id, mover, _other = two_in_play(server)
        with mover.socket(table_id, query="?games=1&changes=1") as socket:
            table = next_message(socket)["table"]
            send(socket, table["version"], quick_move(table))
            next_message(socket)
        parts = "HttpProtocol", "SocketProtocol", "ServerProtocol", "PlayerSocket"
        until(lambda: all(f"Freed: {part}" in server.log for part in parts))


class Cycle:
    def __init__(self):
        self.itself = self


@pytest.mark.anyio
async def test_old_cycles_are_collected_once_no_crowd_accounts_for_the_memory(monkeypatch):
    readings, sockets, cycle = [], [object()], Cycle()
    gc.collect(1)  # which makes it old
    is_alive = weakref.ref(cycle)

    def blocks():
        readings.append(1500 if readings else 1000)
        return readings[-1]

    monkeypatch.setattr(gc_tuning, "SECONDS_OTHERWISE", 0)
    monkeypatch.setattr(sys, "getallocatedblocks", blocks)
    collecting = asyncio.create_task(gc_tuning.collect_when_grown(sockets, []))
    gc.disable()
    try:
        del cycle
        await eventually(lambda: len(readings) > 2)
        assert is_alive()
        sockets.clear()
        await eventually(lambda: not is_alive())
    finally:
        gc.enable()
        collecting.cancel()
