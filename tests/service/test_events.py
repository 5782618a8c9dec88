"""On PostgreSQL, Ann's moves are made by one server and Ben's by the other."""

import logging

import pytest
from sqlalchemy import func, select

from ginrummy.bots.levels import Level
from ginrummy.engine.rules import Rules
from ginrummy.service.tables import create
from ginrummy.store import chat, log
from ginrummy.store.broadcast import emit
from ginrummy.store.events import EventsMissed, GameEnded, Moved, SeatFilled, TableChanged
from ginrummy.table.meta import ChatLine
from tests.support.people import FakeSocket, deal, dealt, in_turn, seated
from tests.support.sites import hear_all_events, on_both, on_postgres
from tests.support.waiting import eventually

pytestmark = pytest.mark.anyio


async def follow_games(person, *sites):
    for site in sites:
        await site.presence.arrive(FakeSocket(), person.caller, None, has_feed=True)
        await hear_all_events(site, person.site)


def heard_at(site, *kinds):
    heard = []
    for kind in kinds:
        site.events.subscribe(kind, heard.append)
    return heard


@on_both
async def test_every_listener_in_every_process_hears_each_event_once(sites, ann, ben):
    await follow_games(ann, *reversed(sites))
    listeners = [heard_at(site, SeatFilled, Moved, GameEnded) for site in (*sites, *sites)]
    table_id = await dealt(ann, ben)
    await ben.move(table_id, "resign")
    expected = [
        SeatFilled(table_id, 0, ann.caller.id),
        SeatFilled(table_id, 1, ben.caller.id),
        *log.events_of(await sites[0].database.read(log.since, table_id, 0)),
        GameEnded(table_id),
    ]
    assert len(expected) == 7
    await eventually(lambda: all(len(heard) >= len(expected) for heard in listeners))
    for heard in listeners:
        assert sorted(heard, key=repr) == sorted(expected, key=repr)


@on_both
async def test_a_process_hears_of_a_table_that_it_has_never_loaded(sites, ann):
    await follow_games(ann, sites[1])
    heard = heard_at(sites[1], Moved)
    table_id = await ann.host()
    await ann.move(table_id, "resign")
    await eventually(lambda: [event.entry[:4] for event in heard] == [(table_id, 1, 0, "resign")])
    assert sites[1] is sites[0] or sites[1].rooms.in_memory(table_id) is None


async def test_a_table_that_is_called_off_has_no_game_to_end(site, ann, ben):
    heard = heard_at(site, GameEnded)
    await ann.move(await seated(ann, ben), "resign")
    assert heard == []


@on_both
async def test_a_write_that_is_rolled_back_is_never_heard(sites, ann):
    await follow_games(ann, sites[1])
    table_id, heard = await ann.host(), heard_at(sites[1], TableChanged, GameEnded)

    def fail(connection):
        emit(connection, [TableChanged(table_id), GameEnded(table_id)])
        raise ZeroDivisionError

    with pytest.raises(ZeroDivisionError):
        await ann.site.database.write(fail)
    await ann.site.database.write(chat.add, table_id, ChatLine(0, "Hello!", 0))
    await eventually(lambda: heard)
    assert heard == [TableChanged(table_id)]


@on_postgres
async def test_the_events_of_a_commit_arrive_in_order(sites):
    await hear_all_events(*reversed(sites))
    heard = heard_at(sites[1], SeatFilled)
    many = [SeatFilled(f"{number:016}", 1, "f" * 16) for number in range(500)]
    await sites[0].database.write(emit, many)
    await eventually(lambda: heard == many)


@on_both
async def test_an_async_listener_finds_the_move_already_on_the_table(sites, ann, ben):
    table_id, found = await seated(ann, ben), []
    await follow_games(ann, *reversed(sites))

    def listen(site):
        async def on_move(event):
            found.append((await site.rooms.get(event.table_id)).table.version - event.version)

        site.events.subscribe(Moved, on_move)

    for site in sites:
        listen(site)
    await deal(table_id, ann, ben)
    for mover in await in_turn(table_id, ann, ben):
        await mover.move(table_id, "pass")
    await eventually(lambda: len(found) >= 8)
    assert min(found) >= 0


async def test_a_listener_that_raises_harms_neither_hank_nor_the_others(site, ann, caplog):
    def broken(_):
        raise ZeroDivisionError

    async def broken_later(_):
        raise OverflowError

    site.events.subscribe(Moved, broken)
    site.events.subscribe(Moved, broken_later)
    heard = heard_at(site, Moved)
    with caplog.at_level(logging.ERROR):
        room = await create.against_hank(site, ann.caller, Rules(), Level.BEGINNER)
        await ann.move(room.id, "ready")
        await ann.move(room.id, "pass")
        await eventually(lambda: room.table.version > 2 and room.table.game.turn != 1)
        await ann.move(room.id, "resign")
        await eventually(lambda: site.health.failing == {"Listening for Moved"})
    assert [event.seat for event in heard[:3]] == [0, 0, 1]
    traced = [record.exc_info[0] for record in caplog.records if record.exc_info]
    assert traced == [ZeroDivisionError, OverflowError]
    caplog.clear()


@on_postgres
async def test_an_event_of_another_release_counts_as_missed_events(sites):
    strange = [
        '["newer", "Invented", {}]',
        '["newer", "Entry", {}]',
        '["newer", "GameEnded", {"table_id": "t", "invented": 1}]',
        '["newer", "GameEnded", {}]',
        '["newer", "Moved", {"renamed": "t"}]',
        '{"another": "format"}',
        "no JSON",
    ]
    heard = heard_at(sites[1], EventsMissed, GameEnded)

    async def send(rows):
        notify = select(func.pg_notify("ginrummy", rows))
        await sites[0].database.write(lambda connection: connection.scalar(notify))

    def ended(table_id):
        return f'["newer", "GameEnded", {{"table_id": "{table_id}"}}]'

    while GameEnded("first") not in heard:  # until the receiver has connected
        await send(ended("first"))
    for rows in (*strange, ended("last")):
        await send(rows)
    await eventually(lambda: GameEnded("last") in heard)
    assert heard[-len(strange) - 2 : -1] == [GameEnded("first"), *[EventsMissed()] * len(strange)]
