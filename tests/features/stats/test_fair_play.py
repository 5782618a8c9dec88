"""Ranked games that are thrown or repeated earn no rating."""

import time

import pytest
from sqlalchemy import update

from ginrummy.features.stats import rating
from ginrummy.store.schema.results import results
from tests.support.people import Person, deal, finish_a_turn_each, in_turn, skip_time
from tests.support.sites import on_both

pytestmark = pytest.mark.anyio


@pytest.fixture
async def pair(sites):
    return await Person.member(sites[0], "Ann"), await Person.member(sites[1], "Ben")


async def ranked(*pair):
    [table_id] = {await person.ranked() for person in pair}
    return table_id


async def ratings(*people):
    return [(await person.me())["rating"] for person in people]


async def test_resigning_at_the_deal_again_and_again_gives_the_winner_nothing(pair):
    for _ in range(7):
        await pair[1].move(await deal(await ranked(*pair), *pair), "resign")
    hers, his = await ratings(*pair)
    assert hers == 1500 > his


async def test_a_thrown_game_counts_alike_on_the_profile_and_the_leaderboard(site, pair):
    for games in (1, 2):
        await pair[1].move(await deal(await ranked(*pair), *pair), "resign")
        leaders = (await site.database.read(rating.leaderboard))["players"]
        for person, leader, wins in zip(pair, leaders, (games, 0), strict=True):
            chart = (await person.profile())["ratings"]
            assert (leader["games"], leader["wins"]) == (len(chart), wins) == (games, wins)
            assert leader["rating"] == chart[-1]["rating"] == (await person.me())["rating"]
        assert (leaders[0]["rating"], leaders[0]["deviation"]) == (1500, 350)


@pytest.mark.parametrize("ending", ["resign", "timeout"])
async def test_one_finished_turn_is_not_enough(sites, pair, ending):
    table_id = await deal(await ranked(*pair), *pair)
    first, second = await in_turn(table_id, *pair)
    await first.move(table_id, "take")
    await first.move(table_id, (await first.sees(table_id))["view"]["legal"][0])
    await second.move(table_id, "draw")
    await (second.move(table_id, "resign") if ending == "resign" else skip_time(sites, 200))
    assert await ratings(first, second) == [1500, 1338]


@on_both
async def test_the_sixth_game_of_a_day_is_unrated_and_says_so_before_the_deal(site, pair):
    async def play():
        table_id = await ranked(*pair)
        told = [(await person.sees(table_id))["rated"] for person in pair]
        before = await ratings(*pair)
        await finish_a_turn_each(await deal(table_id, *pair), *pair)
        await pair[1].move(table_id, "resign")
        changed = [old != new for old, new in zip(before, await ratings(*pair), strict=True)]
        assert told == changed
        return told[0]

    assert [await play() for _ in range(7)] == [True] * 5 + [False] * 2
    assert (await pair[0].me())["stats"]["wins"] == 7
    other = await Person.member(site, "Cal")
    with_cal = await ranked(pair[0], other)
    assert (await other.sees(with_cal))["rated"]
    await other.move(with_cal, "resign")
    yesterday = update(results).values(at=time.time() - 24 * 3600 - 1)
    await site.database.write(lambda connection: connection.execute(yesterday).rowcount)
    assert await play()
