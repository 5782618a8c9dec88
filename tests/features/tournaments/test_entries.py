"""Who may enter, and what becomes of an entry when its player signs in or is deleted."""

import pytest

from ginrummy.features.accounts import accounts
from ginrummy.features.tournaments import answers, entering, organising
from ginrummy.refusals import Refusal
from ginrummy.store import players
from tests.features.tournaments.evening import Evening
from tests.support.people import PASSWORD, Person
from tests.support.sites import on_both

pytestmark = pytest.mark.anyio


@on_both
async def test_who_may_join_and_when(sites, monkeypatch):
    monkeypatch.setattr(entering, "MOST_PLAYERS", 3)
    evening = await Evening.open(sites, "knockout", 3)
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
    assert await sites[0].database.read(answers.own_tournaments, third.caller.id) == {"events": []}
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
