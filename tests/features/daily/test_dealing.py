import asyncio
from datetime import UTC, datetime, timedelta

import pytest

from ginrummy.features.coaching import hints, reviews
from ginrummy.features.daily import dealing
from ginrummy.features.daily import standings as results
from ginrummy.i18n.languages import ENGLISH
from ginrummy.refusals import Refusal
from ginrummy.store import belongings, site_keys
from ginrummy.store.connect import connect, locate, writing
from tests.support.backups import back_up, restore
from tests.support.people import Person, deal
from tests.support.sites import on_both

pytestmark = pytest.mark.anyio

TODAY = datetime.now(UTC).date()


async def table_of(person, day=TODAY):
    return (await dealing.own_table(person.site, person.caller, day)).id


async def cards_of(person, day=TODAY):
    table_id = await table_of(person, day)
    await person.move(table_id, f"ready {person.caller.id}")
    return (await person.sees(table_id))["view"]["cards"]


async def test_everyone_gets_the_days_cards_once_with_no_help_and_no_rematch(ann, ben):
    await ann.move(await table_of(ann), "leave")
    [table_id] = set(await asyncio.gather(*(table_of(ann) for _ in range(4))))
    assert await cards_of(ann) == await cards_of(ben) != await cards_of(ann, TODAY + timedelta(1))
    with pytest.raises(Refusal, match="not open"):
        await table_of(ann, TODAY - timedelta(2))

    await ann.move(table_id, "take")
    place = ann.site, ann.caller, *await ann.place(table_id)
    for help in (hints.hint(*place), reviews.review(*place, ENGLISH), ann.move(table_id, "undo")):
        with pytest.raises(Refusal, match=r"no hints|when it is over|can be undone"):
            await help
    await ann.move(table_id, "resign")
    with pytest.raises(Refusal, match="no rematch"):
        await ann.rematch(table_id)
    assert await table_of(ann) == table_id


@on_both
async def test_results_are_for_those_who_have_finished_and_a_first_try_stands(site, ann, ben):
    async def day_of(person):
        return await results.day(site, person.caller, str(TODAY))

    assert await day_of(ann) == {"table": None, "status": "new", "standings": None}
    second_try = await Person.guest(site)
    for person in (ann, second_try):
        await person.move(await deal(await table_of(person), person), "resign")
    unfinished, first = await table_of(ben), await table_of(ann)
    assert await day_of(ben) == {"table": unfinished, "status": "playing", "standings": None}
    assert [player["place"] for player in (await day_of(ann))["standings"]["players"]] == [1, 1]

    await site.database.write(belongings.transfer, second_try.caller.id, ann.caller.id)
    day = await day_of(ann)
    [own], expert = day["standings"]["players"], day["standings"]["expert"]
    assert (day["table"], own["name"], own["resigned"]) == (first, "Ann", True)
    assert expert["totals"][not expert["won"]] >= 50 + 100 + 25


@on_both
def test_a_backup_keeps_the_key_and_another_site_has_its_own(site_engine, tmp_path):
    def key_of(database):
        with writing(database) as connection:
            return site_keys.get_or_create(connection, "daily")

    copy = connect(locate(str(tmp_path / "copy.db")))
    back_up(site_engine, tmp_path / "before.gz")
    key = key_of(site_engine)
    back_up(site_engine, tmp_path / "after.gz")
    for name, is_same in [("before.gz", False), ("after.gz", True)]:
        restore(copy, tmp_path / name)
        assert (key_of(copy) == key) is is_same
