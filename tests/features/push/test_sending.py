"""Where the server will post, and what it does when a push service misbehaves."""

import asyncio
import json
from dataclasses import replace

import pytest
from sqlalchemy import update

from ginrummy.features.accounts import accounts
from ginrummy.features.push import device_queries, schedule, sender
from ginrummy.features.push.notifier import Notifier
from ginrummy.store.schema.games import entries
from tests.features.push.notifying import (
    DAY,
    checked,
    later,
    on_another_device,
    posting,
    running,
    settled,
    slow_game,
    subscribed,
    takes_a_turn,
)
from tests.features.push.push_service import PushService
from tests.support.people import Person, seated
from tests.support.ports import reserved_port
from tests.support.sites import on_both
from tests.support.waiting import TIMEOUT, eventually

pytestmark = pytest.mark.anyio


async def is_subscribed(person):
    return bool(
        await person.site.database.read(device_queries.of_session, person.caller.token_hash)
    )


@pytest.mark.parametrize(
    ("statuses", "posts", "stays"),
    [
        ([404], 1, False),
        ([410], 1, False),
        ([400], 1, True),
        ([403], 1, True),
        ([302], 1, True),
        ([307], 1, True),
        ([406], 2, True),
        ([429], 2, True),
        ([500, 502], 3, True),
        ([503, 410], 2, False),
        ([503] * 9, 4, True),  # by then its hour is over
    ],
)
@on_both
async def test_what_each_answer_leads_to(service, ann, ben, caplog, statuses, posts, stays):
    phone, service.statuses = await subscribed(ann, service), list(statuses)
    await seated(ann, ben)
    await settled()
    assert len(phone.posts) == 1
    for seconds in schedule.RETRY_SECONDS:
        await later(seconds + 1)
    assert (len(phone.posts), len(service.posts)) == (posts, posts)
    assert await is_subscribed(ann) == stays
    assert "token=" not in caplog.text


@pytest.mark.parametrize(
    "headers",
    [
        {"Retry-After": "600"},
        {"Retry-After": "Mon, 01 Jan 2001 00:10:00 GMT", "Date": "Mon, 01 Jan 2001 00:00:00 GMT"},
    ],
)
async def test_nothing_goes_to_a_device_until_its_service_has_said(service, ann, ben, headers):
    phone = await subscribed(ann, service)
    service.statuses, service.headers = [406], headers
    await seated(ann, ben)
    await settled()
    await seated(ann, ben)
    await later(500)
    assert len(phone.posts) == 1
    await later(101)
    assert len(phone.posts) == 3


@pytest.mark.parametrize("wait", ["soon", "-1", "9" * 400, "Mon, 01 Jan 99999 00:00:00 GMT"])
async def test_no_retry_after_loses_a_turn(service, ann, ben, wait):
    table_id, first, second = await slow_game(ann, ben)
    phone = await subscribed(second, service)
    service.statuses, service.headers = [429], {"Retry-After": wait}
    await takes_a_turn(first, table_id)
    await later(DAY + 1)
    assert len(phone.posts) == 2


@on_both
async def test_a_turn_that_meets_an_expired_subscription_waits_for_the_next(service, ann, ben):
    table_id, first, second = await slow_game(ann, ben)
    old, service.statuses = await subscribed(second, service), [410]
    await takes_a_turn(first, table_id)
    await later(DAY)
    assert await second.site.database.read(device_queries.is_wanted, second.caller.token_hash)
    new = await subscribed(second, service)
    await settled()
    assert [notice["title"] for notice in old.notices + new.notices] == ["Your turn"] * 2


async def test_signing_out_or_moving_stops_a_retry(service, ann, ben):
    table_id, first, second = await slow_game(ann, ben)
    devices = await subscribed(first, service), await subscribed(second, service)
    service.statuses = [503] * 2
    await takes_a_turn(first, table_id)
    for _ in range(2):
        await second.move(table_id, (await second.sees(table_id))["view"]["legal"][0])
    await settled()
    await accounts.sign_out(first.site, first.caller)
    await later(DAY)
    assert [len(each.posts) for each in devices] == [1, 1]


