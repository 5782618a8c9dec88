"""A league's limits, and its SQL on both databases."""

import pytest

from ginrummy.engine.rules import Rules
from ginrummy.features.leagues import answers, copying, organising
from ginrummy.features.leagues.model import merge_of
from ginrummy.features.tournaments import corrections
from ginrummy.features.tournaments import organising as events
from ginrummy.features.tournaments.director import Director
from ginrummy.features.tournaments.model import Cards, Format
from ginrummy.features.tournaments.nights import typed
from ginrummy.features.tournaments.scoreboards import Scoreboards
from ginrummy.features.tournaments.sent import Sent
from ginrummy.refusals import Refusal
from tests.support.people import Person
from tests.support.sites import on_both

pytestmark = pytest.mark.anyio


async def played_night(site, caller, league_id, names):
    terms = events.terms(Rules(), None, None, Cards.REAL)
    event_id = await events.create(
        site, caller, "Friday", Format.KNOCKOUT, terms, None, league_id=league_id
    )
    await typed.enter(site, caller, event_id, names)
    await events.start(site, caller, event_id)
    await site.part(Director).advance(event_id)
    await corrections.set_round(site, caller, event_id, 1, [Sent(1, None, (100, 0), False)])
    await site.part(Director).advance(event_id)
    assert (await site.part(Scoreboards).current(event_id))["league"]["id"] == league_id
    return event_id


@on_both
async def test_a_league_holds_only_so_many_events_and_merges(site, monkeypatch):
    monkeypatch.setattr(organising, "MOST_EVENTS", 2)
    monkeypatch.setattr(organising, "MOST_MERGES", 1)
    caller = (await Person.member(site, "Olive")).caller
    league_id = await organising.create(site, caller, "Winter")
    await organising.rename(site, caller, league_id, "Spring")
    first = await played_night(site, caller, league_id, "Ann\nBen")
    await played_night(site, caller, league_id, "Annie\nBenny")
    with pytest.raises(Refusal, match="full, with 2 tournaments"):
        await copying.copy(site, caller, league_id, first, None)

    rows = (await site.database.read(answers.league, league_id))["standings"]
    ids = {row["player"]["name"]: row["player"]["id"] for row in rows}
    anns, bens = merge_of(ids["Ann"], ids["Annie"]), merge_of(ids["Ben"], ids["Benny"])
    await organising.merge(site, caller, league_id, anns)
    with pytest.raises(Refusal, match="No more names"):
        await organising.merge(site, caller, league_id, bens)
    await organising.undo_merge(site, caller, league_id, anns)
    await organising.merge(site, caller, league_id, bens)
    own = await site.database.read(answers.own_leagues, caller.id)
    assert [each["name"] for each in own["leagues"]] == ["Spring"]


async def test_leagues_can_be_started_only_so_fast(site):
    caller = (await Person.member(site, "Olive")).caller
    site.limits.enabled = True
    for _ in range(organising.LEAGUES.burst):
        await organising.create(site, caller, "Winter")
    with pytest.raises(Refusal, match="Too many new leagues"):
        await organising.create(site, caller, "Winter")
