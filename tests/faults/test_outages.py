"""The database is locked, full, restarted or frozen under a running server."""

import sqlite3
from contextlib import contextmanager

import psutil
import psycopg
import pytest

from tests.support.client import HTTP, next_message, refusal, send, two_in_play
from tests.support.postgres import Postgres
from tests.support.server import Server
from tests.support.waiting import until


def health(server):
    return HTTP.get(f"{server.url}/healthz").status_code


def rides_out(server, outage):
    table_id, mover, other = two_in_play(server, move_seconds=60)
    with mover.socket(table_id) as moving, other.socket(table_id) as watching:
        next_message(moving), next_message(watching)
        with outage:
            response = mover.try_move(table_id, 3, "take")
            assert refusal(response) == (503, "try-again")
            assert "try again" in response.json()["error"]["message"]
            send(moving, 3, "take")
            assert next_message(moving, "error")["error"]["code"] == "try-again"
            until(lambda: health(server) == 503)
        until(lambda: mover.try_move(table_id, 3, "pass").status_code == 200)
        assert [move for _, move in next_message(watching)["table"]["view"]["history"]] == ["pass"]
        until(lambda: health(server) == 200)
    assert "takes no writes" in server.log
    assert "Traceback" not in server.log


@contextmanager
def locked(database):
    if database.startswith("postgresql"):
        with psycopg.connect(database) as intruder:
            intruder.execute("LOCK TABLE entries IN EXCLUSIVE MODE")
            yield
    else:
        with sqlite3.connect(database) as intruder:
            intruder.execute("BEGIN IMMEDIATE")
            yield


def test_a_locked_database(tmp_path, database):
    with Server(tmp_path, database=database) as server:
        rides_out(server, locked(database))


@pytest.mark.skipif(not hasattr(psutil, "RLIMIT_FSIZE"), reason="needs Linux's prlimit")
def test_a_database_that_cannot_grow(tmp_path):
    @contextmanager
    def no_room():
        process = psutil.Process(server.process.pid)
        usual = process.rlimit(psutil.RLIMIT_FSIZE)
        process.rlimit(psutil.RLIMIT_FSIZE, (4096, usual[1]))  # room for the log, but not a page
        yield
        process.rlimit(psutil.RLIMIT_FSIZE, usual)

    with Server(tmp_path) as server:
        rides_out(server, no_room())


@pytest.mark.usefixtures("postgres")
def test_a_database_that_crashes_and_later_freezes(tmp_path):
    @contextmanager
    def down():
        own.crash()
        yield
        own.start()

    with Postgres() as own, Server(tmp_path, database=own.new_database()) as server:
        rides_out(server, down())
        _, mover, _ = two_in_play(server)
        with own.frozen():
            assert refusal(mover.ask("GET", "/me")) == (503, "try-again")
            until(lambda: health(server) == 503)
        until(lambda: health(server) == 200)
        table_id, mover, _ = two_in_play(server)
        with mover.socket(table_id) as socket, own.frozen():
            send(socket, 3, "take")
            assert server.stop() == 0
    assert server.log.count("takes no writes") == 3
    assert "no answer has come in time" in server.log
    assert "Traceback" not in server.log
