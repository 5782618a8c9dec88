"""Each race is run many times, and on PostgreSQL between two servers."""

import asyncio

import pytest

from ginrummy.features.lobby import pairing
from ginrummy.features.stats import counting, rating
from ginrummy.refusals import Refusal
from ginrummy.service.live import timeouts
from ginrummy.store import site_settings
from tests.support.people import Person, deal, dealt, in_turn, play_on, resigned, seated, skip_time
from tests.support.sites import on_both

pytestmark = [pytest.mark.anyio, on_both]

ROUNDS = 8


async def race(*attempts):
    """How each attempt ended: "ok", or the refusal's code."""

    async def outcome(attempt):
        try:
            await attempt
        except Refusal as refusal:
            return refusal.code
        return "ok"

    return await asyncio.gather(*map(outcome, attempts))


async def test_one_of_three_joins_gets_the_seat(sites, ann):
    rivals = [await Person.guest(sites[n % 2], f"Rival {n}") for n in range(3)]
    for _ in range(ROUNDS):
        table_id = await ann.host()
        outcomes = await race(*(rival.join(table_id) for rival in rivals))
        assert sorted(outcomes) == ["full", "full", "ok"]
        table = await ann.sees(table_id)
        assert (table["version"], table["players"][1]["name"]) == (
            1,
            f"Rival {outcomes.index('ok')}",
        )


async def test_both_ready_at_once_deal_one_hand(ann, ben):
    for _ in range(ROUNDS):
        table_id = await seated(ann, ben)
        assert (
            await race(ann.move(table_id, "ready a", 1), ben.move(table_id, "ready b", 1))
            == ["ok"] * 2
        )
        room, _ = await ann.place(table_id)
        assert (room.table.version, [proof.cuts for proof in room.table.proofs]) == (
            3,
            [("a", "b")],
        )


async def test_both_asking_for_a_rematch_at_once_get_one_table(ann, ben):
    for _ in range(ROUNDS):
        table_id = await resigned(ann, ben)
        hers, his = await asyncio.gather(ann.rematch(table_id), ben.rematch(table_id))
        assert hers == his
        assert (await ann.sees(hers))["status"] == "playing"


async def test_the_same_move_four_times_is_played_once(sites, ann, ben):
    for _ in range(ROUNDS):
        table_id = await dealt(ann, ben)
        mover, _ = await in_turn(table_id, ann, ben)
        tabs = [Person(sites[n % 2], mover.caller, mover.token) for n in range(4)]
        outcomes = await race(*(tab.move(table_id, "take", 3) for tab in tabs))
        assert sorted(outcomes) == ["ok", "stale", "stale", "stale"]
        assert (await ann.sees(table_id))["version"] == 4


@pytest.mark.parametrize("against", ["resigned", "timeout"])
async def test_a_winning_knock_and_another_ending_count_and_rate_one_game(
    sites, against, monkeypatch
):
    await sites[0].database.write(site_settings.change, {"rules": '{"target": 1}'})
    for site in sites:
        await site.settings_reader.refresh()
    monkeypatch.setattr(pairing, "RATED_GAMES_A_DAY", ROUNDS)
    monkeypatch.setattr(rating, "_given_up_at_once", lambda *_: False)  # a deal may allow a knock
    pair = [
        await Person.member(site, name) for site, name in zip(sites, ["Ann", "Ben"], strict=True)
    ]
    reasons, wins = set(), [0, 0]
    for round in range(ROUNDS):
        [table_id] = {await person.ranked() for person in pair}
        await deal(table_id, *pair)
        mover, knock = await play_on(table_id, *pair, stop=lambda game: game.final)
        version = (await mover.sees(table_id))["version"]
        other = pair[mover is pair[0]]
        room, _ = await other.place(table_id)
        if against == "resigned":
            rival = Person(other.site, mover.caller, "").move(table_id, "resign", 0)
        else:
            rival = time_out(other.site, room)
        knocking = mover.move(table_id, knock, version)
        await race(*((knocking, rival) if round % 2 else (rival, knocking)))

        hers, his = [await person.sees(table_id) for person in pair]
        assert hers["version"] == his["version"] == version + 1
        assert hers["view"]["final"] == his["view"]["final"]
        reasons.add(hers["view"]["final"]["reason"])
        wins[hers["view"]["final"]["winner"]] += 1
    assert reasons <= {"target", against}
    assert [(await person.me())["stats"]["wins"] for person in pair] == wins
    assert (await sites[0].database.read(counting.site_numbers))["games"] == ROUNDS
    board = (await sites[0].database.read(rating.leaderboard))["players"]
    assert [entry["games"] for entry in board] == [ROUNDS] * 2


async def time_out(site, room):
    """The clock's own step, made at a moment when the time has just run out."""
    await site.rooms.change(
        room, lambda table, now: timeouts.overdue_entry(room, table, now + 1000)
    )


async def test_a_move_after_the_deadline_loses_even_before_the_clock_is_looked_at(sites, ann, ben):
    table_id = await dealt(ann, ben, move_seconds=60)
    mover, _ = await in_turn(table_id, ann, ben)
    await skip_time(sites, 181, look=False)
    assert await race(mover.move(table_id, "take", 3)) == ["stale"]
    assert (await ann.sees(table_id))["view"]["final"]["reason"] == "timeout"


async def test_a_crowd_asking_for_ranked_games_at_once_is_paired_off(sites):
    crowd = [await Person.member(sites[n % 2], f"Player {n}") for n in range(8)]
    tables = await asyncio.gather(*(person.ranked() for person in crowd * 2))
    assert tables[:8] == tables[8:]
    assert {tables[:8].count(table_id) for table_id in tables} == {2}


async def test_two_who_will_play_anyone_at_once_meet(ann, ben):
    for _ in range(ROUNDS):
        hers, his = await asyncio.gather(*(pairing.anyone(p.site, p.caller) for p in (ann, ben)))
        assert hers.id == his.id


async def test_one_of_two_sign_ups_gets_the_name(sites):
    for round in range(ROUNDS):
        outcomes = await race(*(Person.member(site, f"Zoe {round}") for site in sites))
        assert sorted(outcomes) == ["name-taken", "ok"]
