import pytest

from ginrummy.engine.shuffle import commitment_to
from ginrummy.refusals import Refusal
from ginrummy.service.live import rooms
from tests.support.people import dealt, in_turn, play_on, skip_time

pytestmark = pytest.mark.anyio

DAY = 24 * 3600


async def finish_the_hand(table_id, *pair):
    mover, move = await play_on(table_id, *pair, stop=lambda game: game.turn is None)
    await mover.move(table_id, move)
    return move


async def test_the_next_hand_is_dealt_at_once_with_the_cuts_that_were_lodged(ann, ben):
    table_id = await dealt(ann, ben, move_seconds=DAY, target=500)
    sealed = (await ann.sees(table_id))["next_commitment"]
    await ann.move(table_id, "ready Early")
    with pytest.raises(Refusal, match="ready already"):
        await ann.move(table_id, "ready Second")
    last_move = await finish_the_hand(table_id, ann, ben)

    table = await ben.sees(table_id)
    assert (table["hand_number"], table["view"]["history"]) == (2, [])
    assert table["last_result"]["points"] == table["sheet"][0]["points"]
    assert table["last_history"][-1][1].startswith(last_move)
    assert table["commitment"] == sealed != table["next_commitment"]
    proof = (await ann.place(table_id)).room.table.proofs[1]
    assert (proof.cuts, commitment_to(proof.secret)) == (("Early", ""), sealed)


async def test_a_cut_is_refused_once_the_deal_that_it_was_meant_for_is_past(ann, ben):
    table_id = await dealt(ann, ben, move_seconds=DAY, target=500)
    version = (await ann.sees(table_id))["version"]
    await finish_the_hand(table_id, ann, ben)
    with pytest.raises(Refusal, match="moved on"):
        await ann.move(table_id, "ready Late", version)


async def test_the_other_players_cut_neither_spoils_a_move_nor_restarts_its_clock(sites, ann, ben):
    table_id = await dealt(ann, ben, move_seconds=DAY)
    mover, other = await in_turn(table_id, ann, ben)
    version = (await mover.sees(table_id))["version"]
    await skip_time(sites, 1000)
    await other.move(table_id, "ready Early")
    assert max(filter(None, (await mover.sees(table_id))["clock"]["left"])) <= DAY - 1000
    await mover.move(table_id, "take", version)
    with pytest.raises(Refusal, match="moved on"):
        await mover.move(table_id, "take", version)


async def test_a_host_who_has_cut_need_not_be_there_for_the_first_deal(ann, ben):
    table_id = await ann.challenge(ben, move_seconds=3 * DAY)
    await ann.move(table_id, "ready First")
    await ben.join(table_id)
    await ben.move(table_id, "ready Second")
    assert (await ann.place(table_id)).room.table.proofs[0].cuts == ("First", "Second")


async def test_a_deadline_holds_for_a_table_that_no_process_has_in_memory(
    sites, ann, ben, monkeypatch
):
    table_id = await dealt(ann, ben, move_seconds=7 * DAY)
    _, waiting = await in_turn(table_id, ann, ben)
    monkeypatch.setattr(rooms, "IDLE_SECONDS", -1)
    for days in (1, 19):
        for site in sites:
            site.rooms.maintain()
        await skip_time(sites, days * DAY)
        assert days > 7 or not any(site.rooms.in_memory(table_id) for site in sites)
        assert (await waiting.past_games())["games"] == []

    await skip_time(sites, DAY + 1)
    [game] = (await waiting.past_games())["games"]
    assert (game["won"], game["reason"]) == (True, "timeout")
