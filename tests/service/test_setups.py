"""A kind of table that the site does not offer yet works from its set-up alone."""

from dataclasses import replace

import pytest

from ginrummy import solo
from ginrummy.bots.levels import Level
from ginrummy.engine.rules import Rules
from ginrummy.features.coaching import hints
from ginrummy.refusals import Refusal
from ginrummy.service.play import chat
from ginrummy.service.tables import create, setups
from ginrummy.table.meta import Seating
from ginrummy.table.setup import Allowance, Shuffled
from tests.support.people import deal, play_on

pytestmark = pytest.mark.anyio

HANK = solo.against_hank(Rules(), Level.BEGINNER, "a seed")
PUBLIC = setups.public(Rules(), None)


async def opened(person, seating, setup):
    return (await create.open_table(person.site, person.caller, seating, setup)).id


async def test_one_deal_for_everybody_with_no_hints(ann, ben):
    deals = Shuffled("the day's seed", uses_cuts=False)
    daily = replace(HANK, deals=deals, hands=1, allows=frozenset(), counts=frozenset())
    hands = []
    for person in (ann, ben):
        table_id = await opened(person, Seating.HANK, daily)
        await person.move(table_id, f"ready {person.caller.id}")
        hands.append((await person.sees(table_id))["view"]["cards"])
        with pytest.raises(Refusal, match="no hints"):
            await hints.hint(person.site, person.caller, *await person.place(table_id))
        await person.move(table_id, "resign")
        assert (await person.me())["stats"]["games"] == 0
    assert hands[0] == hands[1] != []


async def test_a_counted_game_with_free_chat_and_no_rematch(ann, ben):
    setup = replace(PUBLIC, allows=frozenset({Allowance.FREE_CHAT}))
    table_id = await opened(ann, Seating.PUBLIC, setup)
    await ben.join(table_id)
    await deal(table_id, ann, ben)
    await chat.say(ben.site, ben.caller, *await ben.place(table_id), "Round one")
    assert {(await person.sees(table_id))["claim_in"] for person in (ann, ben)} == {None}
    await ben.move(table_id, "resign")
    assert (await ann.me())["stats"]["wins"] == 1
    with pytest.raises(Refusal, match="no rematch"):
        await ann.rematch(table_id)


async def test_a_table_ends_after_its_number_of_hands(ann, ben):
    table_id = await opened(ann, Seating.PUBLIC, replace(PUBLIC, rules=Rules(target=500), hands=2))
    await ben.join(table_id)
    await play_on(table_id, ann, ben)
    table = await ann.sees(table_id)
    assert (table["status"], len(table["sheet"])) == ("finished", 2)
