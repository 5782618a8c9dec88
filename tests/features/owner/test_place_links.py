import asyncio

import pytest
from sqlalchemy import select, update

from ginrummy.features.accounts import accounts
from ginrummy.features.owner import owners
from ginrummy.features.owner.members import link_uses, links, managing
from ginrummy.features.owner.schema import place_links
from ginrummy.refusals import Refusal
from ginrummy.service import startup
from ginrummy.service.feed import alerts
from ginrummy.service.players import sessions
from ginrummy.store import players
from tests.features.owner.owners import owner_on
from tests.support.people import PASSWORD, Person, dealt, resigned, seated, skip_time
from tests.support.sites import on_both
from tests.support.waiting import eventually

pytestmark = pytest.mark.anyio


@pytest.fixture
async def olga(site):
    return await owner_on(site)


async def link_to(person, maker, password=PASSWORD):
    return await links.make(maker.site, maker.caller, person.caller.id, password)


async def use(site, code, password=None, bringing=None):
    session, _recovery_code = await links.redeem(site, code, password, bringing, "home")
    return await Person.of(site, session)


@on_both
async def test_a_guest_gets_their_place_back_once_and_is_told(sites, site, olga, ann, ben):
    table_id = await seated(ann, ben)
    lost_page, code = await ann.watch(table_id), await link_to(ann, olga)
    stored = await site.database.read(lambda db: db.execute(select(place_links)).one())
    assert code not in str(stored)
    await links.preview(site, code, None, "home")
    await ann.visit()

    tries = await asyncio.gather(*(use(each, code) for each in sites), return_exceptions=True)
    [back] = [each for each in tries if not isinstance(each, Refusal)]
    games = await back.games()
    assert [each["id"] for each in games["tables"]] == [table_id]
    assert await sessions.identify(site, ann.token, "home") is None
    await eventually(lambda: lost_page.disconnected)
    [told] = games["alerts"]
    assert "made by Olga" in told["text"]
    assert told["at"] >= stored.made_at
    assert "alerts" not in await ben.games()

    await skip_time(sites, link_uses.SHOWN_SECONDS)
    assert "alerts" not in await back.games()
    await site.database.write(players.remove, ann.caller.id)
    await startup.delete_expired(site)
    assert await site.database.read(alerts.why_signed_out, ann.caller.token_hash) == told
    assert await site.database.read(alerts.why_signed_out, ben.caller.token_hash) is None


async def test_an_account_chooses_a_password_and_a_bad_one_spends_nothing(site, olga):
    old, old_code = await accounts.sign_up(site, None, "Cat", PASSWORD, None, "home")
    code = await link_to(await Person.of(site, old), olga)
    for password, why in [(None, "needs a new password"), ("short", "8 to 200")]:
        with pytest.raises(Refusal, match=why):
            await use(site, code, password)
    _session, new_code = await links.redeem(site, code, "a new password", None, "home")
    assert await sessions.identify(site, old.token, "home") is None
    await accounts.sign_in(site, "Cat", "a new password", "home", None)
    with pytest.raises(Refusal, match="don't match"):
        await accounts.recover(site, "Cat", old_code, PASSWORD, "home")
    await accounts.recover(site, "Cat", new_code, PASSWORD, "home")


async def test_the_guest_on_the_device_can_bring_their_games(site, olga, ann, ben):
    newcomer = await Person.guest(site)
    table_id, code = await seated(newcomer, ben), await link_to(ann, olga)
    _link, belongings = await links.preview(site, code, newcomer.caller, "home")
    assert belongings["brought"]["games"] == 1
    back = await use(site, code, bringing=newcomer.caller)
    assert back.caller.id == ann.caller.id
    assert [each["id"] for each in (await back.games())["tables"]] == [table_id]


@on_both
async def test_an_opponents_place_is_refused_at_making_and_at_use(site, olga, ann):
    await resigned(olga, ann)
    code, table_id = await link_to(ann, olga), await dealt(olga, ann)
    for attempt in (link_to(ann, olga), use(site, code)):
        with pytest.raises(Refusal, match="Olga and Ann have an unfinished game"):
            await attempt
    await olga.move(table_id, "resign")
    assert (await use(site, code)).caller.id == ann.caller.id


async def test_an_owners_or_a_banned_players_place_is_refused_at_making_and_at_use(site, olga, ann):
    cat = await Person.member(site, "Cat")
    cats, anns = await link_to(cat, olga), await link_to(ann, olga)
    await site.database.write(owners.add, None, cat.caller.player)
    await site.database.write(players.change, ann.caller.id, banned=True)
    for person, code, why in [(cat, cats, "for an owner"), (ann, anns, "for a banned player")]:
        for attempt in (link_to(person, olga), use(site, code, "a new password")):
            with pytest.raises(Refusal, match=why):
                await attempt


async def test_making_one_takes_the_owners_password(olga, ann):
    with pytest.raises(Refusal, match="not your password"):
        await link_to(ann, olga, "a wrong one")


@pytest.mark.parametrize(
    "cause", ["site time", "wall clock", "another link", "a ban", "maker removed", "maker banned"]
)
async def test_what_ends_a_link(sites, site, olga, ann, cause):
    code, write = await link_to(ann, olga), site.database.write
    match cause:
        case "site time":
            await skip_time(sites, links.SECONDS)
        case "wall clock":
            earlier = place_links.c.made_at - links.SECONDS
            await site.database.execute(update(place_links).values(made_at=earlier))
        case "another link":
            await link_to(ann, olga)
        case "a ban":
            await managing.ban(site, olga.caller, ann.caller.id)
            await managing.lift_ban(site, olga.caller, ann.caller.id)
        case "maker removed":
            await write(owners.remove, None, olga.caller.player)
            await write(owners.add, None, olga.caller.player)
        case "maker banned":
            await write(players.change, olga.caller.id, banned=True)
    with pytest.raises(Refusal, match="no longer works"):
        await use(site, code)
    await ann.visit()
