"""However long a tournament takes, nothing of it is swept away."""

import time

import pytest

from ginrummy.features.tournaments import organising
from ginrummy.features.tournaments.director import Director
from ginrummy.service import startup
from ginrummy.store import players, sweep
from tests.features.tournaments.evening import Evening
from tests.support.people import Person, play_on, skip_time

pytestmark = pytest.mark.anyio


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
