"""Who is told of what, and that each thing is told once."""

import pytest

from ginrummy.engine.rules import preset
from ginrummy.features.blocks import queries
from ginrummy.features.challenges import challenging
from ginrummy.features.lobby import pairing
from ginrummy.features.push import claims
from ginrummy.features.push.notifier import Notifier
from ginrummy.features.push.schema import push_claims
from ginrummy.features.tournaments import entering, organising
from ginrummy.features.tournaments.director import Director
from ginrummy.features.tournaments.model import Format
from ginrummy.i18n import languages
from ginrummy.service.feed import games
from ginrummy.service.players import settings
from ginrummy.service.tables import create
from ginrummy.store import players
from ginrummy.store.events import EventsMissed
from tests.features.push.notifying import (
    DAY,
    challenge,
    later,
    on_another_device,
    settled,
    slow_game,
    subscribed,
    takes_a_turn,
)
from tests.support.people import Person, deal, dealt, in_turn, play_on, seated
from tests.support.sites import on_both

pytestmark = pytest.mark.anyio

SAT_DOWN = "Ben has sat down at your table."
HOUR = 3600


def name_of(person):
    return person.caller.player.name


def turn_against(person):
    return f"It’s your move against {name_of(person)}."


def read_by(device):
    return [(notice["title"], notice["text"]) for notice in device.notices]


async def stale_for(person, *table_ids):
    site = person.site
    return await site.database.read(claims.stale, person.caller.id, table_ids, site.clock.now())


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


@on_both
async def test_a_turn_is_told_once_to_each_device_whatever_else_happens(sites, service, ann, ben):
    table_id, first, second = await slow_game(ann, ben)
    phone = await subscribed(second, service)
    laptop = await subscribed(await on_another_device(second), service)
    firsts = await subscribed(first, service)
    await takes_a_turn(first, table_id)
    assert phone.notices == laptop.notices
    assert phone.notices == [
        {
            "title": "Your turn",
            "text": turn_against(first),
            "language": "en",
            "path": f"/t/{table_id}",
        }
    ]

    for person in (first, second):
        await person.move(table_id, "ready early")
        await settled()
    for site in sites:
        site.events.publish([EventsMissed()])
    await settled()
    await takes_a_turn(second, table_id)
    assert (len(phone.posts), firsts.texts) == (1, [turn_against(second)])
    await takes_a_turn(first, table_id)
    assert phone.texts == [turn_against(first)] * 2


async def test_the_first_move_of_each_hand_is_a_turn(service, ann, ben):
    table_id = await seated(ann, ben, move_seconds=DAY, target=500)
    devices = [await subscribed(person, service) for person in (ann, ben)]
    await deal(table_id, ann, ben)
    await settled()
    turn = (await ann.sees(table_id))["view"]["turn"]
    assert (len(devices[turn].posts), len(devices[1 - turn].posts)) == (1, 0)

    last, move = await play_on(table_id, ann, ben, stop=lambda game: game.turn is None)
    await settled()
    service.posts.clear()
    await last.move(table_id, move)
    await settled()
    turn = (await ann.sees(table_id))["view"]["turn"]
    assert (len(devices[turn].posts), len(devices[1 - turn].posts)) == (1, 0)


@pytest.mark.parametrize("move_seconds", [None, 3600])
async def test_a_host_hears_who_sat_down_but_of_no_turn_in_a_live_game(
    service, ann, ben, move_seconds
):
    anns, bens = await subscribed(ann, service), await subscribed(ben, service)
    await ann.against_hank()
    table_id = await seated(ann, ben, move_seconds=move_seconds)
    await settled()
    await deal(table_id, ann, ben)
    for person in await in_turn(table_id, ann, ben):
        await takes_a_turn(person, table_id)
    await later(HOUR + 1)
    assert (anns.texts, bens.texts) == ([SAT_DOWN], [])


