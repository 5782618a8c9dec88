"""Continuing on another device."""

import pytest

from ginrummy.refusals import Refusal
from ginrummy.service.players import guests, sessions
from tests.support.people import Person, dealt
from tests.support.sites import on_both

pytestmark = pytest.mark.anyio


@on_both
async def test_a_handoff_works_once_and_merges_both_devices_games(site, ann, ben):
    hers, tablet = await dealt(ann, ben), await Person.guest(site)
    tablets = await dealt(tablet, ben)
    code = await guests.offer_handoff(site, ann.caller)
    assert await sessions.identify(site, code, "home") is None
    moved = await Person.of(site, await guests.redeem_handoff(site, code, tablet.caller, "home"))
    assert {game["id"] for game in (await moved.games())["tables"]} == {hers, tablets}
    with pytest.raises(Refusal, match="has been used"):
        await guests.redeem_handoff(site, code, None, "home")
