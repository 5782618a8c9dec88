"""A table in memory: what its subscribers hear, and that it is the same as the stored one."""

import pytest
from orjson import dumps
from sqlalchemy import text

from ginrummy.service.live import rooms, storage
from ginrummy.service.live.room import Room, Update
from ginrummy.service.live.site_time import SiteTime
from ginrummy.service.play import chat
from ginrummy.store import log
from ginrummy.table.clocks import Moment
from tests.support.people import dealt, play_on, seated
from tests.support.sites import on_both, on_postgres
from tests.support.waiting import eventually

pytestmark = pytest.mark.anyio


@on_both
async def test_a_time_of_whole_seconds_is_read_as_it_was_stored(site, ann, ben):
    table_id = await dealt(ann, ben)
    whole = text("UPDATE entries SET at = 5")
    await site.database.write(lambda connection: connection.execute(whole).rowcount)
    logs = await site.database.read(log.of, [table_id])
    assert {dumps(entry.at) for entry in logs[table_id]} == {b"5.0"}


@on_both
async def test_a_table_kept_in_memory_is_shown_just_like_one_read_anew(site, ann, ben, monkeypatch):
    monkeypatch.setattr(SiteTime, "moment", lambda _: Moment(0))

    async def check():
        anew = Room(*await site.database.read(storage.load, table_id), site.clock)
        for seat, person in enumerate((ann, ben)):
            kept = await person.site.rooms.get(table_id)
            assert dumps(kept.payload(seat)) == dumps(anew.payload(seat))
        return anew.table

    table_id = await seated(ann, ben, target=500)
    while len((table := await check()).game.hands) < 2:
        if table.game.turn is None:
            await (ann if table.waits_for(0) else ben).move(table_id, "ready")
        else:
            mover, move = await play_on(table_id, ann, ben, stop=lambda _: True)
            await mover.move(table_id, move)
    await ben.watch(table_id)
    await check()
    await ann.move(table_id, "resign")
    await check()


@on_both
async def test_a_subscriber_hears_of_moves_arrivals_and_chat_from_any_server(ann, ben):
    table_id = await seated(ann, ben)
    socket = await ann.watch(table_id)
    await ben.watch(table_id)
    await eventually(lambda: socket.updates == [Update.META])
    await ben.move(table_id, "ready")
    await eventually(lambda: socket.updates == [Update.META, Update.LOG])
    await chat.say(ben.site, ben.caller, *await ben.place(table_id), "Hi")
    await eventually(lambda: socket.updates == [Update.META, Update.LOG, Update.CHAT])


@on_postgres
async def test_a_server_catches_up_after_losing_its_listener(site_engine, ann, ben):
    table_id = await seated(ann, ben)
    socket = await ann.watch(table_id)
    listeners = "FROM pg_stat_activity WHERE query LIKE 'LISTEN%' AND datname = current_database()"
    with site_engine.connect().execution_options(isolation_level="AUTOCOMMIT") as connection:
        await eventually(lambda: connection.scalar(text(f"SELECT count(*) {listeners}")) == 2)
        connection.execute(text(f"SELECT pg_terminate_backend(pid, 5000) {listeners}"))
    await ben.move(table_id, "ready")
    await eventually(lambda: Update.LOG in socket.updates)


async def test_an_idle_table_leaves_memory_and_comes_back_the_same(site, ann, ben, monkeypatch):
    idle, watched = await dealt(ann, ben), await dealt(ann, ben)
    before = (await site.rooms.get(idle)).table
    await ann.watch(watched)
    monkeypatch.setattr(rooms, "IDLE_SECONDS", -1)
    site.rooms.maintain()
    assert [room.id for room in site.rooms] == [watched]
    assert (await site.rooms.get(idle)).table == before
