"""One damaged game takes no other with it."""

import io
import zipfile

import pytest
from sqlalchemy import delete, select, update

from ginrummy.bots import hank
from ginrummy.engine.rules import Rules
from ginrummy.features.accounts import accounts
from ginrummy.features.challenges import challenging
from ginrummy.features.coaching import grader, puzzles
from ginrummy.features.coaching import puzzle_queries as stored_puzzles
from ginrummy.features.lobby import listing, pairing
from ginrummy.features.onlookers.listing import watchable
from ginrummy.features.stats import download
from ginrummy.refusals import ErrorCode, Refusal
from ginrummy.service.feed import games
from ginrummy.service.live import storage
from ginrummy.service.players import settings
from ginrummy.service.startup import check_clocks
from ginrummy.service.tables import create
from ginrummy.store import players
from ginrummy.store.schema.games import entries, tables
from ginrummy.store.schema.results import results
from tests.support.damage import KINDS, ON_SQLITE, damage, execute
from tests.support.people import (
    PASSWORD,
    Person,
    deal,
    dealt,
    finish_a_turn_each,
    resigned,
    skip_time,
)
from tests.support.sites import on_both
from tests.support.waiting import eventually

pytestmark = pytest.mark.anyio
DAY = 24 * 3600


async def code_of(request):
    with pytest.raises(Refusal) as refused:
        await request
    return refused.value.code


async def stored(site, table_id):
    log = select(entries).filter_by(table_id=table_id).order_by(entries.c.number)
    setup = select(tables.c.setup, tables.c.kind).filter_by(id=table_id)
    return await site.database.read(
        lambda open: [open.execute(each).all() for each in (log, setup)]
    )


@on_both
async def test_each_kind_of_damage_is_marked_named_once_and_left_as_it_is(
    sites, site, ann, ben, backend, caplog
):
    whole, damaged = await dealt(ann, ben, move_seconds=DAY), {}
    for kind in KINDS | (ON_SQLITE if backend == "sqlite" else {}):
        table_id = await dealt(ann, ben, move_seconds=DAY)
        await damage(sites, table_id, kind)
        damaged[table_id] = await stored(site, table_id)

    together = await site.database.read(
        storage.load_many, [*map(storage.Wanted, [*damaged, whole])]
    )
    assert together[-1][1].id == whole
    for _again in range(2):
        listed = await ann.games()
        assert [game["id"] for game in listed["tables"]] == [whole]
        assert {game["id"] for game in listed["damaged"]} == set(damaged)
    for table_id, rows in damaged.items():
        assert await code_of(ann.move(table_id, "resign")) is ErrorCode.DAMAGED
        assert await stored(site, table_id) == rows
        assert caplog.text.count(f"Table {table_id} is damaged") == 1
    assert not site.health.failing


class Follower:
    table_id = games = None

    def send_games(self, games):
        self.games = games


@on_both
async def test_the_feed_shows_it_until_its_player_dismisses_it(sites, site, ann, ben):
    whole, table_id, page = await dealt(ann, ben), await dealt(ann, ben), Follower()
    await damage(sites, table_id)
    with site.feeds.following(page, ann.caller.id):
        await eventually(lambda: page.games)
        assert page.games["damaged"] == [{"id": table_id, "opponent": "Ben"}]
        assert await code_of(games.dismiss_damaged(site, ann.caller.id, whole)) is ErrorCode.NOT_NOW
        await games.dismiss_damaged(site, ann.caller.id, table_id)
        await eventually(lambda: "damaged" not in page.games)
    assert [game["id"] for game in page.games["tables"]] == [whole]
    assert (await ben.games())["damaged"] == [{"id": table_id, "opponent": "Ann"}]


async def test_a_damaged_ranked_game_counts_for_nobody_and_holds_no_seat(sites, site):
    ann, ben = [await Person.member(site, name) for name in ("Ann", "Ben")]
    [table_id] = {await ann.ranked(), await ben.ranked()}
    await damage(sites, await deal(table_id, ann, ben))
    [another] = {await ann.ranked(), await ben.ranked()}
    assert another != table_id
    assert (await ann.past_games())["games"] == []
    await accounts.delete(site, ann.caller, PASSWORD)


async def test_the_other_clocks_run_out_and_the_other_challenges_lapse(sites, site, ann, ben):
    bad, good = [await dealt(ann, ben, move_seconds=30) for _ in range(2)]
    cleo, dev = [await Person.member(site, name) for name in ("Cleo", "Dev")]
    bad_challenge, good_challenge = [await host.challenge(dev) for host in (cleo, ann)]
    await damage(sites, bad)
    await damage(sites, bad_challenge, "rules")
    await skip_time(sites, 30 * DAY)
    await challenging.call_off_lapsed(site)
    assert (await ann.sees(good))["status"] == "finished"
    assert (await ann.sees(good_challenge))["status"] == "cancelled"
    assert await dev.games() == {"tables": [], "ended": []}
    due = select(tables.c.id).where(tables.c.due.is_not(None))
    assert await site.database.read(lambda connection: connection.scalars(due).all()) == []


