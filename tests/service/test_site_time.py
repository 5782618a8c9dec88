"""Clocks run only while a player can move."""

import asyncio
from contextlib import asynccontextmanager, suppress
from math import inf

import pytest
from sqlalchemy import text

from ginrummy.service import startup
from ginrummy.service.live import outage, returning
from ginrummy.service.live.room import Update
from ginrummy.service.site import Policy
from ginrummy.store import heartbeat
from ginrummy.store.connect import writing
from ginrummy.store.errors import Unavailable
from ginrummy.store.heartbeat import GRACE_SECONDS, Heartbeat
from tests.support.people import Person, dealt, in_turn, skip_time
from tests.support.sites import on_both, on_postgres, running_site
from tests.support.waiting import eventually

pytestmark = pytest.mark.anyio


async def time_left(person, table_id):
    table = await person.sees(table_id)
    return table["clock"]["left"][table["view"]["turn"]]


async def stands_still(site):
    before = site.clock.now()
    await asyncio.sleep(0.05)  # real time, for site time to follow or not
    with suppress(Unavailable):
        await startup.heartbeat(site)
    return site.clock.now() - before < 0.002


def test_a_gap_counts_for_the_grace_at_most_and_first_uses_up_any_pause():
    assert Heartbeat(100, 0).after(3600) == Heartbeat(100 + GRACE_SECONDS, 0)
    assert Heartbeat(100, 2).after(0.5) == Heartbeat(100, 1.5)
    assert Heartbeat(100, 0.5).after(1.5) == Heartbeat(101, 0)


@on_both
async def test_steps_of_the_wall_clock_neither_move_site_time_nor_stop_it(
    sites, ann, ben, monkeypatch
):
    table_id, wall_clock = await dealt(ann, ben, move_seconds=600), heartbeat.wall_clock
    times = [sites[0].clock.now()]
    for step in (3600, 0, -3600):
        monkeypatch.setattr(heartbeat, "wall_clock", lambda at, by=step: wall_clock(at) + by)
        await skip_time(sites, 0)
        times.append(sites[0].clock.now())
        assert 570 < await time_left(ann, table_id) <= 600
    assert times == sorted(times)
    assert not await stands_still(sites[0])
    await skip_time(sites, 1801)
    assert (await ann.sees(table_id))["view"]["final"]["reason"] == "timeout"


@asynccontextmanager
async def restarted(engine, **options):
    async with running_site(engine, Policy()) as site:
        pair = await Person.guest(site), await Person.guest(site)
        table_id = await dealt(*pair, **options)
    async with running_site(engine, Policy()) as site:
        yield site, table_id, await in_turn(table_id, *(Person(site, p.caller, "") for p in pair))


async def test_after_a_start_clocks_wait_until_both_players_are_back(site_engine, monkeypatch):
    monkeypatch.setattr(returning, "REDIAL_SECONDS", inf)
    monkeypatch.setattr(returning, "LONGEST_WAIT_SECONDS", inf)
    async with restarted(site_engine, move_seconds=60) as (site, table_id, (mover, other)):
        socket = await mover.watch(table_id)
        await startup.heartbeat(site)
        assert site.timekeeper.returning.is_anyone_awaited()
        assert await stands_still(site)
        assert (await mover.sees(table_id))["clock"]["stopped"]

        await other.watch(table_id)
        await mover.sees(table_id)
        socket.updates.clear()
        await eventually(lambda: socket.updates == [Update.META])
        assert not (await mover.sees(table_id))["clock"]["stopped"]
        assert not await stands_still(site)


async def test_staying_away_after_a_start_stalls_the_game_only_so_long(site_engine, monkeypatch):
    monkeypatch.setattr(returning, "REDIAL_SECONDS", inf)
    monkeypatch.setattr(returning, "LONGEST_WAIT_SECONDS", 0)
    async with restarted(site_engine, move_seconds=60) as (site, table_id, (_, other)):
        await eventually(lambda: not site.clock.is_paused)
        await skip_time([site], 181)
        assert (await other.sees(table_id))["view"]["final"]["reason"] == "timeout"


@pytest.mark.parametrize("move_seconds", [None, 86_400])
async def test_no_clock_waits_for_players_who_are_in_no_hurry(site_engine, move_seconds):
    async with restarted(site_engine, move_seconds=move_seconds) as (site, *_):
        assert not await stands_still(site)


FULL_DISK = """
    CREATE OR REPLACE FUNCTION full_disk() RETURNS trigger LANGUAGE plpgsql
    AS 'BEGIN RAISE disk_full; END';
    CREATE TRIGGER full_disk BEFORE INSERT ON entries FOR EACH ROW EXECUTE FUNCTION full_disk()
"""


@on_postgres
async def test_clocks_stop_while_a_heartbeat_fits_on_the_disk_and_a_move_does_not(
    site_engine, sites, ann, ben, monkeypatch, caplog
):
    monkeypatch.setattr(outage, "_RECOVERY_SECONDS", 0)
    table_id = await dealt(ann, ben, move_seconds=60)
    mover, _ = await in_turn(table_id, ann, ben)
    with writing(site_engine) as connection:
        connection.execute(text(FULL_DISK))
    try:
        with pytest.raises(Unavailable):
            await mover.move(table_id, "pass")
        await eventually(lambda: all(site.clock.stopped and site.health.failing for site in sites))
        # The process that learns of it last has run on for its grace, and the other catches up.
        await eventually(lambda: abs(sites[0].clock.now() - sites[1].clock.now()) < 0.01)
        left = await time_left(mover, table_id)
        for site in sites:
            assert await stands_still(site)
        assert await time_left(mover, table_id) == pytest.approx(left, abs=0.1)
    finally:
        with writing(site_engine) as connection:
            connection.execute(text("DROP TRIGGER full_disk ON entries"))
    await eventually(lambda: not any(site.clock.stopped or site.health.failing for site in sites))
    await mover.move(table_id, "pass")
    assert caplog.text.count("takes no writes") == caplog.text.count("works again") == 2
