"""The site's key, and the signature by which a push service knows the site."""

import asyncio
import time
from dataclasses import replace
from email.utils import formatdate

import pytest

from ginrummy.features.push.messages import subject_for
from ginrummy.features.push.notifier import Notifier
from ginrummy.store.connect import connect, locate
from ginrummy.store.migrate import prepare
from tests.features.push.notifying import DAY, running, settled, subscribed
from tests.features.push.push_service import claims_in
from tests.support.backups import back_up, restore
from tests.support.people import seated
from tests.support.sites import on_both

pytestmark = pytest.mark.anyio


async def signed_claims(site, post):
    return claims_in(post.headers["authorization"], await site.part(Notifier).sender.public_key())


async def test_a_signature_that_a_wrong_clock_spoils_is_made_again_by_the_services(
    site, service, ann, ben
):
    phone, their_time = await subscribed(ann, service), time.time() - 3 * DAY
    service.statuses, service.headers = [403], {"Date": formatdate(their_time, usegmt=True)}
    await seated(ann, ben)
    await settled()
    refused, taken = [(await signed_claims(site, post))["exp"] for post in phone.posts]
    assert their_time < taken < their_time + DAY < refused


async def test_the_signature_names_the_present_public_address(site, service, ann, ben):
    phone = await subscribed(ann, service)
    site.policy = replace(site.policy, public_url="http://gin.example.org:8000")
    await seated(ann, ben)
    await settled()
    assert (await signed_claims(site, *phone.posts))["sub"] == "https://gin.example.org"
    for host in ("localhost", "gin.localhost", "127.0.0.1", "[::ffff:1.2.3.4]", "pi", "pi.local"):
        assert subject_for(f"https://{host}:8000") == "mailto:ginrummy@example.com"


@on_both
async def test_each_site_makes_one_key_and_a_backup_keeps_it(
    sites, site_engine, policy, service, ann, ben, tmp_path
):
    [key] = set(await asyncio.gather(*(site.part(Notifier).sender.public_key() for site in sites)))
    phone, table_id = await subscribed(ann, service), await ann.host()
    back_up(site_engine, tmp_path / "backup")

    restored = connect(locate(str(tmp_path / "restored.db")))
    prepare(restored)
    async with running(restored, policy) as site:
        assert await site.part(Notifier).sender.public_key() != key
    restore(restored, tmp_path / "backup")
    async with running(restored, policy) as site:
        await replace(ben, site=site).join(table_id)
        await settled()
    restored.dispose()
    [post] = phone.posts
    assert post.headers["authorization"].endswith(f",k={key}")
