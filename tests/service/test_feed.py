"""On PostgreSQL, Ann's feed is kept by one server and Ben's moves are made by the other."""

import asyncio
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from unittest.mock import Mock

import pytest

from ginrummy.bots.levels import Level
from ginrummy.engine.rules import Rules
from ginrummy.features.accounts import accounts
from ginrummy.features.lobby import listing
from ginrummy.service.feed import games
from ginrummy.service.players import settings
from ginrummy.service.tables import create, joining
from ginrummy.store.errors import Unavailable
from tests.support.people import (
    PASSWORD,
    FakeSocket,
    Person,
    deal,
    dealt,
    in_turn,
    resigned,
    seated,
    skip_time,
)
from tests.support.sites import on_both
from tests.support.waiting import TIMEOUT, eventually

pytestmark = pytest.mark.anyio
SLOW = 24 * 3600


@dataclass(eq=False)
class Page(FakeSocket):
    table_id: str | None = None
    sent: list = field(default_factory=list)
    players: list = field(default_factory=list)

    def send_games(self, games):
        self.sent.append(games)

    def send_game_changes(self, changes):
        self.sent.append(changes)

    def send_player(self, player):
        self.players.append(player)

    def listed(self, key):
        return {table["id"]: table[key] for table in self.sent[-1]["tables"]}

    async def shows(self, key, expected):
        await eventually(lambda: self.listed(key) == expected)


@asynccontextmanager
async def page_of(person, table_id=None, only_changes=False):
    site, page = person.site, Page(table_id=table_id)
    place = table_id and await person.place(table_id)
    await site.presence.arrive(page, person.caller, place, True)
    with site.feeds.following(page, person.caller.id, only_changes):
        await eventually(lambda: page.sent)
        yield page
    await site.presence.leave(page, place)


@on_both
async def test_any_of_a_players_tables_calls_them(ann, ben):
    older, newer = await ann.host(move_seconds=60), await ann.host()
    async with page_of(ann) as page:
        assert page.listed("opponent") == {newer: None, older: None}
        await ben.join(older)
        await page.shows("opponent", {newer: None, older: "Ben"})
        assert page.listed("opponent_id")[older] == ben.caller.id
        assert page.listed("seconds_left") == {newer: None, older: pytest.approx(60, abs=30)}
        await deal(older, ann, ben)
        for mover in await in_turn(older, ann, ben):
            await page.shows("your_turn", {newer: False, older: mover is ann})
            assert page.listed("reserve_seconds") == {newer: 0, older: 120 if mover is ann else 0}
            await mover.move(older, "pass")


async def test_a_pending_rematch_names_the_opponent_and_its_acceptance_calls(site, ann, ben):
    first = await resigned(ann, ben)
    async with page_of(ann) as page:
        second = await ann.rematch(first)
        await page.shows(
            "kept_for", {second: {"id": ben.caller.id, "name": "Ben", "kind": "guest"}}
        )
        room, stranger = await site.rooms.get(second), await Person.guest(site)
        previews = [await joining.preview(site, room, who.caller) for who in (stranger, ben)]
        assert [preview["open"] for preview in previews] == [
            False,
            True,
        ]
        await ben.rematch(first)
        await page.shows("status", {second: "playing"})


@on_both
async def test_a_rematch_is_offered_until_it_is_withdrawn_or_accepted(ann, ben):
    first = await resigned(ann, ben)
    async with page_of(ann) as page:
        withdrawn = await ben.rematch(first)
        await eventually(lambda: "offers" in page.sent[-1])
        offer = {"previous": first, "opponent": "Ben", "opponent_id": ben.caller.id}
        assert page.sent[-1]["offers"] == [offer | {"id": withdrawn, "opponent_kind": "guest"}]
        assert "offers" not in await ben.games()
        await ben.move(withdrawn, "resign")
        await eventually(lambda: "offers" not in page.sent[-1])

        accepted = await ben.rematch(await resigned(ann, ben))
        await eventually(lambda: "offers" in page.sent[-1])
        await ann.rematch(page.sent[-1]["offers"][0]["previous"])
        await page.shows("status", {accepted: "playing"})
        assert "offers" not in page.sent[-1]


