import pytest

from ginrummy.features.accounts import accounts
from ginrummy.features.challenges import challenging, people, queries
from ginrummy.features.push.notices import latest, place_of
from ginrummy.store import presence
from tests.support.people import PASSWORD, FakeSocket, Person, deal

pytestmark = pytest.mark.anyio


async def new_bot(site, name, online=True):
    session, _ = await accounts.sign_up(site, None, name, PASSWORD, None, "home", is_bot=True)
    bot = await Person.of(site, session)
    if online:
        await site.presence.arrive(FakeSocket(), bot.caller, None, True)
    return bot


async def test_the_bots_listed_are_those_online_that_would_take_the_challenge(site, ann):
    await new_bot(site, "Away", online=False)
    rob, shy, blocked, blocker = [await new_bot(site, name) for name in ("Rob", "Shy", "B1", "B2")]
    await site.database.write(queries.set_refusing, shy.caller.id, True)
    await ann.block(blocked)
    await blocker.block(ann)
    await site.presence.arrive(FakeSocket(), (await Person.member(site, "Cy")).caller, None, True)
    known = await site.database.read(people.known_to, ann.caller.id)
    assert known["bots"] == [{"id": rob.caller.id, "name": "Rob", "kind": "bot"}]
    assert (await challenging.find_opponent(site, ann.caller, rob.caller.id)).name == "Rob"
    assert await site.database.read(presence.online) == 1


async def test_a_bot_is_marked_in_every_list_that_names_it(site, ann):
    rob = await new_bot(site, "Rob")
    table_id = await ann.challenge(rob)
    assert (await ann.sees(table_id))["kept_for"]["kind"] == "bot"
    await rob.join(table_id)
    room = await site.rooms.get(table_id)
    assert "Rob (bot)" in latest(place_of(room.table, room.meta, ann.caller.id), 0).text
    await deal(table_id, ann, rob)
    [playing] = (await ann.games())["tables"]
    await rob.move(table_id, "resign")
    await rob.rematch(table_id)
    games = await ann.games()
    rows = [playing, *games["ended"], *games["offers"], *(await ann.past_games())["games"]]
    assert [row["opponent_kind"] for row in rows] == ["bot"] * 4
    assert (await ann.profile())["people"][0]["kind"] == "bot"
    assert not (await ann.sees(table_id))["rated"]
