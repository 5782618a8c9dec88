import pytest

from ginrummy.engine.rules import preset
from ginrummy.features.accounts import accounts
from ginrummy.features.lobby import listing, pairing
from ginrummy.refusals import Refusal
from ginrummy.service.play import chat
from ginrummy.service.tables import create, joining
from tests.support.people import PASSWORD, Person, dealt, resigned
from tests.support.sites import on_both

pytestmark = pytest.mark.anyio


async def rows(person):
    return {row["id"]: row for row in (await person.games())["tables"]}


@on_both
@pytest.mark.parametrize("blocker", [0, 1])
async def test_a_block_keeps_two_players_apart_whoever_made_it(site, blocker):
    ann, ben = pair = [await Person.member(site, name) for name in ("Ann", "Ben")]
    finished, under_way = await resigned(ann, ben), await dealt(ann, ben)
    await ann.rematch(finished)
    await ben.challenge(ann)
    await pair[blocker].block(pair[1 - blocker])
    assert list(await rows(ann)) == list(await rows(ben)) == [under_way]

    with pytest.raises(Refusal, match="can’t be arranged"):
        await ben.rematch(finished)
    public = await create.public(site, ann.caller, preset("standard"), 60)
    assert (await listing.public_tables(site, ben.caller))["tables"] == []
    assert len((await listing.public_tables(site, None))["tables"]) == 1
    await ann.watch(public.id)
    for caller, is_shown in [(None, True), (ben.caller, False)]:
        preview = await joining.preview(site, public, caller)
        assert [preview[key] for key in ("open", "host_here", "watchable")] == [is_shown] * 3
    with pytest.raises(Refusal, match="can’t be taken"):
        await ben.join(public.id)
    assert (await pairing.anyone(site, ben.caller)).id != public.id
    assert await ann.ranked() != await ben.ranked()

    await chat.say(site, ben.caller, *await ben.place(under_way), "Hello!")
    room, _ = await ann.place(under_way)
    assert [line.withheld for line in room.meta.chat] == [True]


async def test_a_blocker_shows_as_here_only_while_the_game_goes_on(ann, ben):
    table_id = await dealt(ann, ben)
    await ann.block(ben)
    await ann.watch(table_id)
    assert (await ben.sees(table_id))["players"][0]["here"]
    await ben.move(table_id, "resign")
    assert not (await ben.sees(table_id))["players"][0]["here"]


async def test_signing_in_does_not_get_round_a_block(site, ann, ben):
    await Person.member(site, "Benedict")
    await ann.block(ben)
    session = await accounts.sign_in(site, "Benedict", PASSWORD, "home", ben.caller)
    with pytest.raises(Refusal, match="can’t be challenged"):
        await (await Person.of(site, session)).challenge(ann)


async def test_signing_in_brings_no_offer_across_a_block(site, ann, ben):
    await ann.block(await Person.member(site, "Benedict"))
    await ben.rematch(await resigned(ann, ben))
    await ben.challenge(ann)
    assert (len(await rows(ann)), len((await ann.games())["offers"])) == (1, 1)
    await accounts.sign_in(site, "Benedict", PASSWORD, "home", ben.caller)
    assert (await rows(ann), (await ann.games()).get("offers")) == ({}, None)
