"""Background jobs that keep failing."""

import asyncio

import pytest

from ginrummy.service import failures, tasks
from ginrummy.service.failures import SHOWN_AFTER, Failures, Job, NonFatal
from ginrummy.service.health import Health
from ginrummy.service.live import timeouts
from ginrummy.service.live.bot_driver import BotDriver
from ginrummy.service.tasks import Tasks
from ginrummy.store.errors import Unavailable
from ginrummy.table.moves import stale
from tests.support.people import dealt, skip_time
from tests.support.waiting import eventually

pytestmark = pytest.mark.anyio


def tracebacks(caplog):
    return [record.exc_info[0] for record in caplog.records if record.exc_info]


async def run_periodic(monkeypatch, outcomes, in_outage=False):
    """A job of every 7 s. For each outcome: the wait that follows, and whether /healthz fails."""
    health, outcomes, seen, done = Health(), list(outcomes), [], asyncio.Event()

    async def work():
        if error := outcomes.pop(0):
            raise error

    async def sleep(seconds):
        seen.append((round(seconds * 2) / 2, bool(health.failing)))
        if not outcomes:
            done.set()
            await asyncio.Future()

    monkeypatch.setattr(tasks.asyncio, "sleep", sleep)
    monkeypatch.setattr(failures, "time", type("Stopped", (), {"monotonic": lambda: 0}))
    running = Tasks(Failures(health, lambda: in_outage))
    running.repeat("Counting", 7, work)
    await done.wait()
    await running.stop()
    monkeypatch.undo()
    return seen[1:]


async def test_a_periodic_job_backs_off_is_logged_once_and_shows_until_it_works(
    monkeypatch, caplog
):
    seen = await run_periodic(monkeypatch, [*[ZeroDivisionError()] * 9, None])
    assert [wait for wait, _ in seen] == [0.5, 1, 2, 4, 8, 16, 32, 60, 60, 7]
    assert [is_shown for _, is_shown in seen] == [*[False] * 3, *[True] * 6, False]
    assert caplog.messages == [
        "Counting met an error",
        "Counting has failed: 4 times in a row, with ZeroDivisionError()",
        "Counting works again",
    ]


async def test_a_job_that_play_can_do_without_backs_off_but_is_only_a_warning(monkeypatch, caplog):
    seen = await run_periodic(monkeypatch, [*[NonFatal("no room")] * 4, None])
    assert seen == [(0.5, False), (1, False), (2, False), (4, False), (7, False)]
    assert caplog.messages == ["Counting has failed: no room", "Counting works again"]


async def test_a_fault_that_comes_and_goes_is_logged_once(monkeypatch, caplog):
    await run_periodic(monkeypatch, [ZeroDivisionError(), None] * 5)
    assert caplog.messages == ["Counting met an error"]


async def test_a_refusal_or_an_outage_slows_no_job_down(monkeypatch, caplog):
    outcomes = [stale(), Unavailable("away")] * SHOWN_AFTER
    assert set(await run_periodic(monkeypatch, outcomes, in_outage=True)) == {(7, False)}
    assert caplog.messages == []


async def test_a_query_that_keeps_failing_outside_an_outage_shows(monkeypatch):
    seen = await run_periodic(monkeypatch, [Unavailable("no such table")] * SHOWN_AFTER)
    assert seen[-1] == (4, True)


async def test_a_job_shows_until_each_subject_works_or_is_no_longer_tried(caplog):
    health, (first, second) = Health(), (Job("Reading", table_id) for table_id in "ab")
    noted = Failures(health)
    for job in (first, second) * SHOWN_AFTER:
        noted.note(job, ZeroDivisionError())
    noted.clear(first)
    assert (noted.pause_left(first), health.failing) == (0, {"Reading"})
    noted.note(second, ZeroDivisionError(), longest=0)
    await eventually(lambda: not health.failing)
    assert tracebacks(caplog) == [ZeroDivisionError]


async def test_hanks_turn_backs_off_at_the_one_table_where_it_fails(site, ann, monkeypatch, caplog):
    async def with_hank_to_move():
        room = await site.rooms.get(table_id := await ann.against_hank())
        if room.table.game.turn == 0 and room.table.version == 1:
            await ann.move(table_id, "pass")
        return room

    async def move(driver, room, bot):
        if not tries or room is tries[0]:
            tries.append(room)
            raise ZeroDivisionError
        await real_move(driver, room, bot)

    tries, real_move = [], BotDriver._move
    monkeypatch.setattr(BotDriver, "_move", move)
    monkeypatch.setattr(failures, "FIRST_PAUSE_SECONDS", 3600)
    monkeypatch.setattr(failures, "SHOWN_AFTER", 1)
    stuck = await with_hank_to_move()
    await eventually(lambda: site.health.failing)
    site.bot_driver.resume()
    other = await with_hank_to_move()
    await eventually(lambda: any(seat == 1 for seat, _ in other.table.game.hand.history))
    assert tries == [stuck]
    assert site.health.failing == {"Playing Hank's turn"}
    assert stuck.id in caplog.text
    caplog.clear()


async def test_one_clock_that_cannot_be_checked_delays_no_other(
    sites, ann, ben, monkeypatch, caplog
):
    async def apply(rooms, room):
        if room.id == stuck:
            raise ZeroDivisionError
        await real_apply(rooms, room)

    stuck, other = [await dealt(ann, ben, move_seconds=30) for _ in range(2)]
    real_apply = timeouts.apply
    monkeypatch.setattr(timeouts, "apply", apply)
    await skip_time(sites, 1000)
    assert [(await ann.sees(id))["status"] for id in (stuck, other)] == ["playing", "finished"]
    assert tracebacks(caplog) == [ZeroDivisionError]
    caplog.clear()
