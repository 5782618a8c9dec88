"""Results that the organiser sets."""

import asyncio
from contextlib import suppress

import pytest

from ginrummy.features.tournaments import organising
from ginrummy.refusals import Refusal
from tests.features.tournaments.evening import Evening
from tests.features.tournaments.test_running import games_counted
from tests.support.people import skip_time
from tests.support.sites import on_both

pytestmark = pytest.mark.anyio


async def test_setting_the_result_of_a_game_in_play_voids_the_game(sites):
    evening = await Evening.started(sites, "swiss", 2)
    [game] = await evening.games()
    await evening.deal(game)
    shown = await evening.set_result(1, game, game["players"][1])
    assert (shown["status"], shown["rounds"][0][0]["outcome"]) == ("finished", "set")
    assert shown["standings"][0]["player"]["id"] == game["players"][1]
    for person in evening.pair(game):
        assert ((await person.games())["tables"], await games_counted(person)) == ([], 0)


async def test_a_correction_changes_the_standings_even_after_the_end_and_is_shown(sites):
    evening = await Evening.started(sites, "round-robin", 2)
    [game] = await evening.games()
    first, second = game["players"]
    await evening.win(game)
    with pytest.raises(Refusal, match="one of that game’s players"):
        await evening.set_result(1, game, evening.organiser.caller.id)
    with pytest.raises(Refusal, match="no such game"):
        await evening.set_result(2, game, second)
    [[corrected]] = (await evening.set_result(1, game, second))["rounds"]
    assert (corrected["winner"], corrected["original_winner"]) == (second, first)
    assert await evening.wins() == {second: 1, first: 0}


@on_both
async def test_a_result_set_as_the_game_ends_counts_once(sites):
    evening = await Evening.started(sites, "round-robin", 6)
    games = await evening.games()

    async def resign(game):
        with suppress(Refusal):
            await evening.pair(game)[1].move(game["table"], "resign")

    await asyncio.gather(*map(evening.deal, games))
    setting = (evening.set_result(1, game, game["players"][1]) for game in games)
    await asyncio.gather(*map(resign, games), *setting)
    winners = {player for player, wins in (await evening.wins()).items() if wins}
    assert winners == {game["players"][1] for game in games}
    assert len((await evening.shown())["rounds"]) == 2


async def test_in_a_knockout_the_new_winner_takes_the_place_of_the_old_in_the_next_round(sites):
    evening = await Evening.started(sites, "knockout", 4)
    one, other = await evening.games()
    for game in (one, other):
        await evening.win(game)
    [old_final] = await evening.games()
    await evening.deal(old_final)
    await evening.set_result(1, one, one["players"][1])
    [final] = await evening.games()
    assert final["players"] == [one["players"][1], other["players"][0]]
    stopped = await evening.pair(old_final)[0].sees(old_final["table"])
    assert (stopped["status"], stopped["event"]["id"]) == ("cancelled", evening.id)

    await evening.win(final)
    assert not (await evening.now(1, one))["settable"]
    with pytest.raises(Refusal, match="gone too far"):
        await evening.set_result(1, one, one["players"][0])
    shown = await evening.set_result(2, final, final["players"][1])
    assert shown["status"] == "finished"
    assert shown["standings"][0]["player"]["id"] == final["players"][1]


async def test_a_knockout_that_ended_for_want_of_players_goes_on_after_a_correction(sites):
    evening = await Evening.started(sites, "knockout", 4)
    games = await evening.games()
    for game in games:
        shown = await evening.set_result(1, game, None)
    assert (shown["status"], len(shown["rounds"])) == ("finished", 1)
    for game in games:
        shown = await evening.set_result(1, game, game["players"][0])
    assert shown["status"] == "playing"
    [final] = await evening.games()
    assert final["players"] == [game["players"][0] for game in games]


@pytest.mark.parametrize("outcome", ["set", "forfeit", "no-show"])
async def test_a_semi_final_stands_once_the_final_has_any_result(sites, outcome):
    evening = await Evening.started(sites, "knockout", 4)
    semi, _ = games = await evening.games()
    for game in games:
        await evening.win(game)
    [final] = await evening.games()
    if outcome == "set":
        await evening.set_result(2, final, final["players"][0])
    else:
        await evening.pair(final)[0].move(
            final["table"], "ready" if outcome == "no-show" else "leave"
        )
        await skip_time(sites, organising.ARRIVAL_SECONDS + 1)
    before = await evening.shown()
    assert (before["status"], before["rounds"][1][0]["outcome"]) == ("finished", outcome)
    assert not before["rounds"][0][0]["settable"]
    with pytest.raises(Refusal, match="gone too far"):
        await evening.set_result(1, semi, semi["players"][1])
    assert await evening.shown() == before


async def test_a_table_that_was_not_played_out_shows_its_result_and_any_correction(sites):
    evening = await Evening.started(sites, "swiss", 8)
    games = one_came, removal, ruled, _none_came = await evening.games()

    async def rulings():
        tables = [await evening.pair(game)[0].sees(game["table"]) for game in games]
        return [table["ruling"] and tuple(table["ruling"].values()) for table in tables]

    assert await rulings() == [None] * 4
    await evening.pair(one_came)[1].move(one_came["table"], "ready")
    await evening.organise(organising.remove, removal["players"][1])
    await evening.set_result(1, ruled, None)
    await skip_time(sites, organising.ARRIVAL_SECONDS + 1)
    assert await rulings() == [("no-show", 1), ("forfeit", 0), ("set", None), ("no-show", None)]
    await evening.set_result(1, one_came, one_came["players"][0])
    assert (await rulings())[0] == ("set", 0)