@on_both
async def test_a_challenge_is_told_and_so_is_its_acceptance(service, ann, ben):
    anns, bens = await subscribed(ann, service), await subscribed(ben, service)
    table_id = await challenge(ann, ben)
    await settled()
    await ann.move(table_id, "ready early")
    await settled()
    await ben.join(table_id)
    await settled()
    assert bens.texts == ["Ann challenges you to a game of Gin Rummy."]
    assert anns.texts == ["Ben has accepted your challenge."]
    assert {notice["path"] for notice in anns.notices + bens.notices} == {f"/t/{table_id}"}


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


@on_both
@pytest.mark.parametrize("has_drawn", [False, True])
async def test_one_reminder_comes_before_time_runs_out_and_both_hear_of_the_loss(
    service, ann, ben, has_drawn
):
    table_id, first, second = await slow_game(ann, ben)
    firsts, seconds = await subscribed(first, service), await subscribed(second, service)
    if has_drawn:
        await first.move(table_id, "take")
    await later(59 * HOUR)  # of a day, and a reserve of two
    assert firsts.posts == []
    await later(2 * HOUR)
    await second.move(table_id, "ready early")
    await later(10 * HOUR)
    assert firsts.texts == [f"Move soon, or you will lose on time to {name_of(second)}."]
    await later(2 * HOUR)
    assert read_by(firsts)[1:] == [(f"You lost to {name_of(second)}", "You ran out of time.")]
    assert read_by(seconds) == [(f"You won against {name_of(first)}", "They ran out of time.")]


async def test_the_end_of_play_is_told_to_the_player_who_did_not_make_the_last_move(
    service, ann, ben
):
    table_id = await dealt(ann, ben, move_seconds=DAY, target=1)
    last, move = await play_on(table_id, ann, ben, stop=lambda game: game.final)
    other = ben if last is ann else ann
    lasts, others = await subscribed(last, service), await subscribed(other, service)
    await last.move(table_id, move)
    await settled()
    [ending] = (await other.games())["ended"]
    title = f"You {'won against' if ending['won'] else 'lost to'} {name_of(last)}"
    assert (read_by(others), lasts.posts) == ([(title, "The game was played to the end.")], [])


@on_both
async def test_a_resignation_is_told_though_the_table_came_and_went_unchecked(service, ann, ben):
    anns, bens = await subscribed(ann, service), await subscribed(ben, service)
    table_id = await dealt(ann, ben, move_seconds=DAY)
    await ben.move(table_id, "resign")
    await settled()
    assert (read_by(anns), bens.posts) == ([("You won against Ben", "They resigned.")], [])

    await create.rematch(ann.site, ann.caller, await ann.site.rooms.get(table_id))
    await settled()
    assert bens.texts == ["Ann would like to play again."]


async def test_a_slow_table_that_is_left_before_the_deal_is_told_and_a_live_ending_is_not(
    service, ann, ben
):
    phone = await subscribed(ann, service)
    for table_id in await seated(ann, ben, move_seconds=DAY), await dealt(ann, ben):
        await ben.move(table_id, "resign")
    await settled()
    assert phone.texts == ["That one had no deal, so it counts for nobody."]


async def test_each_way_that_a_challenge_ends_is_told_to_whoever_did_not_end_it(service, ann, ben):
    anns, bens = await subscribed(ann, service), await subscribed(ben, service)

    async def lapse(_table_id):
        await later(challenging.LAPSE_SECONDS + 1)
        await challenging.call_off_lapsed(ann.site)

    closed = ["The challenge from Ann is no longer open."]
    for end, to_ann, to_ben in [
        (
            lambda id: challenging.decline(ben.site, ben.caller, id),
            ["Ben won’t play this one."],
            [],
        ),
        (lambda id: ann.move(id, "resign"), [], closed),
        (lapse, ["Ben didn’t answer within a week."], closed),
    ]:
        table_id = await ann.challenge(ben)
        await settled()
        assert await stale_for(ben, table_id) == []
        service.posts.clear()
        await end(table_id)
        await settled()
        assert (anns.texts, bens.texts) == (to_ann, to_ben)
        assert all(notice["silent"] for notice in bens.notices)
        assert await stale_for(ben, table_id) == [table_id]


