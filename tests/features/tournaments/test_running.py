"""A tournament from its first round to its end."""

import asyncio

import pytest

from ginrummy.features.tournaments import answers, organising, reading
from ginrummy.features.tournaments.director import Director
from ginrummy.features.tournaments.formats.standings import standings
from ginrummy.features.tournaments.scoreboards import Scoreboards
from tests.features.tournaments.evening import Evening
from tests.support.people import play_on, skip_time
from tests.support.sites import on_both

pytestmark = pytest.mark.anyio


async def games_counted(person):
    return (await person.me())["stats"]["games"]


@on_both
async def test_games_that_end_together_each_count_once_and_open_one_next_round(sites):
    evening = await Evening.started(sites, "round-robin", 5)
    tables = set()
    for number in range(1, 6):
        games = await evening.games()
        assert (len((await evening.shown())["rounds"]), len(games)) == (number, 2)
        tables |= {game["table"] for game in games}
        for game in games:
            for person in evening.pair(game):
                assert [row["id"] for row in (await person.games())["tables"]] == [game["table"]]
        await asyncio.gather(*map(evening.win, games))
        await asyncio.gather(*(site.part(Director).advance(evening.id) for site in sites))
    shown = await evening.shown()
    assert (shown["status"], len(tables)) == ("finished", 10)
    assert sum((await evening.wins()).values()) == 10 + 5
    assert await sites[1].part(Scoreboards).current(evening.id) == shown


async def test_a_game_played_out_gives_its_winner_and_its_points(sites):
    evening = await Evening.started(sites, "swiss", 2)
    [game] = await evening.games()
    await play_on(game["table"], *evening.pair(game))
    table = await evening.pair(game)[0].sees(game["table"])
    assert table["event"] == {"id": evening.id, "name": "Friday", "round": 1}
    winner, best = table["view"]["final"]["winner"], (await evening.shown())["standings"][0]
    assert best["player"]["id"] == game["players"][winner]
    assert best["points"] == table["view"]["scores"][winner] > 0


async def test_whoever_has_not_come_in_time_forfeits_and_if_neither_comes_both_lose(sites):
    evening = await Evening.started(sites, "knockout", 4)
    one_came, _none_came = await evening.games()
    await evening.pair(one_came)[1].move(one_came["table"], "ready")
    await skip_time(sites, organising.ARRIVAL_SECONDS - 60)
    news = await sites[1].part(Scoreboards).news(evening.id, None)
    assert [game["awaited"] for game in news["games"]] == [(True, False), (True, True)]
    await skip_time(sites, 61)
    shown, winner = await evening.shown(), one_came["players"][1]
    results = [(game["outcome"], game["winner"]) for games in shown["rounds"] for game in games]
    assert results == [("no-show", winner), ("no-show", None), ("bye", winner)]
    assert shown["status"] == "finished"
    assert [row["place"] for row in shown["standings"]] == [1, 2, 2, 2]


async def test_a_slow_tournament_waits_as_long_for_a_player_as_for_a_move(sites):
    day = 24 * 3600
    evening = await Evening.started(sites, "knockout", 2, move_seconds=3 * day)
    await skip_time(sites, 2 * day)
    [game] = await evening.games()
    await evening.deal(game)
    await skip_time(sites, 10 * day)
    assert (await evening.now(1, game))["outcome"] == "timeout"


async def test_withdrawing_resigns_the_game_in_play_and_later_opponents_have_byes(sites):
    evening = await Evening.started(sites, "round-robin", 4)
    game, other = await evening.games()
    stayer, leaver = game["players"]
    await evening.deal(game)
    await evening.withdraw(leaver)
    assert (await evening.now(1, game))["winner"] == stayer
    assert await games_counted(evening.people[leaver]) == 1
    await evening.win(other)
    second = (await evening.shown())["rounds"][1]
    assert [len(each["players"]) for each in second] == [2, 1]
    assert not (await evening.people[leaver].games())["tables"]


async def test_leaving_the_table_before_the_deal_forfeits_that_game_only(sites):
    evening = await Evening.started(sites, "round-robin", 3)
    [game] = await evening.games()
    await evening.pair(game)[0].move(game["table"], "leave")
    decided = await evening.now(1, game)
    assert (decided["outcome"], decided["winner"]) == ("forfeit", game["players"][1])
    assert not any(row["departure"] for row in (await evening.shown())["standings"])


async def test_removing_a_player_voids_their_game_and_gives_the_opponent_the_round(sites):
    evening = await Evening.started(sites, "swiss", 4)
    game, _ = await evening.games()
    await evening.deal(game)
    await evening.organise(organising.remove, game["players"][0])
    decided = await evening.now(1, game)
    assert (decided["outcome"], decided["winner"]) == ("forfeit", game["players"][1])
    for person in evening.pair(game):
        table = await person.sees(game["table"])
        assert (table["status"], table["called_off"]["reason"]) == ("cancelled", "stopped")
        assert (table["view"]["legal"], await games_counted(person)) == ([], 0)


async def test_a_leader_who_withdraws_first_can_still_be_removed_and_has_no_place(sites):
    evening = await Evening.started(sites, "swiss", 4)
    for game in await evening.games():
        await evening.win(game)
    cheat = (await evening.shown())["standings"][0]["player"]["id"]
    await evening.withdraw(cheat)
    await evening.organise(organising.remove, cheat)
    await evening.win(*await evening.games())
    shown = await evening.shown()
    first, *_, last = shown["standings"]
    assert (shown["status"], first["place"]) == ("finished", 1)
    assert (last["player"]["id"], last["place"], last["departure"]) == (cheat, None, "removed")


@on_both
async def test_a_finished_tournament_keeps_its_places_when_the_rules_change(sites, monkeypatch):
    evening = await Evening.started(sites, "knockout", 2)
    await evening.win(*await evening.games())
    before = await evening.shown()
    assert not before["placed_by_earlier_rules"]
    monkeypatch.setattr(answers, "standings", lambda *given: standings(*given)[::-1])
    after = answers.tournament_json(await sites[0].database.read(reading.by_id, evening.id))
    assert after == before | {"placed_by_earlier_rules": True}


async def test_calling_it_off_stops_every_table_and_counts_for_nobody(sites):
    evening = await Evening.started(sites, "swiss", 4)
    await evening.deal((await evening.games())[0])
    shown = await evening.organise(organising.call_off)
    assert shown["status"] == "cancelled"
    assert {row["games"] for row in shown["standings"]} == {0}
    for person in evening.people.values():
        assert ((await person.games())["tables"], await games_counted(person)) == ([], 0)


@on_both
async def test_a_held_round_waits_for_the_organiser_but_the_end_does_not(sites):
    evening = await Evening.open(sites, "knockout", 3)
    await evening.organise(organising.hold, True)
    await evening.organise(organising.start)
    await evening.win(*await evening.games())
    assert len((await evening.shown())["rounds"]) == 1
    await evening.organise(organising.hold, False)
    await evening.organise(organising.hold, True)
    await evening.win(*await evening.games())
    assert (await evening.shown())["status"] == "finished"
