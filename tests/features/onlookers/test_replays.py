"""Sharing a finished game."""

import asyncio
from datetime import UTC, datetime

import pytest

from ginrummy import solo
from ginrummy.features.daily import dealing
from ginrummy.features.onlookers import replays
from ginrummy.refusals import Refusal
from ginrummy.service.tables import create
from ginrummy.store import belongings, players
from ginrummy.table.meta import FORMER_PLAYER, Seating
from tests.support.people import Person, deal, dealt, finish_a_turn_each, play_on, resigned
from tests.support.sites import on_both

pytestmark = pytest.mark.anyio


async def share(person, table_id):
    return await replays.share(person.site, person.caller, *await person.place(table_id))


async def replay(site, code, person=None):
    return await replays.replay(site, person and person.caller, "home", code)


async def assert_gone(site, code):
    with pytest.raises(Refusal, match="No game is shared"):
        await replay(site, code)


@on_both
async def test_each_player_has_one_link_to_a_finished_game_until_they_stop(site, ann, ben):
    table_id = await dealt(ann, ben)
    await finish_a_turn_each(table_id, ann, ben)
    with pytest.raises(Refusal, match="Only a finished game"):
        await share(ann, table_id)
    await ben.move(table_id, "resign")
    [hers] = set(await asyncio.gather(*(share(ann, table_id) for _ in range(3))))
    his = await share(ben, table_id)
    game = await replay(site, hers)
    assert (game["shared_by"], game["final"]["winner"]) == (0, 0)
    assert [len(hand["steps"]) for hand in game["hands"]] == [5]
    assert table_id not in str(game)

    await replays.stop_sharing(site, ann.caller, *await ann.place(table_id))
    assert (await replay(site, his))["shared_by"] == 1
    assert await share(ann, table_id) != hers
    for code in (hers, table_id, "\0", ""):
        await assert_gone(site, code)


async def test_the_parts_of_a_replay_add_up_to_the_whole(site, ann, ben, monkeypatch):
    monkeypatch.setattr(replays, "HANDS_A_PART", 2)
    table_id = await dealt(ann, ben, preset="hollywood", target=500)
    await play_on(table_id, ann, ben, stop=lambda game: len(game.hands) == 3)
    await ben.move(table_id, "resign")
    whole = await replay(site, code := await share(ann, table_id))
    counts = [len(hand["steps"]) for hand in whole["hands"]]
    for hand, first in [(1, 1), (2, 1), (3, 3)]:
        part = {"hands": whole["hands"][first - 1 : first + 1], "first_hand": first}
        expected = whole | part | {"step_counts": counts}
        assert await replays.part(site, None, "home", code, hand) == expected
    for hand in (0, 4):
        with pytest.raises(Refusal, match=f"no finished hand {hand}"):
            await replays.part(site, None, "home", code, hand)


@on_both
async def test_a_link_follows_its_players_games_and_ends_with_their_account(site, ann, ben):
    table_id = await resigned(ann, ben)
    hers, his = await share(ann, table_id), await share(ben, table_id)
    cara = await Person.member(site, "Cara")
    await site.database.write(belongings.transfer, ann.caller.id, cara.caller.id)
    assert await share(cara, table_id) == hers
    await site.database.write(players.remove, cara.caller.id)
    await assert_gone(site, hers)
    former = (await replay(site, his))["players"][0]
    assert (former["id"], former["name"]) == (None, FORMER_PLAYER)
    await site.database.write(players.change, ben.caller.id, banned=True)
    await assert_gone(site, his)


async def test_a_daily_deal_is_hidden_from_whoever_could_still_play_it(site, ann, ben, monkeypatch):
    today, cara = datetime.now(UTC).date(), await Person.guest(site)
    hers, his = [
        await deal((await dealing.own_table(person.site, person.caller, today)).id, person)
        for person in (ann, ben)
    ]
    await ann.move(hers, "resign")
    code = await share(ann, hers)

    async def may_see():
        seen = [replay(site, code, person) for person in (ann, ben, cara, None)]
        answers = await asyncio.gather(*seen, return_exceptions=True)
        return [not isinstance(answer, Refusal) and bool(answer["hands"]) for answer in answers]

    assert await may_see() == [True, False, False, False]
    with pytest.raises(Refusal) as hidden:
        await replay(site, code, None)
    assert hidden.value.to_json()["daily"] == str(today)
    monkeypatch.setattr(dealing, "open_days", list)
    assert await may_see() == [True, False, True, True]
    await ben.move(his, "resign")
    assert await may_see() == [True] * 4

    setup = solo.retry((await site.rooms.get(hers)).table, 1, 0)
    again = await create.open_table(site, ann.caller, Seating.PRACTICE, setup)
    await ann.move(again.id, "resign")
    with pytest.raises(Refusal, match="not a practice hand"):
        await share(ann, again.id)


@on_both
async def test_a_replay_is_hidden_across_a_block_with_either_player_but_not_from_them(
    site, ann, ben
):
    code = await share(ann, await resigned(ann, ben))
    await ann.block(ben)
    for player in (ann, ben):
        await player.block(blocked := await Person.guest(site))
        with pytest.raises(Refusal, match="No game is shared"):
            await replay(site, code, blocked)
        assert (await replay(site, code, player))["shared_by"] == 0