async def test_a_player_elsewhere_is_told_when_the_opponent_may_claim(sites, ann, ben):
    table_id = await dealt(ann, ben)
    mover, other = await in_turn(table_id, ann, ben)
    await skip_time(sites, 400)
    async with page_of(mover) as his, page_of(other) as hers:
        assert his.listed("their_claim_in") == {table_id: pytest.approx(200, abs=30)}
        assert hers.listed("their_claim_in") == {table_id: None}
        await mover.move(table_id, "pass")
        await his.shows("their_claim_in", {table_id: None})
        await hers.shows("their_claim_in", {table_id: pytest.approx(600, abs=30)})


@on_both
async def test_moves_at_a_pages_own_table_send_it_nothing_but_reach_its_other_pages(ann, ben):
    table_id = await ann.host()
    async with page_of(ann, table_id) as at_table:
        await ben.join(table_id)
        await at_table.shows("opponent", {table_id: "Ben"})
        await deal(table_id, ann, ben)
        async with page_of(ann) as elsewhere:
            assert elsewhere.listed("dealt") == {table_id: True}
            await (await in_turn(table_id, ann, ben))[0].move(table_id, "pass")
            await elsewhere.shows("played", {table_id: True})
            await ben.move(table_id, "resign")
            await elsewhere.shows("id", {})
        assert len(at_table.sent) == 2


def merged(messages):
    """As frontend/net/feed-changes.js does."""
    rows, others = {}, None
    for changes in messages:
        rows = {id: row for id, row in rows.items() if id not in changes["gone"]}
        rows |= {row["id"]: dict(row) for row in changes["tables"]}
        others = changes.get("others", others)
    tables = sorted(rows.values(), key=lambda row: (not row["challenge"], -row.pop("touched_at")))
    return {"tables": tables, **others}


def timeless(games):
    return games | {"tables": [row | {"seconds_left": None} for row in games["tables"]]}


@on_both
async def test_the_changes_add_up_to_the_whole_feed(ann, ben):
    own, older, newer = [await dealt(ann, ben, move_seconds=SLOW) for _ in range(3)]
    async with page_of(ann, own) as whole, page_of(ann, own, only_changes=True) as page:

        async def both_are_up_to_date():
            now = timeless(await ann.games())
            await eventually(lambda: timeless(whole.sent[-1]) == timeless(merged(page.sent)) == now)

        for table_id in (own, older):
            await (await in_turn(table_id, ann, ben))[0].move(table_id, "pass")
        await both_are_up_to_date()
        assert list(whole.listed("id")) == [older, own, newer]
        await ben.challenge(ann)
        await ann.host()
        await both_are_up_to_date()
        await ben.move(newer, "resign")
        await both_are_up_to_date()
        await ben.rematch(newer)
        await games.mark_ending_seen(ann.site, *await ann.place(newer))
        await both_are_up_to_date()
    assert [changes["first"] for changes in page.sent].count(True) == 1


async def test_a_move_in_a_slow_game_reads_and_sends_that_game_alone(ann, ben, monkeypatch):
    table_id, _ = [await dealt(ann, ben, move_seconds=SLOW) for _ in range(2)]
    async with page_of(ann, only_changes=True) as page:
        monkeypatch.setattr(games, "read_lists", read_lists := Mock(wraps=games.read_lists))
        monkeypatch.setattr(games, "read_game", read_game := Mock(wraps=games.read_game))
        await (await in_turn(table_id, ann, ben))[0].move(table_id, "pass")
        await page.shows("played", {table_id: True})
        assert ("others" in page.sent[-1], read_lists.called) == (False, False)
        assert {call.args[1] for call in read_game.call_args_list} == {table_id}


async def test_a_feed_that_runs_before_the_mover_resumes_still_sees_the_move(ann, ben, monkeypatch):
    table_id = await seated(ann, ben)
    await ann.move(table_id, "ready")
    append, read_game, feed_is_reading = ben.site.database.append, games.read_game, asyncio.Event()

    async def append_and_wait_for_the_feed(entry):
        await append(entry)
        await asyncio.wait_for(feed_is_reading.wait(), TIMEOUT)

    async def note_and_read(*arguments):
        feed_is_reading.set()
        return await read_game(*arguments)

    async with page_of(ann) as page:
        await eventually(lambda: not ann.site.feeds._by_player[ann.caller.id].is_refreshing)
        monkeypatch.setattr(ben.site.database, "append", append_and_wait_for_the_feed)
        monkeypatch.setattr(games, "read_game", note_and_read)
        await ben.move(table_id, "ready")
        assert feed_is_reading.is_set()
        await page.shows("dealt", {table_id: True})


