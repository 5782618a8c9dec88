"""Who is told that a game or a challenge is over, and which earlier notices that makes stale."""

import pytest

from ginrummy.features.challenges import challenging
from ginrummy.features.push import claims
from ginrummy.features.push.notifier import Notifier
from ginrummy.service.feed import games
from ginrummy.service.tables import rematches
from tests.features.push.notifying import (
    DAY,
    challenge,
    later,
    name_of,
    read_by,
    settled,
    slow_game,
    subscribed,
)
from tests.support.people import Person, dealt, play_on, seated
from tests.support.sites import on_both

pytestmark = pytest.mark.anyio
HOUR = 3600


async def stale_for(person, *table_ids):
    site = person.site
    return await site.database.read(claims.stale, person.caller.id, table_ids, site.clock.now())


@on_both
@pytest.mark.parametrize("has_drawn", [False, True])
async def test_one_reminder_comes_before_time_runs_out_and_both_hear_of_the_loss(
    service, ann, ben, has_drawn
):
    table_id, first, second = await slow_game(ann, ben)
    firsts, seconds = await subscribed(first, service), await subscribed(second, service)
    if has_drawn:
        await first.move(table_id, "take")
    await later(59 * HOUR)  # of a day, and a reserve of two
    assert firsts.posts == []
    await later(2 * HOUR)
    await second.move(table_id, "ready early")
    await later(10 * HOUR)
    assert firsts.texts == [f"Move soon, or you will lose on time to {name_of(second)}."]
    await later(2 * HOUR)
    assert read_by(firsts)[1:] == [(f"You lost to {name_of(second)}", "You ran out of time.")]
    assert read_by(seconds) == [(f"You won against {name_of(first)}", "They ran out of time.")]


async def test_the_end_of_play_is_told_to_the_player_who_did_not_make_the_last_move(
    service, ann, ben
):
    table_id = await dealt(ann, ben, move_seconds=DAY, target=1)
    last, move = await play_on(table_id, ann, ben, stop=lambda game: game.final)
    other = ben if last is ann else ann
    lasts, others = await subscribed(last, service), await subscribed(other, service)
    await last.move(table_id, move)
    await settled()
    [ending] = (await other.games())["ended"]
    title = f"You {'won against' if ending['won'] else 'lost to'} {name_of(last)}"
    assert (read_by(others), lasts.posts) == ([(title, "The game was played to the end.")], [])


@on_both
async def test_a_resignation_is_told_though_the_table_came_and_went_unchecked(service, ann, ben):
    anns, bens = await subscribed(ann, service), await subscribed(ben, service)
    table_id = await dealt(ann, ben, move_seconds=DAY)
    await ben.move(table_id, "resign")
    await settled()
    assert (read_by(anns), bens.posts) == ([("You won against Ben", "They resigned.")], [])

    await rematches.ask(ann.site, ann.caller, await ann.site.rooms.get(table_id))
    await settled()
    assert bens.texts == ["Ann would like to play again."]


async def test_a_slow_table_that_is_left_before_the_deal_is_told_and_a_live_ending_is_not(
    service, ann, ben
):
    phone = await subscribed(ann, service)
    for table_id in await seated(ann, ben, move_seconds=DAY), await dealt(ann, ben):
        await ben.move(table_id, "resign")
    await settled()
    assert phone.texts == ["That one had no deal, so it counts for nobody."]


async def test_each_way_that_a_challenge_ends_is_told_to_whoever_did_not_end_it(service, ann, ben):
    anns, bens = await subscribed(ann, service), await subscribed(ben, service)

    async def lapse(_table_id):
        await later(challenging.LAPSE_SECONDS + 1)
        await challenging.call_off_lapsed(ann.site)

    closed = ["The challenge from Ann is no longer open."]
    for end, to_ann, to_ben in [
        (
            lambda id: challenging.decline(ben.site, ben.caller, id),
            ["Ben won’t play this one."],
            [],
        ),
        (lambda id: ann.move(id, "resign"), [], closed),
        (lapse, ["Ben didn’t answer within a week."], closed),
    ]:
        table_id = await ann.challenge(ben)
        await settled()
        assert await stale_for(ben, table_id) == []
        service.posts.clear()
        await end(table_id)
        await settled()
        assert (anns.texts, bens.texts) == (to_ann, to_ben)
        assert all(notice["silent"] for notice in bens.notices)
        assert await stale_for(ben, table_id) == [table_id]


@on_both
async def test_a_challenge_that_is_withdrawn_at_once_is_not_told(service, ann, ben):
    phone = await subscribed(ben, service)
    table_id = await challenge(ann, ben)
    await ben.site.part(Notifier).check()
    await ann.move(table_id, "resign")
    await settled()
    assert phone.posts == []


async def test_a_turn_is_stale_once_it_is_played_and_an_ending_once_it_is_seen(ann, ben):
    table_id, first, second = await slow_game(ann, ben)
    stranger = await Person.guest(ann.site)
    assert await stale_for(stranger, table_id, "none") == [table_id, "none"]
    await first.move(table_id, "take")
    assert await stale_for(first, table_id) == []
    await first.move(table_id, (await first.sees(table_id))["view"]["legal"][0])
    assert await stale_for(first, table_id) == [table_id]
    await second.move(table_id, "resign")
    assert (await stale_for(first, table_id), await stale_for(second, table_id)) == ([], [table_id])
    await games.mark_ending_seen(first.site, *await first.place(table_id))
    assert await stale_for(first, table_id) == [table_id]
