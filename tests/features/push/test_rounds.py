"""What the players in a tournament are told."""

import pytest

from ginrummy.engine.rules import preset
from ginrummy.features.tournaments import entering, organising
from ginrummy.features.tournaments.director import Director
from ginrummy.features.tournaments.model import Format
from tests.features.push.notifying import DAY, later, read_by, settled, subscribed
from tests.support.people import Person, deal

pytestmark = pytest.mark.anyio


async def first_round(organiser, people, move_seconds, arrival_seconds=None):
    site, terms = (
        organiser.site,
        organising.terms(preset("standard"), move_seconds, arrival_seconds),
    )
    id = await organising.create(site, organiser.caller, "Friday", Format.ROUND_ROBIN, terms, None)
    for person in people:
        await entering.join(site, person.caller, id)
    await organising.start(site, organiser.caller, id)
    await site.part(Director).advance(id)
    await settled()
    return id


async def test_each_round_is_told_to_those_who_play_in_it_even_across_a_block(
    site, service, ann, ben
):
    cy = await Person.member(site, "Cy")
    people = {"Ann": ann, "Ben": ben, "Cy": cy}
    devices = {name: await subscribed(person, service) for name, person in people.items()}
    await ann.block(ben)
    event_id = await first_round(cy, people.values(), 60)

    for number in (1, 2, 3):
        await site.part(Director).advance(event_id)
        await settled()
        one, other = (name for name, device in devices.items() if device.posts)
        [game] = (await people[one].games())["tables"]
        for name, opponent in [(one, other), (other, one)]:
            assert devices[name].notices == [
                {
                    "title": f"Round {number} has begun",
                    "text": f"You play {opponent} in Friday.",
                    "language": "en",
                    "path": f"/t/{game['id']}",
                }
            ]
        service.posts.clear()
        await people[one].move(game["id"], "resign")


async def test_a_round_lives_for_its_wait_and_so_do_its_reminder_and_its_no_show(service, ann, ben):
    cy = await Person.member(ann.site, "Cy")
    anns, bens = await subscribed(ann, service), await subscribed(ben, service)
    await first_round(cy, [ann, ben], 60, 3 * DAY)
    assert [post.headers["ttl"] for post in service.posts] == [str(3 * DAY)] * 2
    [game] = (await ann.games())["tables"]
    await ann.move(game["id"], "ready")
    for _ in range(4):
        await later(DAY)
    assert read_by(anns)[1:] == [("You won against Ben", "They didn’t come to the table in time.")]
    assert bens.texts[1:] == [
        "Come to the table soon, or you will miss your game with Ann.",
        "The tournament’s page says how it counts.",
    ]


async def test_a_game_that_a_removal_forfeits_is_told_as_won_and_lost(site, service, ann, ben):
    cy = await Person.member(site, "Cy")
    devices = await subscribed(ann, service), await subscribed(ben, service)
    event_id = await first_round(cy, [ann, ben], DAY)
    await organising.remove(site, cy.caller, event_id, ben.caller.id)
    await site.part(Director).advance(event_id)
    await settled()
    titles = [each.notices[-1]["title"] for each in devices]
    assert titles == ["You won against Ben", "You lost to Ann"]


async def test_a_slow_game_that_its_tournament_stops_is_told_to_both(site, service, ann, ben):
    cy = await Person.member(site, "Cy")
    devices = await subscribed(ann, service), await subscribed(ben, service)
    event_id = await first_round(cy, [ann, ben], DAY)
    await deal((await ann.games())["tables"][0]["id"], ann, ben)
    await organising.call_off(site, cy.caller, event_id)
    await settled()
    assert [each.notices[-1]["title"] for each in devices] == [
        "A game with Ben was called off",
        "A game with Ann was called off",
    ]