async def test_the_public_lists_and_play_anyone_pass_over_it(sites, site, ann, ben):
    async def public():
        return (await create.public(site, ann.caller, Rules(), 30)).id

    bad_game, good_game, bad, good = [await public() for _ in range(4)]
    for table_id in (bad_game, good_game):
        await ben.join(table_id)
        await deal(table_id, ann, ben)
    for table_id in (bad, bad_game):
        await damage(sites, table_id, "rules")
    assert [game["id"] for game in (await watchable(site, None))["watchable"]] == [good_game]
    assert [each["id"] for each in (await listing.public_tables(site, None))["tables"]] == [good]
    assert (await pairing.anyone(site, ben.caller)).id == good


async def test_its_name_and_its_rematch_can_be_had_again(sites, site, ann, ben):
    over = await resigned(ann, ben)
    for table_id in (await ann.host(name="den"), await ann.rematch(over)):
        await damage(sites, table_id, "rules")
    assert len((await ann.games())["damaged"]) == 2
    await ann.host(name="den")
    assert await ann.rematch(over) != table_id


async def test_the_download_the_grader_and_the_puzzles_serve_the_other_finished_games(
    sites, site, ann, ben, caplog
):
    hank.compile_now()
    whole, bad_move, no_end = [await resigned(ann, ben) for _ in range(3)]
    await damage(sites, bad_move)
    await execute(site, delete(entries).filter_by(table_id=no_end, move="resign"))

    grading = grader.Grader(site)
    assert [await grading.grade_next() for _ in range(4)] == [True, True, True, False]
    assert await site.database.read(grader._newest_ungraded, 5) == [no_end, bad_move]
    assert no_end in caplog.text

    data = b"".join([part async for part in download.records(site, ann.caller.id)])
    names = [
        name[len("gin-2026-01-01-") :] for name in zipfile.ZipFile(io.BytesIO(data)).namelist()
    ]
    assert names == [f"{no_end}-damaged.txt", f"{bad_move}-damaged.txt", f"{whole}.json"]
    assert len((await ann.past_games())["games"]) == 3

    await site.database.write(stored_puzzles.add_mistakes, bad_move, 0, [(1, 1, "take")])
    assert not (await puzzles.next_for(site, ann.caller))["own"]


async def test_a_damaged_result_is_left_out_of_the_lists(site, ann, ben, caplog):
    whole, bad = [await resigned(ann, ben) for _ in range(2)]
    await execute(site, update(results).filter_by(table_id=bad).values(reason="resignee"))
    assert [game["id"] for game in (await ann.games())["ended"]] == [whole]
    assert [game["id"] for game in (await ann.past_games())["games"]] == [whole]
    assert caplog.text.count(bad) == 1


async def test_a_mended_game_goes_on_unless_its_time_has_run_out(sites, site, ann, ben):
    slow, quick = [await dealt(ann, ben, move_seconds=seconds) for seconds in (DAY, 30)]
    for table_id in (slow, quick):
        await damage(sites, table_id)
    assert len((await ann.games())["damaged"]) == 2
    await skip_time(sites, 1000)
    await execute(site, update(entries).filter_by(number=2).values(move="ready"))
    assert [game["id"] for game in (await ann.games())["damaged"]] == [quick]
    await finish_a_turn_each(slow, ann, ben)
    await skip_time(sites, 4 * DAY, look=False)
    await check_clocks(site)
    assert [game["id"] for game in (await ann.past_games())["games"]] == [slow]


@pytest.mark.parametrize("written", ['{"language": "de"', "[1]"])
async def test_damaged_settings_give_way_to_the_defaults(site, ann, written, caplog):
    await site.database.write(players.change, ann.caller.id, settings=written)
    player = await site.database.read(players.by_id, ann.caller.id)
    assert (player.parsed_settings, player.language) == (None, "")
    assert caplog.text.count(player.id) == 1
    changed = await settings.change(site, ann.caller, None, None, {"sound": True})
    assert changed.parsed_settings == {"sound": True}


async def test_a_practice_table_whose_set_up_cannot_be_played_is_damaged(site, ann):
    room = await create.tutorial(site, ann.caller)
    setup = room.table.setup.stored().replace('"moves": []', '"moves": ["big-gin"]')
    await execute(site, update(tables).filter_by(id=room.id).values(setup=setup))
    assert await code_of(site.database.read(storage.load, room.id)) is ErrorCode.DAMAGED
