import asyncio
import threading

import pytest

from ginrummy.store import log, players, tables, watchdog
from ginrummy.store.database import Database
from ginrummy.store.errors import Conflict, Unavailable
from ginrummy.store.events import Moved
from ginrummy.table.log import Entry
from tests.support.waiting import eventually

pytestmark = pytest.mark.anyio


@pytest.fixture
def commits():
    return []


@pytest.fixture
def events():
    return []


@pytest.fixture
async def store(engine, commits, events):
    database = Database(engine, commits.append, print, events.extend)
    row = tables.TableRow("t", "{}", "public", "playing", None, None, "t", False, 0, None)
    await database.write(players.add, players.Player("p", "P", "p", None, None, None, False, 0))
    await database.write(tables.create, row, "p", 0)
    yield database
    await database.close()


async def queued_together(store, *writes):
    """Hold the writer up until all of these are waiting for it."""
    busy, go_on = threading.Event(), threading.Event()
    holding = asyncio.ensure_future(store.write(lambda _: (busy.set(), go_on.wait())))
    await asyncio.to_thread(busy.wait)
    waiting = asyncio.gather(*writes, return_exceptions=True)
    await asyncio.sleep(0)
    go_on.set()
    await holding
    return await waiting


def move(number):
    return Entry("t", number, 0, "draw", 0.5)


async def test_moves_that_queue_share_one_commit(store, commits):
    await queued_together(store, *(store.append(move(number)) for number in range(1, 51)))
    assert commits[-1] == 50
    assert await store.read(log.since, "t", 48) == [move(49), move(50)]


async def test_one_bad_write_does_not_fail_the_others_in_its_batch(store, events):
    def half_done(connection):
        log.append(connection, [move(99)])
        raise ZeroDivisionError

    appends = [store.append(move(number)) for number in (1, 2, 2, 3)]
    outcomes = await queued_together(store, *appends, store.write(half_done), store.append(move(4)))
    kinds = [outcome and type(outcome) for outcome in outcomes]
    assert kinds == [None, None, Conflict, None, ZeroDivisionError, None]
    assert await store.read(log.since, "t", 0) == [move(number) for number in (1, 2, 3, 4)]
    assert [event.version for event in events if isinstance(event, Moved)] == [1, 2, 3, 4]


ENDLESS = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i FROM n) SELECT max(i) FROM n"


async def test_queries_that_hang_are_cut_off_and_their_threads_go_on(store, monkeypatch, caplog):
    def hang(connection):
        connection.exec_driver_sql("SELECT pg_sleep(600)" if store.shared else ENDLESS)

    with monkeypatch.context() as patch:
        patch.setattr(watchdog, "LONGEST_WAIT_TICKS", 3)
        waits = [store.write(hang), *(store.read(hang) for _ in range(4))]
        outcomes = await asyncio.gather(*waits, return_exceptions=True)
        await eventually(lambda: caplog.text.count("has hung") == 5)
    assert {type(outcome) for outcome in outcomes} == {Unavailable}
    await store.append(move(1))
    assert await store.read(log.since, "t", 0) == [move(1)]


def test_commits_are_durable(engine):
    with engine.connect() as connection:
        ask = connection.exec_driver_sql
        if engine.dialect.name == "sqlite":
            assert (ask("PRAGMA journal_mode").scalar(), ask("PRAGMA synchronous").scalar()) == (
                "wal",
                2,
            )
        else:
            assert ask("SHOW synchronous_commit").scalar() == "on"
