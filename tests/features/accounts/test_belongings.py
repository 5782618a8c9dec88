"""What a guest is told would come along to an account is what comes."""

import pytest

from ginrummy.features.accounts import accounts
from ginrummy.features.coaching import puzzle_record
from ginrummy.features.tournaments import organising
from ginrummy.service.players import guests
from ginrummy.service.tables import rematches
from ginrummy.store import avoidance
from tests.features.tournaments.evening import Evening
from tests.support.people import PASSWORD, Person, dealt, resigned
from tests.support.sites import on_both

pytestmark = pytest.mark.anyio


async def preview(guest, name=""):
    return await guest.site.database.read(accounts.would_bring, guest.caller.player, name)


def brought(shown):
    return {thing: count for thing, count in shown["brought"].items() if count}


async def bring(guest, name):
    """Returns the preview, which must be what signing in reports too."""
    shown = await preview(guest, name)
    session = await accounts.sign_in(guest.site, name, PASSWORD, "home", guest.caller)
    assert session.brought == shown
    return shown


async def open_tables(person):
    return {table["id"] for table in (await person.games())["tables"]}


async def test_games_against_the_account_are_counted_apart_and_stay(site, ann, ben):
    zoe = await Person.member(site, "Zoe")
    await resigned(ann, ben)
    in_play = await dealt(ann, ben)
    await ann.against_hank()  # untouched, so it is no game yet
    rematch = await site.rooms.get(await resigned(ann, zoe))
    asked = await rematches.ask(site, ann.caller, rematch)
    left = [await dealt(zoe, ann), await ann.challenge(zoe), asked.id]
    unnamed = await preview(ann)
    assert (unnamed["brought"]["games"], unnamed["games_against_accounts"]) == (6, 4)
    assert await preview(ann, "Nobody") == unnamed

    shown = await bring(ann, " zOE")
    assert (brought(shown), shown["left"]["games"]) == ({"games": 2}, 4)
    assert (await zoe.me())["stats"]["games"] == 1 + 1
    assert in_play in await open_tables(zoe)
    for table_id in left:
        assert (await site.rooms.get(table_id)).meta.seat_of(ann.caller.id) is not None


@on_both
async def test_a_guest_with_no_game_brings_entries_challenges_blocks_and_puzzles(sites, ann, ben):
    site, evening = sites[0], await Evening.open(sites, "swiss", 0)
    olive, pest = evening.organiser, await Person.guest(site)
    await evening.enter(ann)
    challenge = await ben.challenge(ann)
    await olive.challenge(ann)
    await ann.block(pest)
    await site.database.write(
        puzzle_record.add_answer, ann.caller.id, "one", None, is_right=True, at=1e9
    )

    assert brought(await bring(ann, "Olive")) == dict.fromkeys(
        ["entries", "challenges", "blocks", "puzzles"], 1
    )
    assert list(await evening.wins()) == [olive.caller.id]
    assert challenge in await open_tables(olive)
    assert await site.database.read(avoidance.is_avoiding, olive.caller.id, pest.caller.id)
    assert list(await site.database.read(puzzle_record.tried, olive.caller.id)) == ["one"]
    assert brought(await preview(olive)) == {}


async def test_a_bye_is_worth_bringing(sites):
    evening = await Evening.started(sites, "swiss", 3)
    _, bye = (await evening.shown())["rounds"][0]
    assert brought(await bring(*evening.pair(bye), "Olive")) == {"entries": 1}
    assert (await evening.wins())[evening.organiser.caller.id] == 1


@on_both
async def test_a_tournament_that_both_have_entered_is_counted_apart(sites, ann):
    evening = await Evening.open(sites, "swiss", 0)
    for person in (ann, evening.organiser):
        await evening.enter(person)
    shown = await bring(ann, "Olive")
    assert (brought(shown), shown["left"]["entries"]) == ({}, 1)


async def test_an_entry_that_was_removed_before_the_start_is_not_offered(sites, ann):
    evening = await Evening.open(sites, "swiss", 0)
    await evening.enter(ann)
    await evening.organise(organising.remove, ann.caller.id)
    assert brought(await preview(ann)) == {}


async def test_continuing_on_another_guests_device_leaves_the_game_between_them(site, ann, ben):
    await resigned(ann, ben)
    await resigned(ben, await Person.guest(site))
    code = await guests.offer_handoff(site, ann.caller)
    shown = (await guests.redeem_handoff(site, code, ben.caller, "home")).brought
    assert (shown["brought"]["games"], shown["left"]["games"]) == (1, 1)
    assert (await ann.me())["stats"]["games"] == 1 + 1
