"""Who is told of what, and that each thing is told once."""

import pytest

from ginrummy.features.blocks import blocking
from ginrummy.features.lobby import pairing
from ginrummy.features.push.schema import push_claims
from ginrummy.i18n import languages
from ginrummy.service.players import settings
from ginrummy.store import players
from ginrummy.store.events import EventsMissed
from tests.features.push.notifying import (
    DAY,
    challenge,
    later,
    name_of,
    on_another_device,
    settled,
    slow_game,
    subscribed,
    takes_a_turn,
)
from tests.support.people import Person, deal, in_turn, play_on, seated
from tests.support.sites import on_both

pytestmark = pytest.mark.anyio

SAT_DOWN = "Ben has sat down at your table."
HOUR = 3600


def turn_against(person):
    return f"It’s your move against {name_of(person)}."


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
    await site.database.write(blocking._add, ben.caller.id, ann.caller.id)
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
