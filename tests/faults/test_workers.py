"""Hank's workers hang, die and queue up, and the site goes on. None outlives the server."""

import asyncio
import logging
import os
import signal
from contextlib import closing, suppress
from functools import partial
from http.client import HTTPConnection

import psutil
import pytest

from ginrummy.refusals import Refusal
from ginrummy.service.health import Health
from ginrummy.service.live import hank as hank_module
from ginrummy.service.live.hank import Hank
from ginrummy.service.live.workers import pool as pool_module
from ginrummy.service.live.workers.pool import Busy, Plan, Pool
from ginrummy.service.site import Policy
from ginrummy.web.health import healthz
from tests.support import jobs
from tests.support.client import Client
from tests.support.people import Person
from tests.support.processes import has_ended
from tests.support.server import Server
from tests.support.sites import running_site
from tests.support.waiting import TIMEOUT, eventually, until

pytestmark = pytest.mark.anyio


@pytest.fixture(autouse=True)
def _quick_ticks(monkeypatch):
    """A hang is reported after 1.5 s and ended after 2 s, which a loaded machine can keep to."""
    monkeypatch.setattr(pool_module, "TICK_SECONDS", 0.05)
    monkeypatch.setattr(pool_module, "SILENCE_REPORTED", 30)
    monkeypatch.setattr(pool_module, "SILENCE_ALLOWED", 40)
    monkeypatch.setattr(pool_module, "IDLE_BEFORE_ENDING", 10_000)


@pytest.fixture
def health():
    return Health()


@pytest.fixture
async def new_pool(health):
    def new_pool(prepare=jobs.prepare, most_workers=1, longest_queue=100):
        pools.append(Pool(Plan("The pool", prepare, most_workers, longest_queue), health))
        return pools[-1]

    pools = []
    yield new_pool
    for pool in pools:
        await pool.stop()


def logged(caplog):
    return [record.getMessage() for record in caplog.records if record.levelno >= logging.WARNING]


async def test_what_queues_goes_in_one_batch_and_a_lone_item_waits_for_none(new_pool):
    invert = partial(new_pool().run_in_batch, jobs.inverses)
    assert await asyncio.gather(*map(invert, [1, 2, 4])) == [(1, 3), (0.5, 3), (0.25, 3)]
    assert await invert(2) == (0.5, 1)


@pytest.mark.parametrize(("bad", "error"), [(0, ZeroDivisionError), (None, Busy)])
async def test_an_item_that_raises_or_kills_its_worker_fails_alone(new_pool, bad, error):
    invert = partial(new_pool().run_in_batch, jobs.inverses)
    first, failure, last = await asyncio.gather(*map(invert, [1, bad, 2]), return_exceptions=True)
    assert (first[0], type(failure), last[0]) == (1, error, 0.5)


@pytest.mark.parametrize("when", ["starting", "busy", "idle"])
async def test_a_stopped_worker_is_replaced_and_its_job_is_done(
    new_pool, health, tmp_path, caplog, when
):
    stop_once = partial(jobs.stop_once, marker := tmp_path / "stopped")
    pool = new_pool(stop_once if when == "starting" else jobs.prepare)
    if when == "idle":
        marker.write_text(str(pid := await pool.run("Ann", os.getpid)))
        os.kill(pid, signal.SIGSTOP)
        await eventually(lambda: has_ended(pid))
    answerer, stopped = await pool.run("Ann", stop_once), int(marker.read_text())
    assert answerer != stopped
    assert has_ended(stopped)
    await eventually(lambda: not health.failing)
    assert logged(caplog) == [
        f"The pool has failed: process {stopped} has stopped answering, and will be replaced",
        "The pool works again",
    ]


async def test_a_worker_that_is_killed_is_replaced_before_it_is_needed(new_pool, health, caplog):
    os.kill(pid := await (pool := new_pool()).run("Ann", os.getpid), signal.SIGKILL)
    await eventually(lambda: len(logged(caplog)) == 2)
    assert logged(caplog)[0] == f"The pool has failed: process {pid} was killed by signal 9"
    assert not health.failing
    assert await pool.run("Ann", os.getpid) != pid


async def test_a_slow_start_and_a_slow_job_are_no_hang(new_pool, caplog):
    starter, worker = new_pool(partial(jobs.sleep, 2.5)), new_pool()
    await asyncio.gather(starter.run("Ann", os.getpid), worker.run("Ann", partial(jobs.sleep, 2.5)))
    assert logged(caplog) == []


