"""On PostgreSQL, a table's events go to the processes that follow it, and to no other."""

import asyncio
from contextlib import closing, contextmanager
from typing import get_args

import psycopg
import pytest
from sqlalchemy import text

from ginrummy.service.live.room import Update
from ginrummy.store import log, presence, receiver
from ginrummy.store.broadcast import with_process_id
from ginrummy.store.connect import writing
from ginrummy.store.events import OfTable
from ginrummy.table.log import Entry
from tests.support.people import Person, deal, seated
from tests.support.sites import hear_all_events, on_postgres
from tests.support.waiting import TIMEOUT, eventually

pytestmark = [pytest.mark.anyio, on_postgres]

WAITING = text("SELECT count(*) FROM pg_locks WHERE locktype = 'transactionid' AND NOT granted")


async def test_a_process_is_sent_a_table_only_while_it_has_a_socket_there(sites, ann):
    here, there = sites
    other, ann_there, heard = await Person.guest(here), Person(there, ann.caller, ""), []
    for kind in get_args(OfTable):
        there.events.subscribe(kind, heard.append)
    await hear_all_events(there, here)
    table_id = await seated(ann, other)
    await ann_there.place(table_id)  # it is in memory there, which is no reason to send it
    await ann.watch(table_id)
    await deal(table_id, ann)
    await hear_all_events(there, here)
    assert heard == []

    socket = await ann_there.watch(table_id)
    await deal(table_id, other)
    await eventually(lambda: Update.LOG in socket.updates)

    await ann_there.leave(table_id, socket)
    await hear_all_events(there, here)
    heard.clear()
    await ann.move(table_id, "resign")
    await hear_all_events(there, here)
    assert heard == []
    assert not (await there.rooms.recent(table_id)).table.status.is_open


async def test_a_socket_that_arrives_while_a_move_is_being_stored_is_sent_it(
    sites, site_engine, ann, ben
):
    table_id = await seated(ann, ben)
    await hear_all_events(*sites)
    entry = Entry(table_id, 2, 1, "ready", sites[0].clock.now())

    @contextmanager
    def patient():
        with with_process_id(site_engine).connect() as connection:
            connection.exec_driver_sql("SET lock_timeout = 0")
            connection.commit()
            yield connection
            connection.invalidate()

    with site_engine.connect() as rival, log.appender(site_engine, patient) as append:
        log.add_whole(rival, [entry])  # which holds the move up, until it is rolled back
        storing = asyncio.create_task(asyncio.to_thread(append, [entry]))
        await eventually(lambda: rival.scalar(WAITING))
        socket = await ann.watch(table_id)
        await hear_all_events(*sites)
        rival.rollback()
        await storing
    await eventually(lambda: Update.LOG in socket.updates)


async def test_a_process_that_was_taken_for_dead_catches_up(sites, site_engine, ann, ben):
    table_id = await seated(ann, ben)
    socket, mine = await ann.watch(table_id), sites[0].presence
    await hear_all_events(*sites)
    with writing(site_engine) as connection:
        presence.remove_process(connection, mine.process_id, sites[0].clock.now())
        log.append(connection, [Entry(table_id, 2, 1, "ready", sites[0].clock.now())])
    await Person.guest(sites[1])  # a process is taken for dead only while the site is awake
    await eventually(lambda: Update.LOG in socket.updates)


async def test_a_silent_connection_is_asked_a_question_and_given_up_if_it_does_not_answer(
    site_engine, monkeypatch
):
    _, address = site_engine.dialect.create_connect_args(site_engine.url)
    monkeypatch.setattr(receiver, "SILENT_SECONDS", 0.01)
    monkeypatch.setattr(receiver, "LISTEN", "SELECT pg_advisory_lock(1)")
    listener = receiver.Receiver(site_engine, print)
    with psycopg.connect(**address) as rival, closing(psycopg.connect(**address)) as silent:
        rival.execute("SELECT pg_advisory_lock(1)")
        await asyncio.wait_for(asyncio.to_thread(listener._listen, silent.pgconn), TIMEOUT)
        assert silent.pgconn.is_busy()
    listener.stop()
    listener.run()  # which only closes its sockets
