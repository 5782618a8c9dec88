"""A tournament from its first round to its end."""

import asyncio
import time

import pytest

from ginrummy.features.accounts import accounts
from ginrummy.features.tournaments import answers, entering, organising, reading
from ginrummy.features.tournaments.director import Director
from ginrummy.features.tournaments.formats.standings import standings
from ginrummy.features.tournaments.scoreboards import Scoreboards
from ginrummy.refusals import Refusal
from ginrummy.service import startup
from ginrummy.store import players, sweep
from tests.features.tournaments.evening import Evening
from tests.support.people import PASSWORD, Person, play_on, skip_time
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
    assert await sites[1].part(Scoreboards).event(evening.id) == shown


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
    monkeypatch.setattr(answers, "standings", lambda tournament: standings(tournament)[::-1])
    after = answers.event_json(await sites[0].database.read(reading.by_id, evening.id))
    assert after == before | {"placed_by_earlier_rules": True}


async def test_calling_it_off_stops_every_table_and_counts_for_nobody(sites):
    evening = await Evening.started(sites, "swiss", 4)
    await evening.deal((await evening.games())[0])
    shown = await evening.organise(organising.call_off)
    assert shown["status"] == "cancelled"
    assert {row["games"] for row in shown["standings"]} == {0}
    for person in evening.people.values():
        assert ((await person.games())["tables"], await games_counted(person)) == ([], 0)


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


async def test_who_may_join_and_when(sites, monkeypatch):
    monkeypatch.setattr(entering, "MOST_PLAYERS", 3)
    evening = await Evening.open(sites, "swiss", 3)
    first, second, third = evening.people.values()
    late = await Person.guest(sites[0], "Late")
    await evening.enter(first)
    with pytest.raises(Refusal, match="full"):
        await evening.enter(late)
    await evening.withdraw(second.caller.id)
    await evening.organise(organising.remove, third.caller.id)
    with pytest.raises(Refusal, match="at least two"):
        await evening.organise(organising.start)
    with pytest.raises(Refusal, match="removed you"):
        await evening.enter(third)
    assert await sites[0].database.read(answers.own_events, third.caller.id) == {"events": []}
    await evening.enter(second)
    await evening.organise(organising.start)
    assert set(await evening.wins()) == {first.caller.id, second.caller.id}
    with pytest.raises(Refusal, match="started already"):
        await evening.enter(late)


@on_both
async def test_a_deleted_account_withdraws_and_its_results_stay(sites):
    evening = await Evening.started(sites, "round-robin", 4, members=True)
    game, _ = games = await evening.games()
    for each in games:
        await evening.win(each)
    winner = evening.pair(game)[0]
    [unplayed] = [each for each in await evening.games() if winner.caller.id in each["players"]]
    await winner.site.database.write(players.remove, winner.caller.id)
    assert (await evening.now(2, unplayed))["outcome"] == "forfeit"
    [row] = [row for row in (await evening.shown())["standings"] if row["departure"]]
    assert (row["player"]["name"], row["wins"]) == ("A former player", 1)


@pytest.mark.parametrize(("start", "status"), [(False, "cancelled"), (True, "playing")])
async def test_nothing_waits_for_an_organiser_who_has_deleted_their_account(sites, start, status):
    evening = await Evening.open(sites, "knockout", 3)
    if start:
        await evening.organise(organising.start)
        await evening.organise(organising.hold, True)
        await evening.win(*await evening.games())
    await accounts.delete(sites[0], evening.organiser.caller, PASSWORD)
    shown = await evening.shown()
    assert (shown["status"], shown["organiser"]["id"]) == (status, None)
    assert len(shown["rounds"]) == 2 * start


async def after_days(evening, sites, monkeypatch, days):
    """By the wall clock and by site time alike, with all that the site does by itself."""
    later = time.time() + days * 24 * 3600
    monkeypatch.setattr(time, "time", lambda: later)
    await skip_time(sites, days * 24 * 3600)
    await sites[0].part(Director).catch_up()
    return await evening.shown()


@pytest.mark.parametrize("entrants", [0, 2])
async def test_a_tournament_opened_long_ahead_waits_for_its_organiser(sites, monkeypatch, entrants):
    evening = await Evening.open(sites, "knockout", entrants)
    before = await evening.shown()
    for days in (31, 8, 3650):
        assert await after_days(evening, sites, monkeypatch, days) == before


async def test_a_knockout_with_no_clock_goes_on_however_slowly(sites, monkeypatch):
    evening = await Evening.started(sites, "knockout", 2, move_seconds=None)
    [game] = await evening.games()
    await evening.deal(game)
    for days in (31, 3650):
        assert (await after_days(evening, sites, monkeypatch, days))["status"] == "playing"
    await play_on(game["table"], *evening.pair(game))
    assert (await evening.now(1, game))["outcome"] == "played"


async def test_entrants_and_their_tables_are_never_swept(sites):
    site, evening = sites[0], await Evening.open(sites, "knockout", 2, move_seconds=None)
    bystander = await Person.guest(site)

    async def left_after_two_weeks():
        await skip_time(sites, 2 * sweep.WEEK)
        await startup.delete_expired(site)
        ids = [bystander.caller.id, *evening.people]
        return [bool(await site.database.read(players.by_id, each)) for each in ids]

    assert await left_after_two_weeks() == [False, True, True]
    await evening.organise(organising.start)
    [game] = await evening.games()
    await evening.deal(game)
    await left_after_two_weeks()
    await evening.pair(game)[0].move(game["table"], "resign")
    assert (await evening.shown())["status"] == "finished"


async def sign_in(guest, name):
    session = await accounts.sign_in(guest.site, name, PASSWORD, "home", guest.caller)
    return await Person.of(guest.site, session)


async def test_an_entry_follows_a_guest_who_signs_in(sites):
    evening = await Evening.started(sites, "knockout", 2)
    [game] = await evening.games()
    olive = await sign_in(evening.pair(game)[0], "Olive")
    evening.people[olive.caller.id] = olive
    await evening.win(*await evening.games())
    assert (await evening.shown())["standings"][0]["player"]["name"] == "Olive"


async def test_whoever_has_joined_twice_before_the_start_is_left_with_one_entry(sites):
    evening = await Evening.open(sites, "swiss", 1)
    [guest] = evening.people.values()
    await evening.enter(evening.organiser)
    await sign_in(guest, "Olive")
    assert list(await evening.wins()) == [evening.organiser.caller.id]


@pytest.mark.parametrize("better", ["guest", "owner"])
async def test_whoever_is_playing_twice_goes_on_with_the_better_entry(sites, better):
    evening = await Evening.open(sites, "swiss", 3)
    guest, owner = next(iter(evening.people.values())), evening.organiser
    await evening.enter(owner)
    await evening.organise(organising.start)
    best = {"guest": guest, "owner": owner}[better].caller.id
    for game in await evening.games():
        await evening.set_result(1, game, best if best in game["players"] else None)
    await sign_in(guest, "Olive")
    rows = {row["player"]["id"]: row for row in (await evening.shown())["standings"]}
    assert (rows[owner.caller.id]["wins"] > 0, rows[owner.caller.id]["departure"]) == (True, None)
    assert (rows[guest.caller.id]["wins"], rows[guest.caller.id]["departure"]) == (0, "withdrew")
    own = [game["table"] for game in await evening.games() if owner.caller.id in game["players"]]
    assert [row["id"] for row in (await owner.games())["tables"]] == own
