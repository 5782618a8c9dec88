import pytest
from sqlalchemy import text

from ginrummy.engine.rules import PRESETS
from ginrummy.features.lobby import listing, pairing
from ginrummy.refusals import Refusal
from ginrummy.service.live import rooms
from ginrummy.service.live.room import Update
from ginrummy.service.play import chat
from ginrummy.service.players import guests, sessions
from ginrummy.service.tables import create, setups
from ginrummy.table.meta import Seating
from tests.support.people import Person, dealt, in_turn, resigned, seated, skip_time
from tests.support.waiting import eventually

pytestmark = pytest.mark.anyio


async def listed(site):
    return [table["id"] for table in (await listing.public_tables(site, None))["tables"]]


async def test_a_private_name_forgives_case_spacing_and_accents(ann, ben):
    table_id = await ann.host(name="Café Søndag 7")
    with pytest.raises(Refusal, match="is taken"):
        await ben.host(name="cafe sondag7")
    assert (await pairing.join_named(ben.site, ben.caller, "  CAFE-sondag  7")).id == table_id
    assert await ben.host(name="Café Søndag 7") != table_id


@pytest.mark.parametrize("trying", ["join", "host"])
async def test_guesses_at_a_private_name_are_limited(ann, ben, trying):
    await ann.host(name="taken")
    ben.site.limits.enabled, codes = True, []
    for _ in range(12):
        with pytest.raises(Refusal) as caught:
            await (
                pairing.join_named(ben.site, ben.caller, "no")
                if trying == "join"
                else ben.host(name="taken")
            )
        codes.append(caught.value.code)
    assert codes[0] != codes[-1] == "too-fast"


async def test_a_public_table_is_listed_until_it_fills_or_its_host_has_gone_a_minute(
    sites, ann, ben
):
    gone, kept = [
        (await create.public(ann.site, ann.caller, PRESETS["classic"], 60)).id for _ in "ab"
    ]
    await ann.host()
    await ann.watch(kept)
    assert await listed(ben.site) == [gone, kept]
    await skip_time(sites, 61)
    assert await listed(ben.site) == [kept]
    assert (await listing.public_tables(ben.site, None))["online"] == 1
    assert (await pairing.anyone(ben.site, ben.caller)).id == kept
    assert await listed(ben.site) == []


async def test_ranked_play_pairs_only_with_somebody_else_who_is_still_there(sites):
    ann, ben, cal = [await Person.member(sites[0], name) for name in ("Ann", "Ben", "Cal")]
    stale = await ann.ranked()
    assert await ann.ranked() == stale
    await skip_time(sites, 45)
    waiting = await ben.ranked()
    assert (await ann.sees(stale))["status"] == "cancelled"
    with pytest.raises(Refusal, match="paired by the site"):
        await cal.join(waiting)
    assert await cal.ranked() == waiting


async def test_a_rematch_keeps_the_settings_the_seat_and_a_tally(site, ann, ben):
    first = await dealt(ann, ben, preset="classic", target=150, move_seconds=90)
    await ben.move(first, "resign")
    second = await ben.rematch(first)
    assert (await ann.sees(first))["rematch"] == {"id": second, "by": 1, "accepted": False}
    with pytest.raises(Refusal, match="kept for another player"):
        await (await Person.guest(site)).join(second)
    await ann.rematch(first)
    old, new = await ann.sees(first), await ann.sees(second)
    assert (new["setup"], new["view"]["rules"]) == (old["setup"], old["view"]["rules"])
    assert (new["view"]["seat"], new["series"], old["rematch"]["accepted"]) == (1, [0, 1], True)
    assert new["commitment"] != old["commitment"]


async def test_a_withdrawn_rematch_can_be_asked_for_again(ann, ben):
    first = await resigned(ann, ben)
    await ann.move(withdrawn := await ann.rematch(first), "resign")
    assert await ben.rematch(first) != withdrawn


