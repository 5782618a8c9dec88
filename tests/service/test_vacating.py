"""A player who goes before the first deal."""

import asyncio

import pytest

from ginrummy.engine.rules import PRESETS
from ginrummy.features.accounts import accounts
from ginrummy.features.lobby import pairing
from ginrummy.refusals import Refusal
from ginrummy.service.play import chat, moves
from ginrummy.service.tables import create
from ginrummy.store.tables import by_id
from tests.support.people import PASSWORD, Person, deal, dealt, seated, skip_time
from tests.support.sites import on_both

pytestmark = pytest.mark.anyio


@on_both
async def test_a_public_table_waits_again_when_a_stranger_leaves_before_the_deal(site, ann, ben):
    table_id = (await create.public(site, ann.caller, PRESETS["classic"], None)).id
    hers = await ann.watch(table_id)
    assert (await pairing.anyone(ben.site, ben.caller)).id == table_id
    his, place = await ben.watch(table_id), await ben.place(table_id)
    await ann.move(table_id, "ready")
    await chat.say(ben.site, ben.caller, *place, "Hello!")
    taps = [moves.move(ben.site, *place, 0, "leave") for _ in range(2)]
    first, second = await asyncio.gather(*taps, return_exceptions=True)
    assert (first, second.code) == (None, "not-seated")

    table = await ann.sees(table_id)
    assert (table["status"], [each["ready"] for each in table["players"]]) == ("waiting", [False])
    assert (hers.disconnected, his.disconnected) == (False, True)
    assert (await ben.games())["tables"] == []
    assert (await pairing.anyone(ben.site, ben.caller)).id != table_id

    cy = await Person.guest(site, "Cy")
    room = await pairing.anyone(site, cy.caller)
    assert (room.id, room.names, room.meta.chat) == (table_id, ("Ann", "Cy"), [])
    await cy.move(await deal(table_id, ann, cy), "resign")
    assert (await ann.past_games())["games"][0]["opponent"] == "Cy"


@pytest.mark.parametrize("way", ["leave", "timeout", "deleted"])
async def test_a_ranked_wait_outlasts_an_opponent_who_goes_before_the_deal(sites, way):
    site = sites[0]
    ann, ben, cy = [await Person.member(site, name) for name in ("Ann", "Ben", "Cy")]
    table_id = await ann.ranked()
    await ann.watch(await ben.ranked())
    await ann.move(table_id, "ready")
    if way == "leave":
        await ben.move(table_id, "leave")
    elif way == "timeout":
        await skip_time(sites, 61)
    else:
        await accounts.delete(site, ben.caller, PASSWORD)
    row = await site.database.read(by_id, table_id)
    assert (row.status, row.due) == ("waiting", None)
    assert await cy.ranked() == table_id
    assert (await cy.sees(await deal(table_id, ann, cy)))["rated"]


async def test_a_host_who_goes_or_a_friend_who_does_calls_the_table_off(site, ann, ben):
    public, private = (await pairing.anyone(site, ann.caller)).id, await seated(ann, ben)
    await ben.join(public)
    await ann.move(public, "leave")
    await ben.move(private, "leave")
    assert [(await ben.sees(id))["status"] for id in (public, private)] == ["cancelled"] * 2


async def test_leaving_calls_a_table_off_but_never_loses_a_game(ann, ben):
    undealt, in_play = await seated(ann, ben), await dealt(ann, ben)
    await ann.move(undealt, "leave", 0)
    with pytest.raises(Refusal, match="dealt already"):
        await ann.move(in_play, "leave", 0)
    assert [(await ann.sees(id))["status"] for id in (undealt, in_play)] == ["cancelled", "playing"]