async def test_a_challenge_that_is_withdrawn_at_once_is_not_told(service, ann, ben):
    phone = await subscribed(ben, service)
    table_id = await challenge(ann, ben)
    await ben.site.part(Notifier).check()
    await ann.move(table_id, "resign")
    await settled()
    assert phone.posts == []


async def test_a_turn_is_stale_once_it_is_played_and_an_ending_once_it_is_seen(ann, ben):
    table_id, first, second = await slow_game(ann, ben)
    stranger = await Person.guest(ann.site)
    assert await stale_for(stranger, table_id, "none") == [table_id, "none"]
    await first.move(table_id, "take")
    assert await stale_for(first, table_id) == []
    await first.move(table_id, (await first.sees(table_id))["view"]["legal"][0])
    assert await stale_for(first, table_id) == [table_id]
    await second.move(table_id, "resign")
    assert (await stale_for(first, table_id), await stale_for(second, table_id)) == ([], [table_id])
    await games.mark_ending_seen(first.site, *await first.place(table_id))
    assert await stale_for(first, table_id) == [table_id]


@pytest.mark.parametrize("by_the_mover", [True, False])
async def test_a_block_silences_no_game_under_way(service, ann, ben, by_the_mover):
    table_id, first, second = await slow_game(ann, ben)
    phone = await subscribed(second, service)
    await (first.block(second) if by_the_mover else second.block(first))
    await takes_a_turn(first, table_id)
    assert phone.texts == [turn_against(first)]


async def test_a_player_who_blocks_a_challenger_hears_no_more_of_them(site, service, ann, ben):
    phone = await subscribed(ben, service)
    await challenge(ann, ben)
    await site.database.write(queries.add, ben.caller.id, ann.caller.id)
    await settled()
    assert phone.posts == []


async def test_a_banned_player_is_told_nothing(site, service, ann, ben):
    phone, table_id = await subscribed(ann, service), await ann.host()
    await site.database.write(players.change, ann.caller.id, banned=True)
    await ben.join(table_id)
    await settled()
    assert phone.posts == []


async def test_each_device_is_told_in_its_own_language_until_one_is_chosen(
    site, service, ann, tmp_path, monkeypatch
):
    german = 'msgid "{name} has sat down at your table."\nmsgstr "{name} hat Platz genommen."\n'
    (tmp_path / "de.po").write_text(german)
    monkeypatch.setattr(languages, "FOLDER", tmp_path)
    languages.forget()
    try:
        phone = await subscribed(ann, service, "de")
        laptop = await subscribed(await on_another_device(ann), service, "en")
        await seated(ann, await Person.guest(site, "דנה"))
        await settled()
        await settings.change(site, ann.caller, None, {"language": "de"}, None)
        await seated(ann, await Person.guest(site, "Bo"))
        await settled()
    finally:
        languages.forget()
    chosen = "Bo hat Platz genommen."
    assert phone.texts == ["\u2068דנה\u2069 hat Platz genommen.", chosen]
    assert laptop.texts == ["\u2068דנה\u2069 has sat down at your table.", chosen]
    assert [each.notices[0]["language"] for each in (phone, laptop)] == ["de", "en"]


async def test_claims_are_kept_only_while_their_table_is_open(site, service, ann, ben):
    await subscribed(ann, service)
    left, kept = await seated(ann, ben), await seated(ann, ben)
    await settled()
    await ben.move(left, "resign")
    await settled()
    rows = await site.database.read(lambda c: c.execute(push_claims.select()).all())
    assert [(row.table_id, row.due) for row in rows] == [(kept, None)]


async def test_a_host_is_told_of_each_stranger_who_sits_down(site, service, ann, ben):
    phone, table_id = await subscribed(ann, service), (await pairing.anyone(site, ann.caller)).id
    for stranger in (ben, await Person.guest(site, "Cy")):
        await stranger.join(table_id)
        await settled()
        await stranger.move(table_id, "leave")
        await settled()
    assert [notice["text"] for notice in phone.notices] == [
        f"{name} has sat down at your table." for name in ("Ben", "Cy")
    ]