async def test_a_service_that_is_down_is_tried_until_it_is_back_and_logged_once(
    site, ann, ben, caplog
):
    table_id, first, second = await slow_game(ann, ben)
    with PushService(reserved_port()) as service:
        site.policy = replace(site.policy, push_services=(service.origin,))
        phone = await subscribed(second, service)
    await takes_a_turn(first, table_id)
    for _ in range(6):
        await later(3601)
    assert caplog.text.count(f"A push to {service.origin} failed: ClientConnectorError") == 1
    with PushService(service.server_port) as back:
        await later(3601)
    assert [json.loads(phone.decrypt(post.body))["title"] for post in back.posts] == ["Your turn"]


@on_both
@pytest.mark.parametrize("steps", [0, 1, 2])
async def test_a_restart_at_any_step_loses_no_ending_and_sends_none_again(
    site_engine, policy, service, steps
):
    async with running(site_engine, policy) as site:
        ann, ben = await Person.guest(site, "Ann"), await Person.guest(site, "Ben")
        table_id, *_ = await slow_game(ann, ben)
        phone, service.hangs = await subscribed(ann, service), True
        await ben.move(table_id, "resign")
        for _ in range(steps):
            await checked()
        await eventually(lambda: len(phone.posts) == (steps == 2))
    service.hangs, service.posts = False, []
    for _ in range(2):
        async with running(site_engine, policy):
            await settled()
        assert phone.texts == ["They resigned."]


async def test_a_damaged_table_holds_up_no_other(site, service, ann, ben):
    phone = await subscribed(ann, service)
    damaged, whole = await seated(ann, ben), await seated(ann, ben)
    spoil = update(entries).filter_by(table_id=damaged).values(move="Zz")
    await site.database.write(lambda connection: connection.execute(spoil).rowcount)
    await settled()
    assert [notice["path"] for notice in phone.notices] == [f"/t/{whole}"]


async def test_a_service_that_the_host_no_longer_allows_is_sent_nothing(site, service, ann, ben):
    await subscribed(ann, service)
    site.policy = replace(site.policy, push_services=())
    await seated(ann, ben)
    await settled()
    assert (service.posts, await is_subscribed(ann)) == ([], False)


async def test_a_service_that_hangs_holds_up_no_move_no_other_service_and_no_shutdown(
    site_engine, policy, service, other_service, monkeypatch
):
    monkeypatch.setattr(sender, "CONNECTIONS_A_SERVICE", 2)
    for limit in ("CONNECT_SECONDS", "TOTAL_SECONDS"):
        monkeypatch.setattr(sender, limit, DAY)
    service.hangs = True
    async with asyncio.timeout(TIMEOUT), running(site_engine, policy) as site:
        ann, ben = await Person.guest(site), await Person.guest(site)
        await subscribed(ann, service)
        laptop = await subscribed(await on_another_device(ann), other_service)
        for _ in range(5):
            await seated(ann, ben)
        while await checked():
            pass
        await eventually(lambda: len(laptop.posts) == 5 and len(service.posts) >= 2)
        assert len(service.posts) == 2
        assert len(posting()) >= 5
    assert posting() == []


async def test_a_post_that_is_never_answered_is_tried_again(service, ann, ben, monkeypatch, caplog):
    monkeypatch.setattr(sender, "TOTAL_SECONDS", 0.05)
    service.hangs = True
    await subscribed(ann, service)
    await seated(ann, ben)
    await asyncio.wait_for(settled(), TIMEOUT)
    assert caplog.text.count("failed: TimeoutError") == 1
    monkeypatch.setattr(sender, "TOTAL_SECONDS", TIMEOUT)
    await ann.site.part(Notifier).sender.close()
    service.hangs, service.posts = False, []
    await later(schedule.RETRY_SECONDS[0] + 1)
    assert service.posts


async def test_a_player_keeps_their_newest_devices(site, service, ann):
    made = [await subscribed(await on_another_device(ann), service) for _ in range(12)]
    kept = await site.database.read(device_queries.of_player, ann.caller.id)
    assert {each.endpoint for each in kept} == {each.endpoint for each in made[2:]}
