"""At rest the site writes nothing, and site time, presence and health stay true."""

import asyncio
import shutil
from contextlib import AsyncExitStack
from types import SimpleNamespace

import pytest
from sqlalchemy import insert, select, text, update

from ginrummy.features.push.notifier import Notifier
from ginrummy.refusals import Refusal
from ginrummy.service import startup
from ginrummy.service.live import presence, timekeeper
from ginrummy.service.live.timekeeper import LONG_SECONDS
from ginrummy.service.players import guests
from ginrummy.service.site import Policy
from ginrummy.store import heartbeat, servers
from ginrummy.store.connect import reading, writing
from ginrummy.store.schema import site as schema
from ginrummy.store.schema.games import entries
from ginrummy.store.sweep import DAY, HOUR, WEEK, YEAR
from ginrummy.web.health import healthz
from tests.service.test_site_time import FULL_DISK, time_left
from tests.support.people import Person, dealt, in_turn
from tests.support.sites import on_both, on_postgres, running_site
from tests.support.waiting import TIMEOUT, eventually

pytestmark = pytest.mark.anyio


@pytest.fixture(autouse=True)
def _beating_only_when_asked(monkeypatch):
    monkeypatch.setattr(startup, "HEARTBEAT_SECONDS", 3600)
    monkeypatch.setattr(timekeeper, "_LONG_SILENCE_SECONDS", 3600)
    monkeypatch.setattr(timekeeper, "AWAKE_SECONDS", 1e-9)


async def beat(*sites):
    for site in sites:
        await startup.heartbeat(site)


async def rest(sites, seconds=0):
    """As if they had all rested for so long, with no heartbeat due in that time."""
    async with asyncio.timeout(TIMEOUT):
        while any(site.database.has_written or not site.timekeeper.is_resting for site in sites):
            await beat(*sites)
    await beat(*sites)
    for site in set(sites):
        present, at = site.clock._last
        site.clock.set(present._replace(site_time=present.site_time + seconds), at, False)


def stored(engine):
    with reading(engine) as connection:
        return [*connection.execute(select(schema.heartbeat))]


def stored_time(engine):
    with reading(engine) as connection:
        return heartbeat.stored_site_time(connection)


def near(seconds):
    return pytest.approx(seconds, abs=TIMEOUT)


@on_both
async def test_nothing_is_written_at_rest_even_with_a_page_open(site_engine, sites, ann, ben):
    await ann.watch(await dealt(ann, ben))
    await rest(sites, 2 * HOUR)
    before, began = stored(site_engine), sites[0].clock.now()
    for site in sites:
        await site.maintain()
        await startup.check_clocks(site)
        await startup.delete_expired(site)
        await site.part(Notifier).check()
        await beat(site)
    assert stored(site_engine) == before
    assert all(site.timekeeper.is_resting for site in sites)
    assert sites[0].clock.now() > began > stored_time(site_engine) + HOUR


@on_both
async def test_the_first_write_after_a_rest_stores_the_time_before_itself(
    site_engine, sites, ann, ben
):
    table_id = await dealt(ann, ben)
    mover, _ = await in_turn(table_id, ann, ben)
    await rest(sites, WEEK)
    await mover.move(table_id, "pass")
    with reading(site_engine) as connection:
        first, *_, last = connection.scalars(select(entries.c.at).order_by(entries.c.number))
    assert last - first == near(WEEK)
    assert stored_time(site_engine) == near(last)


async def test_a_slow_clock_is_stored_now_and_then_and_its_end_wakes_the_site(
    site_engine, sites, site, ann, ben
):
    table_id = await dealt(ann, ben, move_seconds=DAY)
    await rest(sites, LONG_SECONDS / 2)
    began = stored_time(site_engine)
    await beat(site)
    assert stored_time(site_engine) == began
    await rest(sites, LONG_SECONDS)
    await beat(site)
    assert stored_time(site_engine) == near(began + 1.5 * LONG_SECONDS)
    assert await time_left(ann, table_id) == near(DAY - 1.5 * LONG_SECONDS)
    assert site.timekeeper.is_resting
    await rest(sites, DAY - 2 * LONG_SECONDS)
    await beat(site, site, site)
    assert not site.timekeeper.is_resting


async def test_a_wrong_wall_clock_adds_nothing_to_a_rest(site_engine, sites, site, monkeypatch):
    await rest(sites, HOUR)
    began, wall_clock = site.clock.now(), heartbeat.wall_clock
    monkeypatch.setattr(heartbeat, "wall_clock", lambda at: wall_clock(at) + YEAR)
    await beat(site)
    await Person.guest(site)
    assert stored_time(site_engine) == near(began)


