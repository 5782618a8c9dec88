"""Where the server will post, and what it does when a push service misbehaves."""

import asyncio
from dataclasses import replace

import pytest

from ginrummy.service.people import accounts
from ginrummy.service.push import sender
from ginrummy.service.push.endpoints import parse_service, service_of
from ginrummy.service.startup import open_site
from ginrummy.store import push
from ginrummy.store.connect import connect, locate
from ginrummy.store.migrate import prepare
from tests.service.push.notifying import (
    DAY,
    notifying,
    on_another_device,
    on_both,
    settled,
    subscribed,
)
from tests.support.backups import back_up, restore
from tests.support.people import Person, seated
from tests.support.push import PushService
from tests.support.waiting import TIMEOUT, eventually

pytestmark = pytest.mark.anyio


def test_only_the_browsers_services_and_the_hosts_own_are_allowed():
    allowed = {
        "https://fcm.googleapis.com/fcm/send/a:b-c_d": "Google",
        "https://jmt17.google.com/fcm/send/a": "Google",
        "https://updates.push.services.mozilla.com/wpush/v2/a": "Mozilla",
        "https://web.push.apple.com/a": "Apple",
        "https://wns2-par02p.notify.windows.com/w/?token=a%2b": "Microsoft",
        "https://push.example.org:8443/a": "https://push.example.org:8443",
    }
    refused = [
        "",
        "http://fcm.googleapis.com/a",
        "https://fcm.googleapis.com:8443/a",
        "https://fcm.googleapis.com.example.org/a",
        "https://fcm.googleapis.com@example.org/a",
        "https://example.org\\@fcm.googleapis.com/a",
        "https://example.org/https://fcm.googleapis.com/a",
        "https://example.org#.push.apple.com/a",
        "https://example.org?.push.apple.com/a",
        "https://notpush.apple.com/a",
        "https://storage.googleapis.com/a",
        "https://fcm.googleapis.com/a\r\nHost: example.org",
        "https://fcm.googleapis.com/a\n",
        "https://push.example.org/a",
        "http://push.example.org:8443/a",
        "https://127.0.0.1/a",
        "https://localhost/a",
    ]
    added = ["https://push.example.org:8443"]
    assert {endpoint: service_of(endpoint, added) for endpoint in allowed} == allowed
    assert [endpoint for endpoint in refused if service_of(endpoint, added)] == []


def test_a_host_names_a_service_as_people_type_it():
    for typed in ("Push.Example.org", "https://push.example.org/", "HTTPS://push.example.org:443"):
        assert parse_service(typed) == "https://push.example.org"
    assert parse_service("http://localhost:8080") == "http://localhost:8080"
    for typed, cause in [
        ("http://push.example.org", "needs https"),
        ("https://push.example.org/a", "no path"),
        ("ftp://push.example.org", "like https"),
        ("push.example.org:70000", "port"),
    ]:
        with pytest.raises(ValueError, match=cause):
            parse_service(typed)


async def is_subscribed(person):
    return bool(await person.site.database.read(push.of_session, person.caller.token_hash))


@pytest.mark.parametrize(
    ("statuses", "posts", "stays"),
    [
        ([404], 1, False),
        ([410], 1, False),
        ([500], 1, True),  # it may have been taken, so sending it again could make two
        ([302], 1, True),
        ([307], 1, True),
        ([429], 2, True),
        ([503, 410], 2, False),
        ([503] * 9, 3, True),
    ],
)
async def test_what_each_answer_leads_to(service, ann, ben, caplog, statuses, posts, stays):
    phone, service.statuses = await subscribed(ann, service), list(statuses)
    await seated(ann, ben)
    await settled()
    assert (len(phone.posts), len(service.posts)) == (posts, posts)
    assert await is_subscribed(ann) == stays
    assert "token=" not in caplog.text


async def test_signing_out_stops_a_retry(pause, service, ann, ben):
    phone, service.statuses = await subscribed(ann, service), [503]
    await seated(ann, ben)
    async with pause():
        assert phone.posts == []
    async with pause():
        await accounts.sign_out(ann.site, ann.caller)
    await settled()
    assert len(phone.posts) == 1


async def test_a_service_that_is_down_is_tried_again_and_logged(site, ann, ben, caplog):
    with PushService() as service:
        site.policy = replace(site.policy, push_services=(service.origin,))
        await subscribed(ann, service)
    await seated(ann, ben)
    await settled()
    assert caplog.text.count(f"A push to {service.origin} failed: ClientConnectorError") == 3
    assert await is_subscribed(ann)


async def test_a_service_that_the_host_no_longer_allows_is_sent_nothing(site, service, ann, ben):
    await subscribed(ann, service)
    site.policy = replace(site.policy, push_services=())
    await seated(ann, ben)
    await settled()
    assert (service.posts, await is_subscribed(ann)) == ([], False)


async def test_a_service_that_hangs_holds_up_no_move_no_other_service_and_no_shutdown(
    engine, policy, service, other_service, monkeypatch
):
    monkeypatch.setattr(sender, "CONNECTIONS_A_SERVICE", 2)
    for limit in ("CONNECT_SECONDS", "TOTAL_SECONDS"):
        monkeypatch.setattr(sender, limit, DAY)
    service.hangs = True
    async with asyncio.timeout(TIMEOUT), open_site(engine, policy) as site:
        ann, ben = await Person.guest(site), await Person.guest(site)
        await subscribed(ann, service)
        laptop = await subscribed(await on_another_device(ann), other_service)
        for _ in range(5):
            await seated(ann, ben)
        await eventually(lambda: len(laptop.posts) == 5 and len(service.posts) >= 2)
        assert len(service.posts) == 2
        assert len(notifying()) >= 5
    assert notifying() == []


async def test_a_post_that_is_never_answered_is_given_up(service, ann, ben, monkeypatch, caplog):
    monkeypatch.setattr(sender, "TOTAL_SECONDS", 0.05)
    service.hangs = True
    await subscribed(ann, service)
    await seated(ann, ben)
    await asyncio.wait_for(settled(), TIMEOUT)
    assert caplog.text.count("failed: TimeoutError") == 1


async def test_a_player_keeps_their_newest_devices(site, service, ann):
    made = [await subscribed(await on_another_device(ann), service) for _ in range(12)]
    kept = await site.database.read(push.of_player, ann.caller.id)
    assert {each.endpoint for each in kept} == {each.endpoint for each in made[2:]}


@on_both
async def test_each_site_makes_one_key_and_a_backup_keeps_it(
    sites, engine, policy, service, ann, ben, tmp_path
):
    [key] = set(await asyncio.gather(*(site.notifier.sender.public_key() for site in sites)))
    phone, table_id = await subscribed(ann, service), await ann.host()
    back_up(engine, tmp_path / "backup")

    restored = connect(locate(str(tmp_path / "restored.db")))
    prepare(restored)
    async with open_site(restored, policy) as site:
        assert await site.notifier.sender.public_key() != key
    restore(restored, tmp_path / "backup")
    async with open_site(restored, policy) as site:
        await replace(ben, site=site).join(table_id)
        await settled()
    restored.dispose()
    [post] = phone.posts
    assert post.headers["authorization"].endswith(f",k={key}")
