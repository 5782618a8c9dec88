"""What becomes of a notice while its player is at a page of the site."""

import pytest

from ginrummy.features.push import schedule
from ginrummy.service.feed import games
from ginrummy.service.live import presence
from tests.features.push.notifying import (
    challenge,
    checked,
    later,
    looks,
    on_another_device,
    settled,
    shows,
    slow_game,
    subscribed,
    takes_a_turn,
    written,
)
from tests.support.people import seated
from tests.support.sites import on_both

pytestmark = pytest.mark.anyio


def titles(device):
    return [notice["title"] for notice in device.notices]


@on_both
@pytest.mark.parametrize(("moves", "expected"), [(0, 1), (1, 1), (2, 0)])
async def test_a_turn_that_still_waits_is_told_when_the_player_leaves(
    sites, service, ann, ben, moves, expected
):
    table_id, first, second = await slow_game(ann, ben)
    phone, at_laptop = await subscribed(second, service), await on_another_device(second, sites[1])
    page = await looks(at_laptop)
    await takes_a_turn(first, table_id)
    for _ in range(moves):
        await second.move(table_id, (await second.sees(table_id))["view"]["legal"][0])
        await settled()
    assert phone.posts == []
    await shows(at_laptop, page, False)
    await settled()
    assert titles(phone) == ["Your turn"] * expected


async def test_no_page_holds_a_turn_or_a_challenge_back_for_long(service, ann, ben, monkeypatch):
    monkeypatch.setattr(presence, "VISIBLE_SECONDS", 2 * schedule.LONGEST_HOLD_SECONDS)
    table_id, first, second = await slow_game(ann, ben)
    phone = await subscribed(second, service)
    await looks(second)
    await takes_a_turn(first, table_id)
    await challenge(first, second)
    await settled()
    await later(schedule.LONGEST_HOLD_SECONDS - 60)
    assert phone.posts == []
    await later(61)
    assert sorted(titles(phone)) == ["A challenge", "Your turn"]


async def test_a_page_that_falls_silent_holds_nothing_back(site, service, ann, ben):
    phone = await subscribed(ann, service)
    await looks(ann)
    await challenge(ben, ann)
    await settled()
    assert phone.posts == []
    await later(presence.VISIBLE_SECONDS + 1)
    await site.maintain()
    await written(site)
    await settled()
    assert titles(phone) == ["A challenge"]


@pytest.mark.parametrize(
    ("is_looking", "is_fetched", "expected"), [(True, True, 0), (True, False, 1), (False, True, 1)]
)
@on_both
async def test_an_ending_is_told_unless_the_player_was_there_and_saw_it(
    service, ann, ben, is_looking, is_fetched, expected
):
    table_id, *_ = await slow_game(ann, ben)
    phone, page = await subscribed(ann, service), await looks(ann)
    await shows(ann, page, is_looking)
    await ben.move(table_id, "resign")
    await checked()
    if is_fetched:
        await games.mark_ending_seen(ann.site, *await ann.place(table_id))
    await shows(ann, page, False)
    await settled()
    assert titles(phone) == ["You won against Ben"] * expected


async def test_a_host_who_saw_a_friend_sit_down_is_not_told_later(service, ann, ben):
    phone, page = await subscribed(ann, service), await looks(ann)
    await seated(ann, ben)
    await checked()
    await shows(ann, page, False)
    await settled()
    assert phone.posts == []


async def test_a_player_between_two_pages_is_still_looking(service, ann, ben):
    phone, page = await subscribed(ann, service), await looks(ann)
    await challenge(ben, ann)
    await settled()
    await shows(ann, page, False)
    await checked()
    await looks(ann)
    await settled()
    assert phone.posts == []
