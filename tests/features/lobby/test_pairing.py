"""Finding a table: by its name, in the public list, or by ranked pairing."""

import pytest

from ginrummy.engine.rules import PRESETS
from ginrummy.features.lobby import listing, pairing
from ginrummy.refusals import Refusal
from ginrummy.service.tables import create, setups
from ginrummy.table.meta import Seating
from tests.support.people import Person, skip_time
from tests.support.sites import on_both

pytestmark = pytest.mark.anyio


async def listed(site):
    return [table["id"] for table in (await listing.public_tables(site, None))["tables"]]


@on_both
async def test_a_private_name_forgives_case_spacing_and_accents(ann, ben):
    table_id = await ann.host(name="Café Søndag 7")
    with pytest.raises(Refusal, match="is taken"):
        await ben.host(name="cafe sondag7")
    assert (await pairing.join_named(ben.site, ben.caller, "  CAFE-sondag  7")).id == table_id
    assert await ben.host(name="Café Søndag 7") != table_id


@pytest.mark.parametrize("trying", ["join", "host"])
async def test_guesses_at_a_private_name_are_limited(ann, ben, trying):
    await ann.host(name="taken")
    ben.site.limits.enabled, codes = True, []
    for _ in range(12):
        with pytest.raises(Refusal) as caught:
            await (
                pairing.join_named(ben.site, ben.caller, "no")
                if trying == "join"
                else ben.host(name="taken")
            )
        codes.append(caught.value.code)
    assert codes[0] != codes[-1] == "too-fast"


@on_both
async def test_a_public_table_is_listed_until_it_fills_or_its_host_has_gone_a_minute(
    sites, ann, ben
):
    gone, kept = [
        (await create.public(ann.site, ann.caller, PRESETS["classic"], 60)).id for _ in "ab"
    ]
    await ann.host()
    await ann.watch(kept)
    assert await listed(ben.site) == [gone, kept]
    await skip_time(sites, 61)
    assert await listed(ben.site) == [kept]
    assert (await listing.public_tables(ben.site, None))["online"] == 1
    assert (await pairing.anyone(ben.site, ben.caller)).id == kept
    assert await listed(ben.site) == []


async def test_ranked_play_pairs_only_with_somebody_else_who_is_still_there(sites):
    ann, ben, cal = [await Person.member(sites[0], name) for name in ("Ann", "Ben", "Cal")]
    stale = await ann.ranked()
    assert await ann.ranked() == stale
    await skip_time(sites, 45)
    waiting = await ben.ranked()
    assert (await ann.sees(stale))["status"] == "cancelled"
    with pytest.raises(Refusal, match="paired by the site"):
        await cal.join(waiting)
    assert await cal.ranked() == waiting


async def test_every_waiting_public_table_is_listed(site, ann):
    def open_many(connection):
        setup, now = setups.public(PRESETS["standard"], 60), site.clock.now()
        return [
            create.add_table(connection, Seating.PUBLIC, setup, ann.caller.id, now)
            for _ in range(301)
        ]

    assert set(await site.database.write(open_many)) == set(await listed(site))
