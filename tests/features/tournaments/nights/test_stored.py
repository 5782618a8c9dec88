"""What time, a deleted account and a late arrival do to a night."""

import pytest

from ginrummy.engine.rules import Rules
from ginrummy.features.tournaments import answers, corrections, entries, organising
from ginrummy.features.tournaments.formats.standings import standings
from ginrummy.features.tournaments.model import Cards, Details, Format, Outcome, Pairing
from ginrummy.features.tournaments.nights import typed
from ginrummy.features.tournaments.sent import Sent
from tests.features.tournaments.evening import Evening
from tests.features.tournaments.rounds import started, with_round
from tests.support.people import Person, skip_time
from tests.support.sites import on_both


@on_both
@pytest.mark.anyio
async def test_a_night_waits_for_its_results_but_not_for_a_deleted_organiser(sites):
    site, olive = sites[0], await Person.member(sites[0], "Olive")
    terms = organising.terms(Rules(), 5, 30, Cards.REAL)
    made = organising.create(
        site, olive.caller, "Friday", Format.SWISS, terms, None, Details(listed=True)
    )
    evening, ann = Evening(await made, olive, {}), await Person.guest(site, "Ann")
    await evening.enter(ann)
    await evening.organise(typed.enter, "Bob\nCy\nDi")
    games = (await evening.organise(organising.start))["rounds"][0]
    [own] = [game["board"] for game in games if ann.caller.id in game["players"]]
    await corrections.take_result(site, ann.caller, evening.id, 1, Sent(own, ann.caller.id))
    before = await evening.shown()
    await skip_time(sites, 24 * 3600)
    assert await evening.shown() == before

    await site.database.write(entries.forget, olive.caller.id)
    assert {game["outcome"] for game in (await evening.shown())["rounds"][0]} == {
        "played",
        "called-off",
    }
    [listed] = (await site.database.read(answers.listed_tournaments))["events"]
    assert listed["status"] == "cancelled"


def test_a_round_missed_by_coming_late_gives_neither_a_win_nor_a_tie_break():
    late, tournament = 2, started(Format.SWISS, 3)
    tournament = with_round(tournament, [Pairing(1, 1, (0, 1)).decided(Outcome.SET, 0)])
    second = [
        Pairing(2, 1, (1, late)).decided(Outcome.SET, late),
        Pairing(2, 2, (0,)).decided(Outcome.BYE, 0),
    ]
    [row] = [row for row in standings(with_round(tournament, second)) if row.number == late]
    assert (row.games, row.wins, row.tie_break) == (1, 1, 0)
