"""When the running site backs itself up, and what it does about damage."""

import asyncio
import shutil
import sqlite3
from contextlib import closing, suppress

import pytest

from ginrummy.service.backups.daily import DAY, DailyBackups, Moment
from ginrummy.service.errors import as_refusal
from ginrummy.service.failures import NonFatal
from ginrummy.service.site import Policy
from ginrummy.store import players
from ginrummy.store.backups.folder import Backups
from ginrummy.store.connect import connect, locate
from ginrummy.store.errors import DatabaseDamaged
from ginrummy.store.migrate import prepare
from tests.support.backups import contents
from tests.support.people import Person, resigned
from tests.support.sites import on_both, running_site
from tests.support.waiting import eventually

pytestmark = pytest.mark.anyio


@pytest.fixture
def backups(site_engine, tmp_path):
    return Backups(site_engine.url, tmp_path / "backups")


def test_a_day_passes_by_either_clock_and_in_either_direction():
    last = Moment(wall=5 * DAY, site_time=0)
    assert not last.is_a_day_from(Moment(5.9 * DAY, 0.9 * DAY))
    assert all(last.is_a_day_from(Moment(*now)) for now in [(6 * DAY, 0), (DAY, 0), (5 * DAY, DAY)])


@on_both
async def test_a_site_is_backed_up_after_its_first_game_and_then_daily_if_changed(
    sites, backups, monkeypatch
):
    """On PostgreSQL two processes share the folder, and one of them takes each backup."""
    schedules = [DailyBackups(site, backups) for site in set(sites)]

    async def after_checking():
        await asyncio.gather(*(schedule.take_if_due() for schedule in schedules))
        return len(backups.listed())

    assert await after_checking() == 0
    ann, ben = [await Person.guest(site) for site in sites]
    assert await after_checking() == 0
    await resigned(ann, ben)
    assert await after_checking() == 1
    await resigned(ann, ben)
    assert await after_checking() == 1
    monkeypatch.setattr(Moment, "is_a_day_from", lambda now, then: True)
    assert await after_checking() == 2
    assert backups.last_daily().finished_games == 2
    assert await after_checking() == 2


@pytest.mark.parametrize("is_restarted", [True, False])
async def test_a_club_with_only_real_cards_is_backed_up_at_its_next_start_or_in_a_day(
    site, backups, monkeypatch, is_restarted
):
    schedule = DailyBackups(site, backups)
    await schedule.take_if_due()
    assert not backups.folder.exists()
    await Person.guest(site, "Ann")
    if is_restarted:
        schedule = DailyBackups(site, backups)
    else:
        monkeypatch.setattr("ginrummy.service.backups.daily.DAY", 0)
    await schedule.take_if_due()
    assert backups.last_daily().finished_games == 0


async def test_an_unchanged_site_is_read_through_only_once_a_day(site, ann, backups, monkeypatch):
    schedule, compared = DailyBackups(site, backups), []
    await schedule.take_if_due()

    async def unchanged(_site, _backups, job, _niceness):
        compared.append(job.args[-1])
        return True

    monkeypatch.setattr("ginrummy.service.backups.daily.take", unchanged)
    monkeypatch.setattr(schedule, "_now", lambda: Moment(0, 2 * DAY))
    await schedule.take_if_due()
    await schedule.take_if_due()
    assert compared == [backups.last_daily()]


async def test_a_failing_backup_says_what_to_mend_and_is_due_until_it_works(site, ann, backups):
    backups.folder.touch()
    schedule = DailyBackups(site, backups)
    with pytest.raises(NonFatal, match="name another folder with --backups"):
        await schedule.take_if_due()
    backups.folder.unlink()
    await schedule.take_if_due()
    assert len(backups.listed()) == 1


async def test_an_idle_site_has_everything_in_its_main_file(site, ann, site_engine, tmp_path):
    def is_in_main_file():
        shutil.copy(site_engine.url.database, tmp_path / "copy.db")
        with (
            suppress(sqlite3.DatabaseError),
            closing(sqlite3.connect(tmp_path / "copy.db")) as copy,
        ):
            return copy.execute("SELECT 1 FROM players WHERE id = ?", [ann.caller.id]).fetchone()

    await eventually(is_in_main_file)


async def test_a_damaged_site_takes_no_write_that_a_restore_would_lose(site, ann):
    site.database.note_damage(DatabaseDamaged("page 7"))
    with pytest.raises(DatabaseDamaged) as refused:
        await site.database.write(players.change, ann.caller.id, name="Annie")
    assert "damaged" in as_refusal(refused.value).message
    assert (await site.database.read(players.by_id, ann.caller.id)).name == "Ann"
    await eventually(lambda: site.health.damage)
    assert "No backup can be found" in site.health.damage


async def test_a_site_whose_file_is_deleted_saves_what_it_holds_and_stops(tmp_path):
    engine = connect(locate(str(tmp_path / "club" / "site.db")))
    prepare(engine)
    async with running_site(engine, Policy(backups=tmp_path / "club" / "backups")) as site:
        await Person.guest(site, "Ann")
        engine.dispose()  # as if every connection in the pool were busy
        shutil.rmtree(tmp_path / "club")
        await eventually(lambda: site.health.damage)
        with pytest.raises(DatabaseDamaged):
            await Person.guest(site, "Ben")
    engine.dispose()
    newest = Backups(engine.url, tmp_path / "club" / "backups").newest_good()
    assert f"restore {newest} --overwrite" in site.health.damage
    assert '"name": "Ann"' in "".join(contents(newest))