@on_both
async def test_a_game_that_ends_unseen_is_reported_until_it_is_seen(sites, ann, ben):
    table_id = await dealt(ann, ben, move_seconds=15)
    loser, _ = await in_turn(table_id, ann, ben)
    async with page_of(loser) as page:
        await skip_time(sites, 46)
        await page.shows("id", {})
        assert all(sent["tables"] or sent["ended"] for sent in page.sent)
        [ended] = page.sent[-1]["ended"]
        assert (ended["id"], ended["won"], ended["reason"]) == (table_id, False, "timeout")
        await games.mark_ending_seen(loser.site, *await loser.place(table_id))
        await eventually(lambda: page.sent[-1]["ended"] == [])
    assert [len((await one.games())["ended"]) for one in (ann, ben)] == [loser is ben, loser is ann]


async def test_no_live_game_is_missing_and_untouched_deals_do_not_pile_up(site, ann, ben):
    with_people = {await seated(ann, ben) for _ in range(35)}
    for _ in range(35):
        newest = await create.against_hank(site, ann.caller, Rules(), Level.CASUAL)
    assert {table["id"] for table in (await ann.games())["tables"]} == with_people | {newest.id}
    await ann.move(newest.id, "ready")
    await ann.move(newest.id, "resign")
    assert (await ann.games())["ended"] == []


async def test_an_open_feed_counts_as_being_at_a_waiting_table(sites, ann, ben):
    async def listed():
        return [table["id"] for table in (await listing.public_tables(ben.site, None))["tables"]]

    waiting = (await create.public(ann.site, ann.caller, Rules(), 60)).id
    playing = await seated(ann, ben)
    async with page_of(ann):
        await skip_time(sites, 300)
        assert await listed() == [waiting]
        assert [(await ann.sees(id))["players"][0]["here"] for id in (waiting, playing)] == [
            True,
            False,
        ]
    await skip_time(sites, 30)
    assert await listed() == [waiting]
    await skip_time(sites, 31)
    assert await listed() == []


@on_both
async def test_brought_games_and_an_opponents_new_name_reach_the_feed(sites, ann, ben):
    zoe, table_id = await Person.member(sites[1], "Zoe"), await seated(ann, ben)
    async with page_of(zoe) as hers, page_of(ben) as his:
        await accounts.sign_in(ann.site, "Zoe", PASSWORD, "home", ann.caller)
        await hers.shows("opponent", {table_id: "Ben"})
        await his.shows("opponent", {table_id: "Zoe"})


@on_both
async def test_settings_merge_by_key_and_reach_the_other_devices(sites, ann):
    async with page_of(ann) as page:
        await settings.change(sites[0], ann.caller, None, {"deck": "x", "sound": False}, None)
        await settings.change(sites[0], ann.caller, None, None, {"level": "expert"})
        await settings.change(sites[1], ann.caller, None, None, {"sound": True})
        merged = {"deck": "x", "level": "expert", "sound": True}
        await eventually(lambda: page.players and page.players[-1].parsed_settings == merged)
    assert (await settings.change(sites[0], ann.caller, None, {}, None)).parsed_settings == {}


async def test_a_feed_that_an_outage_cut_short_catches_up(ann, ben, monkeypatch):
    table_id, failures = await ann.host(), []

    def unavailable(*_):
        failures.append(True)
        raise Unavailable("gone")

    async with page_of(ann) as page:
        with monkeypatch.context() as patch:
            patch.setattr(games, "read_lists", unavailable)
            await ben.join(table_id)
            await eventually(lambda: failures)
        await page.shows("opponent", {table_id: "Ben"})


async def test_a_closed_page_leaves_nothing_in_memory(site, ann, ben):
    await seated(ann, ben)
    async with page_of(ann):
        assert site.feeds._by_table
    assert (site.feeds._by_player, site.feeds._by_table) == ({}, {})


async def test_open_games_mark_whose_turn_it_is(ann, ben):
    mover, other = await in_turn(await dealt(ann, ben), ann, ben)
    marks = [(await p.games())["tables"][0]["your_turn"] for p in (mover, other)]
    assert marks == [True, False]
