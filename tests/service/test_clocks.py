import pytest
from sqlalchemy import update

from ginrummy.engine.rules import Rules
from ginrummy.refusals import Refusal
from ginrummy.service.site import Policy
from ginrummy.service.startup import check_clocks
from ginrummy.service.tables import create
from ginrummy.store.connect import writing
from ginrummy.store.schema.games import entries, tables
from ginrummy.store.schema.site import heartbeat
from tests.support.people import Person, deal, dealt, in_turn, play_on, seated, skip_time
from tests.support.sites import on_both, running_site

pytestmark = pytest.mark.anyio


def near(seconds):
    return pytest.approx(seconds, abs=20)


@on_both
async def test_time_beyond_the_move_comes_out_of_the_reserve_and_then_loses(sites, ann, ben):
    table_id = await dealt(ann, ben, move_seconds=600)
    mover, _ = await in_turn(table_id, ann, ben)
    seat = int(mover is ben)
    await skip_time(sites, 600 + 500)
    await mover.move(table_id, "take")
    clock = (await ann.sees(table_id))["clock"]
    assert (clock["left"][seat], clock["reserve"][seat]) == (near(600), near(700))
    assert (clock["left"][1 - seat], clock["reserve"][1 - seat]) == (None, 1200)

    await skip_time(sites, 600 + 650)
    assert (await ann.sees(table_id))["status"] == "playing"
    await skip_time(sites, 51)
    final = (await ann.sees(table_id))["view"]["final"]
    assert (final["reason"], final["winner"]) == ("timeout", 1 - seat)


async def test_a_short_reserve_runs_out_before_the_other_players_old_deadline(sites, ann, ben):
    table_id = await dealt(ann, ben, move_seconds=600)
    first, second = await in_turn(table_id, ann, ben)
    await skip_time(sites, 1700)
    await first.move(table_id, "pass")
    await skip_time(sites, 200)
    await second.move(table_id, "pass")
    await skip_time(sites, 701)
    assert (await ann.sees(table_id))["status"] == "finished"


async def test_between_hands_an_overdue_player_is_made_ready_with_an_empty_cut(sites, ann, ben):
    table_id = await dealt(ann, ben, move_seconds=60, target=500)
    mover, move = await play_on(table_id, ann, ben, stop=lambda game: game.turn is None)
    await mover.move(table_id, move)
    await ann.move(table_id, "ready Mine")
    await skip_time(sites, 61)
    room, _ = await ann.place(table_id)
    assert [proof.cuts for proof in room.table.proofs] == [("", ""), ("Mine", "")]


async def test_overdue_before_the_first_deal_calls_the_table_off_for_nobody(sites, ann, ben):
    table_id = await seated(ann, ben, move_seconds=60)
    await ann.move(table_id, "ready")
    await skip_time(sites, 61)
    table = await ann.sees(table_id)
    assert (table["status"], table["view"]["final"]) == ("cancelled", None)
    assert (await ann.me())["stats"]["games"] == 0


async def test_no_clock_runs_at_a_table_that_waits_for_a_player(sites, ann):
    table_id = await ann.host(move_seconds=5)
    await skip_time(sites, 1000)
    assert (await ann.sees(table_id))["status"] == "waiting"


@on_both
async def test_no_clock_runs_while_the_server_is_down(site_engine):
    async with running_site(site_engine, Policy()) as site:
        ann, ben = await Person.guest(site), await Person.guest(site)
        table_id = await dealt(ann, ben, move_seconds=600)
    with writing(site_engine) as connection:  # as if all that had happened a day ago
        for column in (heartbeat.c.at, entries.c.at, tables.c.due):
            connection.execute(update(column.table).values({column: column - 86_400}))
    async with running_site(site_engine, Policy()) as site:
        await check_clocks(site)
        table = await Person(site, ann.caller, "").sees(table_id)
        assert table["clock"]["left"][table["view"]["turn"]] == near(600)


async def test_only_absence_on_the_opponents_turn_counts_towards_a_claim(sites, ann, ben):
    table_id = await dealt(ann, ben)
    stayer, leaver = await in_turn(table_id, ann, ben)

    async def cannot_claim():
        with pytest.raises(Refusal, match="away for 10 minutes"):
            await stayer.move(table_id, "claim")

    await skip_time(sites, 700)
    await cannot_claim()
    await stayer.move(table_id, "pass")
    assert (await stayer.sees(table_id))["claim_in"] == near(600)

    socket = await leaver.watch(table_id)
    await skip_time(sites, 700)
    await cannot_claim()
    await leaver.leave(table_id, socket)
    await skip_time(sites, 500)
    await cannot_claim()
    await skip_time(sites, 101)
    await stayer.move(table_id, "claim")
    view = (await stayer.sees(table_id))["view"]
    assert (view["final"]["reason"], view["final"]["winner"]) == ("abandoned", view["seat"])


@pytest.mark.parametrize("is_public", [True, False])
async def test_ten_minutes_without_a_move_allow_a_claim_only_at_a_public_table(
    sites, ann, ben, is_public
):
    table_id = (
        (await create.public(ann.site, ann.caller, Rules(), None)).id
        if is_public
        else await ann.host()
    )
    await ben.join(table_id)
    idle, waiting = await in_turn(await deal(table_id, ann, ben), ann, ben)
    await idle.watch(table_id)
    await skip_time(sites, 500)
    warning = (await idle.sees(table_id))["their_claim_in"]
    assert warning == (pytest.approx(100, abs=20) if is_public else None)
    with pytest.raises(Refusal, match="10 minutes"):
        await waiting.move(table_id, "claim")
    await skip_time(sites, 101)
    for person in (idle,) if is_public else (idle, waiting):
        with pytest.raises(Refusal, match="10 minutes"):
            await person.move(table_id, "claim")
    if is_public:
        await waiting.move(table_id, "claim")
        view = (await waiting.sees(table_id))["view"]
        assert (view["final"]["reason"], view["final"]["winner"]) == ("abandoned", view["seat"])