async def test_a_handoff_runs_out_at_rest(sites, site, ann):
    code = await guests.offer_handoff(site, ann.caller)
    await rest(sites, HOUR)
    with pytest.raises(Refusal, match="has run out"):
        await guests.redeem_handoff(site, code, None, "home")


async def test_a_command_counts_the_rest_of_a_running_site_and_not_of_a_stopped_one(
    site_engine, monkeypatch
):
    def rested():
        with reading(site_engine) as connection, monkeypatch.context() as later:
            wall = heartbeat.wall_clock(connection)
            later.setattr(heartbeat, "wall_clock", lambda _: wall + WEEK)
            return heartbeat.site_time(connection) - heartbeat.stored_site_time(connection)

    async with running_site(site_engine, Policy()) as site:
        await rest([site])
        assert rested() == near(WEEK)
    assert rested() == 0


@on_postgres
async def test_a_rest_that_a_new_process_knows_nothing_of_is_not_taken_from_its_clocks(site_engine):
    async with AsyncExitStack() as stack:
        old = await stack.enter_async_context(running_site(site_engine, Policy()))
        await rest([old], WEEK)
        new = await stack.enter_async_context(running_site(site_engine, Policy()))
        ann, ben = await Person.guest(new), await Person.guest(new)
        table_id = await dealt(ann, ben, move_seconds=300)
        await startup.check_clocks(old)
        await beat(old, new)
        assert old.clock.now() == near(new.clock.now())
        assert await time_left(ann, table_id) == near(300)


def listening(engine):
    with reading(engine) as connection:
        return servers.listening(connection)


def registered(engine):
    with reading(engine) as connection:
        return set(connection.scalars(select(schema.processes.c.id)))


@on_postgres
async def test_a_process_that_dies_at_rest_is_removed_and_a_live_one_is_not(site_engine, sites):
    await eventually(lambda: listening(site_engine) == 2)  # an earlier test's may linger
    await rest(sites, WEEK)
    with writing(site_engine) as connection:
        connection.execute(insert(schema.processes), {"id": "dead", "beat": 0})
    alive = {site.presence.process_id for site in sites}
    await beat(sites[0])
    assert not sites[0].timekeeper.is_resting
    assert registered(site_engine) == {*alive, "dead"}
    with writing(site_engine) as connection:
        earlier = schema.processes.c.beat - 2 * presence.DEAD_SECONDS
        connection.execute(update(schema.processes).filter_by(id="dead").values(beat=earlier))
    await beat(sites[0])
    assert registered(site_engine) == alive


@on_postgres
async def test_another_user_of_postgres_sees_the_servers_at_rest(site_engine, sites):
    await rest(sites)

    def seen():
        with site_engine.connect() as connection:  # all of this is rolled back
            connection.execute(text("CREATE ROLE stranger; SET LOCAL ROLE stranger"))
            return servers.listening(connection)

    await eventually(lambda: seen() == 2)


@on_postgres
async def test_a_monitor_finds_a_full_disk_at_rest(site_engine, sites, site, ann, ben):
    await dealt(ann, ben)
    await rest(sites, LONG_SECONDS + 1)
    assert (await healthz(None, site)).status_code == 200
    proved = stored(site_engine)
    assert (await healthz(None, site)).status_code == 200
    assert stored(site_engine) == proved
    await rest(sites, LONG_SECONDS + 1)
    with writing(site_engine) as connection:
        connection.execute(text(FULL_DISK))
    try:
        with pytest.raises(Refusal, match="Failing: The database"):
            await healthz(None, site)
    finally:
        with writing(site_engine) as connection:
            connection.execute(text("DROP TRIGGER full_disk ON entries"))


async def test_a_site_with_no_room_on_its_disk_goes_on_trying_to_write(sites, site, monkeypatch):
    await rest(sites)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(total=1, free=0))
    await beat(site)
    assert not site.timekeeper.is_resting


async def test_a_job_that_has_slowed_down_at_rest_runs_as_the_site_wakes(sites, site):
    runs = asyncio.Queue()
    await rest(sites)
    site.tasks.repeat("Counting", 0, lambda: runs.put(site.timekeeper.is_resting), at_rest=DAY)
    assert await runs.get()
    await Person.guest(site)
    assert not await asyncio.wait_for(runs.get(), TIMEOUT)