async def test_a_job_that_never_ends_is_refused_in_the_end(new_pool, monkeypatch, caplog):
    await (pool := new_pool()).run("Ann", os.getpid)
    monkeypatch.setattr(pool_module, "LONGEST_JOB", 10)
    with pytest.raises(Busy):
        await pool.run("Ann", partial(jobs.sleep, 60))
    assert logged(caplog)[0].endswith("has a job that never ends")


async def test_workers_that_cannot_start_are_reported_once_and_tried_until_they_can(
    new_pool, health, tmp_path, caplog
):
    (broken := tmp_path / "broken").touch()
    pool = new_pool(partial(jobs.fail_while, broken))
    with pytest.raises(Busy):
        await pool.run("Ann", os.getpid)
    assert logged(caplog) == ["The pool has failed: it can't start: OSError('no room')"]
    broken.unlink()
    await eventually(lambda: not health.failing)
    assert await pool.run("Ann", partial(abs, -1)) == 1


async def test_players_take_turns_and_a_full_queue_refuses_whoever_has_most(new_pool, tmp_path):
    async def ask(owner, job):
        try:
            await pool.run(owner, job)
            order.append(owner)
        except Busy:
            order.append(f"not {owner}")

    pool, order, gate = new_pool(longest_queue=9), [], tmp_path / "gate"
    await pool.run("Ann", os.getpid)
    async with asyncio.TaskGroup() as group:
        group.create_task(ask("Ann", partial(jobs.wait_for, gate)))
        await eventually(lambda: jobs.waiting_for(gate))
        for owner in [*["Ann"] * 10, "Ben", "Ben", "Cy"]:
            group.create_task(ask(owner, os.getpid))
        await eventually(lambda: len(order) == 4)
        gate.touch()
    assert order == [*["not Ann"] * 4, "Ann", "Ben", "Cy", "Ann", "Ben", *["Ann"] * 5]


async def test_a_pool_grows_only_with_a_backlog_up_to_its_bound_and_shrinks_again(
    new_pool, tmp_path, monkeypatch, caplog
):
    pool, gate = new_pool(most_workers=2), tmp_path / "gate"
    blocked = [asyncio.create_task(pool.run("Ann", partial(jobs.wait_for, gate)))]
    [first] = await eventually(lambda: jobs.waiting_for(gate))
    await eventually(lambda: pool._workers[0].ticks > pool_module.BACKLOG_BEFORE_GROWING)
    assert len(pool._workers) == 1
    second = await pool.run("Ben", os.getpid)
    blocked += [asyncio.create_task(pool.run(who, partial(jobs.wait_for, gate))) for who in "BC"]
    await eventually(lambda: jobs.waiting_for(gate) == {first, second})
    await eventually(lambda: pool._backlog_ticks > pool_module.BACKLOG_BEFORE_GROWING)
    assert len(pool._workers) == 2
    gate.touch()
    await asyncio.gather(*blocked)
    pool.keeps_first_worker = True
    monkeypatch.setattr(pool_module, "IDLE_BEFORE_ENDING", 2)
    await eventually(lambda: has_ended(second))
    assert await pool.run("Ann", os.getpid) == first
    assert logged(caplog) == []


async def test_a_pool_at_rest_has_no_worker_and_no_task_until_it_is_woken(
    new_pool, monkeypatch, caplog
):
    pool = new_pool()
    first = await pool.run("Ann", os.getpid)
    with monkeypatch.context() as patch:
        patch.setattr(pool_module, "IDLE_BEFORE_ENDING", 0)
        await eventually(lambda: has_ended(first) and not pool._tasks._running)
    pool.wake()
    await eventually(lambda: pool._workers[0].is_ready)
    assert await pool.run("Ann", os.getpid) == pool._workers[0].process.pid != first
    assert logged(caplog) == []


async def test_a_job_that_comes_as_the_last_worker_ends_waits_for_no_tick(new_pool, monkeypatch):
    monkeypatch.setattr(pool_module, "TICK_SECONDS", 3600)
    monkeypatch.setattr(pool_module, "IDLE_BEFORE_ENDING", 0)
    first = await (pool := new_pool()).run("Ann", os.getpid)
    pool._tick()
    async with asyncio.timeout(TIMEOUT):
        assert await pool.run("Ann", os.getpid) != first


