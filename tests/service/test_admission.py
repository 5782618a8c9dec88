"""Letting a returning crowd in."""

import asyncio

import pytest

from ginrummy.service.live import rooms
from ginrummy.service.live.storage import Wanted, load_many
from ginrummy.store import log
from ginrummy.table.log import Entry
from tests.support.people import FakeSocket, dealt

pytestmark = pytest.mark.anyio


async def test_a_table_stays_in_memory_while_its_socket_waits(site, ann, monkeypatch):
    table_id = await ann.host()
    site.presence.admission = asyncio.Semaphore(1)
    monkeypatch.setattr(rooms, "IDLE_SECONDS", -1)
    async with site.presence.admission:
        place = await ann.place(table_id)
        arriving = asyncio.create_task(site.presence.arrive(FakeSocket(), ann.caller, place, False))
        await asyncio.sleep(0)
        site.rooms.maintain()
        assert len(place.room.subscribers) == 0
        assert site.rooms.in_memory(table_id) is place.room
    await arriving


async def test_a_damaged_log_does_not_fail_the_tables_that_are_read_with_it(site, ann, ben):
    good, bad = [await site.rooms.get(await dealt(ann, ben)) for _ in range(2)]
    damage = Entry(bad.id, bad.table.version + 1, 0, "nonsense", 0)
    await site.database.write(log.append, [damage])
    wanted = [Wanted(room.id, known) for room in (good, bad) for known in (None, room.table)]
    loaded = await site.database.read(load_many, wanted)
    assert [isinstance(each, Exception) for each in loaded] == [False, False, True, True]
