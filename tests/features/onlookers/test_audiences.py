"""Audiences, their numbers, and the list of games to watch."""

from contextlib import ExitStack
from dataclasses import dataclass, field, replace

import pytest
from sqlalchemy import delete, select

from ginrummy.engine.rules import Rules
from ginrummy.features.onlookers import audience, listing
from ginrummy.features.onlookers import counts as queries
from ginrummy.features.onlookers.audiences import ONLOOKERS_AN_ADDRESS, Audiences
from ginrummy.features.onlookers.schema import onlookers as counts
from ginrummy.refusals import Refusal
from ginrummy.service import startup
from ginrummy.service.caller import Caller
from ginrummy.service.live.room import Update
from ginrummy.service.tables import create, setups
from ginrummy.store import players, presence
from ginrummy.store.sweep import WEEK
from ginrummy.table.meta import Seating
from ginrummy.table.setup import Allowance
from tests.features.tournaments.evening import Evening
from tests.support.people import Person, deal, finish_a_turn_each, skip_time
from tests.support.sites import on_both
from tests.support.waiting import eventually

pytestmark = pytest.mark.anyio


@dataclass(eq=False)
class FakeOnlooker:
    address: str = "home"
    caller: Caller | None = None
    shown: list = field(default_factory=list)
    disconnected: bool = False

    def show(self, snapshot):
        self.shown.append(snapshot)

    def disconnect(self):
        self.disconnected = True

    @property
    def table(self):
        return self.shown[-1].table


async def crowd(stack, site, table_id, size):
    room, people = (
        await site.part(Audiences).room(table_id, None),
        [FakeOnlooker() for _ in range(size)],
    )
    for onlooker in people:
        stack.enter_context(site.part(Audiences).watching(onlooker, room))
    return people


async def in_public(host, guest, setup=None):
    setup = setup or setups.public(Rules(), None)
    room = await create.open_table(host.site, host.caller, Seating.PUBLIC, setup)
    await guest.join(room.id)
    return await deal(room.id, host, guest)


async def counted(person, table_id, *sites):
    for site in sites:
        await site.part(Audiences).count()
    return (await person.sees(table_id))["onlookers"]


@on_both
async def test_one_snapshot_goes_to_all_and_none_goes_back_in_time(sites, ann, ben):
    table_id = await in_public(ann, ben)
    with ExitStack() as stack:
        early = await crowd(stack, sites[1], table_id, 5 * audience.SENT_AT_ONCE)
        await finish_a_turn_each(table_id, ann, ben)
        await eventually(lambda: any(len(onlooker.shown) > 1 for onlooker in early))
        await ben.move(table_id, "resign")
        everyone = early + await crowd(stack, sites[1], table_id, 1)
        await eventually(lambda: all(each.table["status"] == "finished" for each in everyone))
    for onlooker in everyone:
        versions = [snapshot.table["version"] for snapshot in onlooker.shown]
        assert versions == sorted(versions)
    assert len({onlooker.shown[1] for onlooker in early}) == 1
    assert not (await sites[1].rooms.get(table_id)).subscribers


@on_both
async def test_a_rush_on_each_process_is_one_message_to_the_players(sites, ann, ben):
    table_id = await in_public(ann, ben)
    socket = await ann.watch(table_id)
    with ExitStack() as staying:
        await crowd(staying, sites[0], table_id, 200)
        with ExitStack() as leaving:
            await crowd(leaving, sites[1], table_id, 300)
            await eventually(lambda: socket.updates)
            assert await counted(ann, table_id, *sites) == 500
            assert socket.updates.count(Update.META) <= 2
        assert await counted(ann, table_id, *sites) == 200
    assert await counted(ann, table_id, *sites) == 0


@on_both
async def test_a_dead_processs_count_goes_and_a_lost_one_comes_back(site, ann, ben):
    table_id = await in_public(ann, ben)

    def another_process_counts(connection):
        presence.register_process(connection, "other", site.clock.now())
        queries.recount(connection, "other", {table_id: 7})
        queries.recount(connection, site.presence.process_id, {table_id: 2})
        return sum(connection.scalars(select(counts.c.count)))

    with ExitStack() as stack:
        await crowd(stack, site, table_id, 2)
        assert await site.database.write(another_process_counts) == 9
        await site.database.write(presence.remove_process, "other", 0)
        assert await counted(ann, table_id, site) == 2
        await site.database.write(lambda connection: connection.execute(delete(counts)).rowcount)
        await site.part(Audiences).count()
        assert [
            game["onlookers"] for game in (await listing.watchable(site, None))["watchable"]
        ] == [2]


