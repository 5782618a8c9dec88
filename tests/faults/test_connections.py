"""Clients that keep the server waiting, on uvloop and on the plain loop that Windows gets."""

import asyncio
import errno
import re
import socket
from contextlib import ExitStack, suppress

import psutil
import pytest

from ginrummy.service.health import Health
from ginrummy.web.listener import Acceptor, allow_many_sockets, listen
from ginrummy.web.uvicorn_internals import HttpProtocol, SocketProtocol
from tests.support.client import HTTP, Client, next_message, quick_move, send, two_in_play
from tests.support.server import Server
from tests.support.waiting import TIMEOUT, eventually, until

PRELUDE = """
import resource, sys, ginrummy.web.listener
resource.setrlimit(resource.RLIMIT_NOFILE, (1024, 1024))
ginrummy.web.listener.CHECK_SECONDS = 0.3
"""
LOOPS = {"uvloop": "", "asyncio": "sys.modules['uvloop'] = None"}
GET = b"GET %s HTTP/1.1\r\nHost: here\r\n\r\n"
POST = b"POST /api/guests HTTP/1.1\r\nHost: here\r\nContent-Length: %d\r\n\r\n"


@pytest.fixture(scope="module", params=LOOPS)
def site(request, tmp_path_factory):
    prelude = PRELUDE + LOOPS[request.param]
    with Server(tmp_path_factory.mktemp("site"), "--no-rate-limits", prelude=prelude) as running:
        loaded = [each.path for each in psutil.Process(running.process.pid).memory_maps()]
        assert any("uvloop" in path for path in loaded) == (request.param == "uvloop")
        yield running
    assert (running.process.returncode, "Traceback" in running.log) == (0, False), running.log


@pytest.fixture
def dial(site):
    def connected(sent=b""):
        client = stack.enter_context(socket.socket())
        client.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        client.settimeout(TIMEOUT)
        client.connect(("127.0.0.1", site.port))
        client.sendall(sent)
        return client

    allow_many_sockets()
    with ExitStack() as stack:
        yield connected


def still_held(site, clients):
    held = psutil.Process(site.process.pid).net_connections()
    ports = {each.raddr.port for each in held if each.raddr}
    return [name for name, client in clients.items() if client.getsockname()[1] in ports]


def test_whoever_keeps_the_server_waiting_is_closed_and_a_quiet_player_is_not(site, dial):
    table_id, mover, other = two_in_play(site)
    script = re.search(rb'src="([^"]+table\.page\.js)"', HTTP.get(site.url).content)[1]
    with mover.socket(table_id) as moving, other.socket(table_id) as waiting:
        table, _ = next_message(moving)["table"], next_message(waiting)
        clients = {
            "silent": dial(),
            "half the headers": dial(b"GET / HTTP/1.1\r\nHo"),
            "no body": dial(POST % 10),
            "no body after a refusal": dial(POST % 100_000),
            "half a second request": dial(GET % b"/healthz" + b"GET / HT"),
            "idle": dial(GET % b"/healthz"),
            "never reads": dial(GET % script * 100),
            "trickles": dial(b"GET /"),
        }
        assert clients["never reads"].recv(1, socket.MSG_PEEK)  # so those before it are accepted

        def all_are_closed():
            try:
                clients["trickles"].send(b"a")
            except ConnectionError:
                return not still_held(site, clients)

        until(all_are_closed)
        send(moving, table["version"], quick_move(table))
        assert next_message(waiting)["table"]["version"] == table["version"] + 1


class Newcomer(Client):
    """Each request has a new connection, since a full server closes an idle one at any moment."""

    @property
    def headers(self):
        return super().headers | {"Connection": "close"}


def test_more_silent_connections_than_descriptors_leave_the_site_working(site, dial):
    ann = Newcomer(site)
    table_id = ann.open("bot")
    crowd = [dial() for _ in range(1100)]
    ann.move(table_id, "ready")
    assert ann.wait_for_turn(table_id)["view"]["legal"]
    assert {client.recv(1) for client in crowd} == {b""}
    until(lambda: HTTP.get(f"{site.url}/healthz").status_code == 200)
    assert site.log.count("limit on open files") == 1
    assert site.log.count("Accepting connections works again") == 1


def test_headers_that_never_end_are_refused(dial):
    client = dial(b"GET / HTTP/1.1\r\nCookie: ")
    client.setblocking(False)

    def is_refused():
        with suppress(BlockingIOError):
            return b"may hold 64 KB" in client.recv(1000)
        client.send(b"a" * 30_000)
        return False

    until(is_refused)


def test_a_request_that_a_stop_cancels_is_one_line_in_the_log(tmp_path):
    with Server(tmp_path) as server, socket.create_connection(("127.0.0.1", server.port)) as client:
        client.sendall((POST % 10).replace(b"Host:", b"Expect: 100-continue\r\nHost:"))
        assert b"100 Continue" in client.recv(1000)  # so the server is waiting for the body
        assert server.stop() == 0
    assert (server.log.count("ERROR"), "Traceback" in server.log) == (1, False), server.log


def test_a_stop_that_hangs_is_cut_short(tmp_path):
    prelude = """
import threading, ginrummy.web.server
ginrummy.web.server.STOP_SECONDS = 0.5
threading.Thread(target=threading.Event().wait).start()
"""
    with Server(tmp_path, prelude=prelude) as server:
        assert server.stop() == 1
    assert "exits without finishing" in server.log


@pytest.mark.parametrize("ours", [HttpProtocol, SocketProtocol])
def test_uvicorn_still_has_each_method_that_we_override(ours):
    """Ours would never be called. The other tests here meet every attribute that we read."""
    overriding = {name for name, each in vars(ours).items() if hasattr(each, "__override__")}
    assert overriding
    assert overriding <= set(dir(ours.__base__))


@pytest.mark.anyio
async def test_accepting_goes_on_after_a_failure_and_turns_nagle_off(monkeypatch, caplog):
    loop, accepted = asyncio.get_running_loop(), []
    failures = [ConnectionResetError(), *[OSError(errno.EMFILE, "Too many open files")] * 2]

    async def failing_at_first(listener, accept=loop.sock_accept):
        if failures:
            raise failures.pop()
        return await accept(listener)

    class Noting(asyncio.Protocol):
        def connection_made(self, transport):
            connection = transport.get_extra_info("socket")
            accepted.append(connection.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY))
            transport.close()

    monkeypatch.setattr(loop, "sock_accept", failing_at_first)
    with listen("127.0.0.1", 0) as listener, socket.create_connection(listener.getsockname()):
        accepting = asyncio.create_task(Acceptor(listener, Noting, [], 1024, Health()).run())
        await eventually(lambda: accepted)
        accepting.cancel()
        await asyncio.wait([accepting])
    assert all(accepted)
    assert ["Too many open files" in line for line in caplog.messages] == [True]