async def test_a_subscriber_hears_of_moves_arrivals_and_chat_from_any_server(ann, ben):
    table_id = await seated(ann, ben)
    socket = await ann.watch(table_id)
    await ben.watch(table_id)
    await eventually(lambda: socket.updates == [Update.META])
    await ben.move(table_id, "ready")
    await eventually(lambda: socket.updates == [Update.META, Update.LOG])
    await chat.say(ben.site, ben.caller, *await ben.place(table_id), "Hi")
    await eventually(lambda: socket.updates == [Update.META, Update.LOG, Update.CHAT])


@pytest.mark.parametrize("backend", ["postgres"], indirect=True)
async def test_a_server_catches_up_after_losing_its_listener(site_engine, ann, ben):
    table_id = await seated(ann, ben)
    socket = await ann.watch(table_id)
    listeners = "FROM pg_stat_activity WHERE query LIKE 'LISTEN%' AND datname = current_database()"
    with site_engine.connect().execution_options(isolation_level="AUTOCOMMIT") as connection:
        await eventually(lambda: connection.scalar(text(f"SELECT count(*) {listeners}")) == 2)
        connection.execute(text(f"SELECT pg_terminate_backend(pid, 5000) {listeners}"))
    await ben.move(table_id, "ready")
    await eventually(lambda: Update.LOG in socket.updates)


async def test_a_handoff_works_once_and_merges_both_devices_games(site, ann, ben):
    hers, tablet = await dealt(ann, ben), await Person.guest(site)
    tablets = await dealt(tablet, ben)
    code = await guests.offer_handoff(site, ann.caller)
    assert await sessions.identify(site, code, "home") is None
    moved = await Person.of(site, await guests.redeem_handoff(site, code, tablet.caller, "home"))
    assert {game["id"] for game in (await moved.games())["tables"]} == {hers, tablets}
    with pytest.raises(Refusal, match="has been used"):
        await guests.redeem_handoff(site, code, None, "home")


async def test_open_games_mark_whose_turn_it_is(ann, ben):
    mover, other = await in_turn(await dealt(ann, ben), ann, ben)
    marks = [(await p.games())["tables"][0]["your_turn"] for p in (mover, other)]
    assert marks == [True, False]


async def test_an_idle_table_leaves_memory_and_comes_back_the_same(site, ann, ben, monkeypatch):
    idle, watched = await dealt(ann, ben), await dealt(ann, ben)
    before = (await site.rooms.get(idle)).table
    await ann.watch(watched)
    monkeypatch.setattr(rooms, "IDLE_SECONDS", -1)
    site.rooms.maintain()
    assert [room.id for room in site.rooms] == [watched]
    assert (await site.rooms.get(idle)).table == before


async def test_every_waiting_public_table_is_listed(site, ann):
    def open_many(connection):
        setup, now = setups.public(PRESETS["standard"], 60), site.clock.now()
        return [
            create.add_table(connection, Seating.PUBLIC, setup, ann.caller.id, now)
            for _ in range(301)
        ]

    assert set(await site.database.write(open_many)) == set(await listed(site))


@pytest.mark.parametrize("asker", [0, 1])
async def test_the_chat_goes_on_at_a_rematch_with_each_line_still_its_speakers(ann, ben, asker):
    first, pair = await resigned(ann, ben), [ann, ben]
    for person in pair:
        await chat.say(
            person.site, person.caller, *await person.place(first), person.caller.player.name
        )
    await pair[asker].rematch(first)
    room, _ = await ann.place(await pair[1 - asker].rematch(first))
    assert [(room.names[line.seat], line.text) for line in room.meta.chat] == [
        ("Ann", "Ann"),
        ("Ben", "Ben"),
    ]


async def test_leaving_calls_a_table_off_but_never_loses_a_game(ann, ben):
    undealt, in_play = await seated(ann, ben), await dealt(ann, ben)
    await ann.move(undealt, "leave", 0)
    with pytest.raises(Refusal, match="dealt already"):
        await ann.move(in_play, "leave", 0)
    assert [(await ann.sees(id))["status"] for id in (undealt, in_play)] == ["cancelled", "playing"]