async def test_a_table_that_is_swept_sends_its_onlookers_away(site, ann):
    room = await create.public(site, ann.caller, Rules(), None)
    with ExitStack() as stack:
        [onlooker] = await crowd(stack, site, room.id, 1)
        await skip_time([site], 2 * WEEK)
        await startup.delete_expired(site)
        await eventually(lambda: onlooker.disconnected)
    assert len(site.part(Audiences)) == 0


async def test_an_address_has_so_many_sockets_at_a_time(site, ann):
    room = await create.public(site, ann.caller, Rules(), None)
    site.limits.enabled = True
    with ExitStack() as stack:
        await crowd(stack, site, room.id, ONLOOKERS_AN_ADDRESS - 1)
        with site.part(Audiences).watching(FakeOnlooker(), room):
            assert not site.part(Audiences).admits(FakeOnlooker())
            assert site.part(Audiences).admits(FakeOnlooker("next door"))
        assert site.part(Audiences).admits(FakeOnlooker())


async def listed(site, person=None):
    games = await listing.watchable(site, person and person.caller)
    return [game["id"] for game in games["watchable"]]


@on_both
async def test_public_games_and_their_rematches_are_listed_the_most_watched_first(site, ann, ben):
    plain = setups.public(Rules(), None)
    watched, first = await in_public(ann, ben), await in_public(ann, ben)
    private = (await create.private(site, ann.caller, Rules(), None, None, watchable=True)).id
    await ben.join(private)
    for table_id in (first, await deal(private, ann, ben)):
        await ben.move(table_id, "resign")
    [rematch, _private] = [
        await ann.rematch(table_id) and await ben.rematch(table_id) for table_id in (first, private)
    ]
    await in_public(ann, ben, replace(plain, allows=plain.allows - {Allowance.WATCH}))
    await in_public(ann, ben, replace(plain, move_seconds=86_400))
    await create.public(site, ann.caller, Rules(), None)
    await ann.against_hank()
    assert await listed(site) == [rematch, watched]
    with ExitStack() as stack:
        await crowd(stack, site, watched, 1)
        await site.part(Audiences).count()
        assert await listed(site) == [watched, rematch]
    [game, _] = (await listing.watchable(site, None))["watchable"]
    assert [player["name"] for player in game["players"]] == ["Ann", "Ben"]


async def test_no_game_is_listed_across_a_block_with_a_banned_player_or_deserted(sites, ann, ben):
    site = sites[0]
    table_id = await in_public(ann, ben)
    blocker, blocked, stranger = [await Person.guest(site) for _ in range(3)]
    await blocker.block(ben)
    await ann.block(blocked)
    assert await listed(site, blocker) == await listed(site, blocked) == []
    assert await listed(site, stranger) == await listed(site, ann) == [table_id]

    await skip_time(sites, listing.DESERTED_SECONDS + 1)
    assert await listed(site) == []
    await ann.watch(table_id)
    assert await listed(site) == [table_id]
    await site.database.write(players.change, ben.caller.id, banned=True)
    assert await listed(site) == []


@on_both
async def test_a_block_by_either_ends_watching_at_once_and_for_good(sites, ann, ben):
    site = sites[1]
    table_id = (await create.public(ann.site, ann.caller, Rules(), None)).id
    blocked, blocker, bens_foe, stranger = people = [await Person.guest(site) for _ in range(4)]
    await ben.block(bens_foe)
    with ExitStack() as stack:
        watching = [FakeOnlooker(caller=person.caller) for person in people]
        for each in watching:
            room = await site.part(Audiences).room(table_id, each.caller)
            stack.enter_context(site.part(Audiences).watching(each, room))
        changes = [(ann.block, blocked), (blocker.block, ann), (ben.join, table_id)]
        for gone, (change, subject) in enumerate(changes, 1):
            await change(subject)
            await eventually(lambda gone=gone: watching[gone - 1].disconnected)
            assert sum(each.disconnected for each in watching) == gone

        await ann.block(ben)
        for person in (blocked, blocker, bens_foe):
            with pytest.raises(Refusal, match="not open to onlookers"):
                await site.part(Audiences).room(table_id, person.caller)
        for person in (stranger, ann, ben):
            await site.part(Audiences).room(table_id, person.caller)


async def test_a_tournaments_game_can_be_watched_across_a_block(sites, ann):
    evening = await Evening.started(sites, "knockout", 2)
    [game] = await evening.games()
    await evening.pair(game)[0].block(ann)
    assert (await ann.site.part(Audiences).room(game["table"], ann.caller)).id == game["table"]
