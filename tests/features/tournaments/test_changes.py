"""What is read, added up and sent a change at a time is the same as if it were done afresh."""

import random
from dataclasses import replace

import pytest

from ginrummy.features.tournaments import organising, pages, reading
from ginrummy.features.tournaments.formats import rounds
from ginrummy.features.tournaments.formats.crosstable import EMPTY, crosstable
from ginrummy.features.tournaments.formats.standings import standings
from ginrummy.features.tournaments.model import Format, Outcome
from ginrummy.features.tournaments.recent import RecentTournaments
from ginrummy.features.tournaments.scoreboards import Scoreboards
from tests.features.tournaments.evening import Evening
from tests.features.tournaments.rounds import started, with_round, without
from tests.support.sites import on_both

pytestmark = pytest.mark.anyio


def versions(form, players, rng):
    """Each round is opened and decided; then a result is changed, and someone may leave."""
    tournament = started(form, players)
    while not rounds.is_last(tournament):
        games = rounds.following(tournament)
        yield with_round(tournament, games)
        games = [g if g.outcome else g.decided(Outcome.PLAYED, g.players[0]) for g in games]
        yield (tournament := with_round(tournament, games))
        old = rng.choice(tournament.pairings)
        new = old._replace(winner=old.players[-1], points=(rng.randrange(100), 100))
        changed = [[new if each == old else each for each in its] for its in tournament.rounds]
        tournament = replace(tournament, rounds=tuple(map(tuple, changed)))
        yield (tournament := without(tournament, {rng.randrange(4 * players)}))


def page_of(tournament):
    return pages.page(tournament, crosstable(tournament), None)


@pytest.mark.parametrize("form", Format)
def test_a_crosstable_can_be_made_from_that_of_any_other_version(form):
    rng, known = random.Random(1), EMPTY
    history = [*versions(form, 11, rng)]
    for tournament in [*history, *rng.sample(history, len(history))]:
        assert standings(tournament, known) == standings(tournament)
        known = crosstable(tournament, known)
        assert known.overruled == crosstable(tournament).overruled


def test_a_page_and_its_changes_make_the_next_page(monkeypatch):
    monkeypatch.setattr(pages, "MOST_PAIRINGS", 12)
    monkeypatch.setattr(pages, "MOST_OVERRULED", 2)
    old, held = None, {}
    for new in map(page_of, versions(Format.ROUND_ROBIN, 12, random.Random(1))):
        changes = pages.changes(old, new)
        held = {place: each for place, each in held.items() if place not in changes["dropped"]}
        held |= {(each["round"], each["board"]): each for each in changes["pairings"]}
        assert held == new.pairings
        for part in ("head", "entrants", "standings"):
            assert (changes[part] or getattr(old, part)) == getattr(new, part)
        old = new
    earlier = [each for each in held.values() if each["round"] < old.head["first_whole_round"]]
    assert [each["overruled"] for each in earlier] == [True, True]
    assert len(held) <= 12 + 2


@pytest.mark.parametrize("form", [Format.SWISS, Format.ROUND_ROBIN])
def test_a_page_says_which_wins_are_byes(form):
    first = page_of(next(versions(form, 5, random.Random(1))))
    wins_and_byes = [(wins, byes) for *_, wins, _tie_break, _points, byes in first.standings]
    assert wins_and_byes == [(1, 1), *[(0, 0)] * 4]


def test_a_page_has_all_of_the_largest_bracket():
    *_, last = versions(Format.KNOCKOUT, 128, random.Random(1))
    assert (len(last.rounds), page_of(last).head["first_whole_round"]) == (7, 1)


@on_both
async def test_a_process_reads_what_another_has_changed_and_sends_only_that(sites):
    evening = await Evening.started(sites, "knockout", 4)
    other, (first, second) = sites[1], await evening.games()

    async def news(since):
        copy = await other.part(RecentTournaments).read(evening.id)
        assert copy.tournament == await other.database.read(reading.by_id, evening.id)
        return await other.part(Scoreboards).page_news(evening.id, since and since["tag"])

    whole = await news(None)
    assert (await sites[0].part(Scoreboards).page_news(evening.id, None))["tag"] == whole["tag"]
    await evening.set_result(1, first, first["players"][0])
    result = await news(whole)
    assert (result["since"], result["entrants"]) == (whole["tag"], None)
    assert [each["winner"] for each in result["pairings"]] == [first["players"][0]]
    same = await news(result)
    assert (same["head"], same["standings"], same["pairings"]) == (None, None, [])

    await evening.set_result(1, second, second["players"][0])
    final = await news(result)
    await evening.set_result(1, first, first["players"][1])  # which pairs the final again
    assert first["players"][1] in (await news(final))["pairings"][-1]["players"]
    await evening.organise(organising.call_off)
    unknown = await news({"tag": "of a site before it was restored"})
    assert (unknown["since"], len(unknown["pairings"])) == (None, 3)
