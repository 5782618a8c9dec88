"""What lapses, and after how long of the site's running."""

import time

import pytest
from sqlalchemy import select

from ginrummy.features.accounts import accounts
from ginrummy.features.coaching import puzzle_record
from ginrummy.features.tournaments import organising
from ginrummy.features.tournaments.schema import tournaments
from ginrummy.refusals import Refusal
from ginrummy.service import startup
from ginrummy.service.players import guests, sessions, settings
from ginrummy.service.tables import create
from ginrummy.store import sweep
from ginrummy.store.schema.games import tables
from ginrummy.store.schema.people import players as all_players
from ginrummy.store.sweep import HOUR, WEEK, YEAR
from tests.features.tournaments.evening import Evening
from tests.support.people import PASSWORD, Person, dealt, in_turn, resigned, seated, skip_time
from tests.support.sites import on_both

pytestmark = pytest.mark.anyio


async def left_after(sites, seconds, table, named):
    """The names of those rows that a sweep leaves, once the site has run for that much longer."""
    await skip_time(sites, seconds, look=False)
    await startup.delete_expired(sites[0])
    ids = await sites[0].database.read(lambda on: set(on.scalars(select(table.c.id))))
    return {name for name, id in named.items() if id in ids}


@on_both
async def test_a_table_lapses_only_if_nobody_would_miss_it(sites, site, ann, ben):
    called_off, in_play = await ann.host(), await dealt(ann, ben)
    await ann.move(called_off, "leave")
    await (await in_turn(in_play, ann, ben))[0].move(in_play, "pass")
    for_a_week = {
        "waiting": await ann.host(move_seconds=WEEK),
        "called off": called_off,
        "practice": (await create.tutorial(site, ann.caller)).id,
        "Hank, untouched": await ben.dealt_by_hank(),
    }
    for_a_year = {"Hank, begun": await ann.dealt_by_hank("take")}
    for_good = {
        "finished": await resigned(ann, ben),
        "in play": in_play,
        "dealt": await dealt(ann, ben),
        "seated": await seated(ann, ben),
    }
    named = for_a_week | for_a_year | for_good
    assert await left_after(sites, WEEK - HOUR, tables, named) == set(named)
    assert await left_after(sites, 2 * HOUR, tables, named) == {*for_a_year, *for_good}
    assert await left_after(sites, YEAR - WEEK - 2 * HOUR, tables, named) > set(for_good)
    assert await left_after(sites, 2 * HOUR, tables, named) == set(for_good)
    assert await left_after(sites, 10 * YEAR, tables, named) == set(for_good)


async def test_a_move_or_an_open_page_keeps_a_table(sites, site, ann):
    named = {"moved": (await create.tutorial(site, ann.caller)).id, "open": await ann.host()}
    await skip_time(sites, WEEK - HOUR)
    await ann.move(named["moved"], "take")
    socket = await ann.watch(named["open"])
    assert await left_after(sites, WEEK - HOUR, tables, named) == {"moved", "open"}
    await ann.leave(named["open"], socket)
    assert await left_after(sites, 2 * HOUR, tables, named) == set()


async def test_a_challenge_is_called_off_before_it_is_swept(site, ann, ben):
    table_id = await ann.challenge(ben)
    later = (await site.database.read(sweep.lapsed, site.clock.now() + 3 * WEEK))[tables]
    assert await site.database.read(sweep.find, tables, later) == []
    await ann.move(table_id, "leave")
    assert await site.database.read(sweep.find, tables, later) == [table_id]


@on_both
async def test_a_guest_is_kept_for_as_long_as_what_they_have(sites, site):
    async def ids(*names):
        people.update({name: await Person.guest(site) for name in names})
        return {name: people[name].caller.id for name in names}

    people = {}
    for_a_week = await ids("passing", "dealt a hand")
    for_a_year = await ids("settings", "renamed", "puzzles", "Hank")
    for_a_year["named"] = (await Person.guest(site, "Ann")).caller.id
    for_good = await ids("won", "lost", "host", "opponent", "entered")
    await people["dealt a hand"].dealt_by_hank()
    await settings.change(site, people["settings"].caller, None, None, {"speed": "fast"})
    await settings.change(site, people["renamed"].caller, "Renée", None, None)
    await site.database.write(
        puzzle_record.add_answer, for_a_year["puzzles"], "any", None, is_right=True, at=time.time()
    )
    await people["Hank"].dealt_by_hank("take")
    await resigned(people["won"], people["lost"])
    await seated(people["host"], people["opponent"])
    await (await Evening.open(sites, "swiss", 0)).enter(people["entered"])

    named = for_a_week | for_a_year | for_good
    assert await left_after(sites, WEEK, all_players, named) == set(named)
    assert await left_after(sites, 2 * HOUR, all_players, named) == {*for_a_year, *for_good}
    assert await left_after(sites, YEAR - WEEK - 3 * HOUR, all_players, named) == {
        *for_a_year,
        *for_good,
    }
    assert await left_after(sites, 10 * YEAR, all_players, named) == set(for_good)
    for name in for_good:
        assert await sessions.identify(site, people[name].token, "home")


async def test_a_visit_starts_a_guests_week_again(sites, site):
    guest = await Person.guest(site)
    named = {"guest": guest.caller.id}
    await skip_time(sites, WEEK)
    await guest.visit()
    assert await left_after(sites, WEEK, all_players, named) == {"guest"}
    assert await left_after(sites, 2 * HOUR, all_players, named) == set()


async def test_an_account_is_signed_out_only_on_a_device_unused_for_a_year(sites, site):
    unused = await Person.member(site, "Ann")
    used = await Person.of(site, await accounts.sign_in(site, "Ann", PASSWORD, "home", None))
    await skip_time(sites, YEAR - HOUR)
    await used.visit()
    assert await left_after(sites, 3 * HOUR, all_players, {"Ann": used.caller.id}) == {"Ann"}
    assert await sessions.identify(site, unused.token, "home") is None
    assert await sessions.identify(site, used.token, "home")


@on_both
@pytest.mark.parametrize(("entrants", "is_kept"), [(0, False), (1, True)])
async def test_a_tournament_called_off_lapses_unless_others_had_entered(sites, entrants, is_kept):
    evening = await Evening.open(sites, "swiss", entrants)
    await evening.enter(evening.organiser)
    named = {"event": evening.id}
    assert await left_after(sites, 3 * WEEK, tournaments, named)
    await evening.organise(organising.call_off)
    assert await left_after(sites, WEEK - HOUR, tournaments, named)
    assert bool(await left_after(sites, 2 * HOUR, tournaments, named)) is is_kept


async def test_a_tournaments_table_is_kept_though_it_was_called_off(sites):
    evening = await Evening.started(sites, "knockout", 2)
    [game] = await evening.games()
    await evening.organise(organising.call_off)
    assert await left_after(sites, 2 * YEAR, tables, {"game": game["table"]})


@on_both
async def test_a_handoff_lasts_ten_minutes_of_the_sites_running(sites, site, ann):
    in_time, late = [await guests.offer_handoff(site, ann.caller) for _ in range(2)]
    await skip_time(sites, 500)
    assert (await guests.redeem_handoff(site, in_time, None, "home")).player.id == ann.caller.id
    await skip_time(sites, 101)
    with pytest.raises(Refusal, match="has run out"):
        await guests.redeem_handoff(site, late, None, "home")
