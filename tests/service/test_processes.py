"""Two processes on one PostgreSQL: neither does the other's work, or waits on it for ever."""

import asyncio
import threading

import pytest
from sqlalchemy import select

from ginrummy.service.live import storage
from ginrummy.service.play import moves
from ginrummy.store import tables
from ginrummy.store.errors import Unavailable
from ginrummy.store.receiver import Receiver
from ginrummy.store.schema.games import tables as rows
from ginrummy.table.state import Status
from tests.support.people import (
    FakeSocket,
    Person,
    dealt,
    finish_a_turn_each,
    in_turn,
    seated,
    skip_time,
)
from tests.support.sites import hear_all_events, on_postgres
from tests.support.waiting import TIMEOUT, eventually

pytestmark = [pytest.mark.anyio, on_postgres]


async def test_a_process_follows_the_others_moves_without_reading(sites, ann, ben, monkeypatch):
    table_id, ann_there = await dealt(ann, ben), Person(sites[1], ann.caller, "")
    await finish_a_turn_each(table_id, ann, ben)
    mover, _ = await in_turn(table_id, ann_there, ben)
    await ann.watch(table_id)
    await hear_all_events(*sites)
    await hear_all_events(*reversed(sites))  # or a late one would have the mover's process read
    room, there = await sites[0].rooms.get(table_id), await mover.place(table_id)
    monkeypatch.setattr(storage, "load_many", None)
    await moves.move(sites[1], *there, room.table.version, "draw")
    await eventually(lambda: room.table == there.room.table)


async def test_a_process_leaves_a_clock_to_the_one_that_has_its_players(sites, ann):
    other = await Person.guest(sites[0])
    table_id = await dealt(ann, other, move_seconds=60)
    await ann.watch(table_id)
    due = await sites[0].database.read(lambda connection: connection.scalar(select(rows.c.due)))

    async def checks(site, at):
        return table_id in await site.database.read(tables.due, site.presence.process_id, at)

    assert [await checks(site, due) for site in sites] == [True, False]
    assert await checks(sites[1], due + 10)
    assert sites[1].rooms.in_memory(table_id) is None


async def test_a_move_made_while_a_socket_is_arriving_reaches_it(sites, ann, ben, monkeypatch):
    table_id = await seated(ann, ben)
    place, database = await ann.place(table_id), sites[0].database
    monkeypatch.setattr(sites[0].rooms, "maintain", lambda: None)  # which would make up for it
    read_batched, moves_to_make = database.read_batched, ["ready"]

    async def overtaken(query, key):
        loaded = await read_batched(query, key)
        if query is storage.load_many and moves_to_make:
            await ben.move(table_id, moves_to_make.pop())
            await hear_all_events(*sites)
        return loaded

    monkeypatch.setattr(database, "read_batched", overtaken)
    await sites[0].presence.arrive(FakeSocket(), ann.caller, place, False)
    await eventually(lambda: place.room.table.cuts[1] is not None)


async def test_a_process_that_missed_a_join_still_runs_the_clock(sites, ann, ben, monkeypatch):
    table_id = await ann.host(move_seconds=5)
    await ann.watch(table_id)
    await hear_all_events(*sites)
    monkeypatch.setattr(Receiver, "_pass_on", lambda *_: None)
    await ben.join(table_id)
    await skip_time(sites, 6)
    await skip_time(sites[::-1], 6)
    assert (await ben.place(table_id)).room.table.status is Status.CANCELLED


def idle(connection, freeze):
    freeze()


def in_a_pipeline(connection, freeze):
    """As `executemany` runs. PostgreSQL does not count this as idle."""
    driver = connection.connection.driver_connection
    with driver.pipeline():
        driver.execute("SELECT 1").fetchone()
        freeze()
    connection.exec_driver_sql("SELECT 1")


@pytest.mark.parametrize("where", [idle, in_a_pipeline])
async def test_a_process_that_freezes_inside_a_write_loses_the_lock(sites, ann, where):
    frozen, thawed = threading.Event(), threading.Event()

    def freeze():
        frozen.set()
        thawed.wait(2 * TIMEOUT)

    stuck = asyncio.gather(sites[1].database.write(where, freeze), return_exceptions=True)
    try:
        await eventually(frozen.is_set)
        async with asyncio.timeout(TIMEOUT):
            while isinstance(
                (await asyncio.gather(ann.host(), return_exceptions=True))[0], Unavailable
            ):
                pass
    finally:
        thawed.set()
    assert isinstance((await stuck)[0], Exception)
    assert await ann.host()