async def test_hank_keeps_his_workers_if_a_new_one_would_have_to_compile(
    health, tmp_path, monkeypatch
):
    (not_a_folder := tmp_path / "file").touch()
    monkeypatch.setenv("XDG_CACHE_HOME", str(not_a_folder))
    monkeypatch.setattr(pool_module, "SILENCE_ALLOWED", 10_000)  # his imports hold the GIL at times
    await (hank := Hank(health)).warm_up()
    assert hank._players.keeps_first_worker
    assert hank._reviewers.keeps_first_worker


async def test_a_compiled_hank_keeps_no_worker_and_starts_none_to_say_so(health, monkeypatch):
    monkeypatch.setattr(hank_module, "_COMPILER", Plan("The compiler", jobs.prepare, 1, 1))
    monkeypatch.setattr(hank_module.hank_jobs, "fill_cache", partial(bool, 1))
    await (hank := Hank(health)).warm_up()
    assert await hank.share_compiled("Ann") == 1
    assert not hank._players._workers
    assert not hank._players.keeps_first_worker


async def test_hank_is_woken_before_his_turn(site, ann, monkeypatch):
    table_id = await ann.dealt_by_hank()
    woken = asyncio.Event()
    monkeypatch.setattr(site.hank, "wake", woken.set)
    await ann.move(table_id, "take")
    await eventually(woken.is_set)
    assert (await site.rooms.get(table_id)).table.game.turn == 0


@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
async def test_a_game_goes_on_when_hank_is_stopped_and_healthz_shows_it(engine, monkeypatch):
    monkeypatch.setattr(pool_module, "SILENCE_ALLOWED", 80)  # his imports hold the GIL at times
    async with running_site(engine, Policy()) as site:
        ann = await Person.guest(site)
        room = await site.rooms.get(await ann.against_hank())
        await eventually(lambda: room.table.game.turn == 0)
        os.kill(pid := await site.hank.ask(None, os.getpid), signal.SIGSTOP)
        while room.table.game.turn == 0:
            await ann.move(room.id, (await ann.sees(room.id))["view"]["legal"][-1])
        waiting = room.table.version
        await eventually(lambda: site.health.failing)
        with pytest.raises(Refusal, match="Hank's play"):
            await healthz(None, site)
        await eventually(lambda: room.table.version > waiting and not site.health.failing)
        assert has_ended(pid)
        assert (await healthz(None, site)).status_code == 200


@pytest.mark.parametrize("how", ["SIGTERM", "SIGINT", "SIGKILL"])
def test_no_child_outlives_a_server_that_is_compiling(tmp_path, monkeypatch, how):
    """One worker is stopped. Under SIGTERM, a review is waiting for the compiler too."""
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    monkeypatch.setattr(Server, "takes_shortcuts", False)
    with Server(tmp_path) as server, closing(HTTPConnection("127.0.0.1", server.port)) as review:
        until(lambda: list(tmp_path.glob("ginrummy/kernels-*/lock")))
        parent, ann = psutil.Process(server.process.pid), Client(server)
        [compiler] = parent.children()
        ann.move(table_id := ann.open(), "ready")
        [player] = until(lambda: set(parent.children()) - {compiler})
        ann.table(table_id)  # the server answers only once it has finished starting that worker
        if how == "SIGTERM":
            ann.move(table_id, "resign")
            review.request("GET", f"/api/tables/{table_id}/review", headers=ann.headers)
            ann.table(table_id)
        children = parent.children(recursive=True)
        try:
            stopped = compiler if how == "SIGTERM" else player
            stopped.suspend()
            # The system wakes an orphan only if it has stopped by then.
            until(lambda: stopped.status() == psutil.STATUS_STOPPED)
            server.process.send_signal(signal.Signals[how])
            assert server.process.wait(10) == (-9 if how == "SIGKILL" else 0)
            until(lambda: all(has_ended(child.pid) for child in children))
        finally:
            for child in children:
                with suppress(psutil.NoSuchProcess):
                    child.kill()
        assert how != "SIGTERM" or review.getresponse().status == 503
    assert not list(tmp_path.glob("ginrummy/kernels-*/filled"))
    assert len(server.log.splitlines()) == 6, server.log
