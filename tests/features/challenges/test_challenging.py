import asyncio

import pytest

from ginrummy.features.accounts import accounts
from ginrummy.features.blocks import blocking
from ginrummy.features.challenges import challenging, people
from ginrummy.features.challenges.queries import set_refusing
from ginrummy.refusals import Refusal
from tests.support.people import PASSWORD, Person, dealt, resigned, skip_time
from tests.support.sites import on_both

pytestmark = pytest.mark.anyio

DAY = 24 * 3600


async def rows(person):
    return {row["id"]: row for row in (await person.games())["tables"]}


async def known_to(person):
    return await person.site.database.read(people.known_to, person.caller.id)


async def test_a_challenge_waits_in_both_lists_and_only_its_player_can_accept(site, ann, ben):
    table_id = await ann.challenge(ben)
    sent, received = (await rows(ann))[table_id], (await rows(ben))[table_id]
    assert (sent["challenge"], sent["kept_for"]["name"], sent["opponent"]) == (False, "Ben", None)
    assert (received["challenge"], received["opponent"]) == (True, "Ann")
    with pytest.raises(Refusal, match="reserved for another player"):
        await (await Person.guest(site)).join(table_id)

    await ben.join(table_id)
    accepted = (await rows(ben))[table_id]
    assert (accepted["challenge"], accepted["status"]) == (False, "playing")
    with pytest.raises(Refusal, match="accepted this challenge already"):
        await challenging.decline(ben.site, ben.caller, table_id)


@on_both
async def test_a_challenge_is_declined_or_withdrawn_or_lapses_after_a_week(sites, ann, ben):
    declined = await ann.challenge(ben)
    with pytest.raises(Refusal, match="not a challenge to you"):
        await challenging.decline(ann.site, ann.caller, declined)
    await challenging.decline(ben.site, ben.caller, declined)
    await ann.move(withdrawn := await ann.challenge(ben), "leave")
    table_ids = [declined, withdrawn, lapsed := await ann.challenge(ben)]
    await skip_time(sites, 7 * DAY - 60)
    await challenging.call_off_lapsed(sites[0])
    assert list(await rows(ben)) == [lapsed]

    await skip_time(sites, 61)
    await challenging.call_off_lapsed(sites[1])
    assert await rows(ann) == await rows(ben) == {}
    reasons = [(await ann.sees(table_id))["called_off"]["reason"] for table_id in table_ids]
    assert reasons == ["declined", "left", "lapsed"]


@on_both
async def test_a_guest_can_be_found_only_by_someone_who_has_played_them(site, ann, ben):
    with pytest.raises(Refusal, match="No account is called “Ben”"):
        await challenging.find_account(site, ann.caller, "Ben")
    with pytest.raises(Refusal, match="anyone you have played"):
        await challenging.find_opponent(site, ann.caller, ben.caller.id)
    table_id = await dealt(ann, ben)
    assert (await challenging.find_opponent(site, ann.caller, ben.caller.id)).name == "Ben"
    await ben.move(table_id, "resign")
    assert (await challenging.find_opponent(site, ann.caller, ben.caller.id)).name == "Ben"

    await Person.member(site, "Zoë Day")
    assert (await challenging.find_account(site, ann.caller, "  ZOË   day ")).name == "Zoë Day"


async def test_a_challenge_follows_a_guest_into_an_account_and_ends_with_it(site, ann, ben):
    await Person.member(site, "Benedict")
    table_id = await ann.challenge(ben)
    session = await accounts.sign_in(site, "Benedict", PASSWORD, "home", ben.caller)
    benedict = await Person.of(site, session)
    assert (await rows(benedict))[table_id]["challenge"]

    await accounts.delete(site, benedict.caller, PASSWORD)
    table = await ann.sees(table_id)
    assert (table["status"], table["kept_for"]["id"]) == ("cancelled", None)


@on_both
async def test_people_played_come_with_the_record_and_who_is_online(site, ann, ben):
    await resigned(ann, ben)
    await resigned(ben, ann)
    await resigned(ann, await Person.guest(site, "Cy"))
    await ben.watch(await ben.host())
    listed = (await known_to(ann))["people"]
    assert [(each["name"], each["games"], each["wins"], each["online"]) for each in listed] == [
        ("Ben", 2, 1, True),
        ("Cy", 1, 1, False),
    ]

    await ben.block(ann)
    assert not (await known_to(ann))["people"][0]["online"]
    assert (await known_to(ben))["people"] == []


@on_both
async def test_a_blocked_challenger_is_told_no_more_than_if_challenges_were_off(site, ann, ben):
    async def refusal():
        with pytest.raises(Refusal) as refused:
            await ann.challenge(ben)
        return refused.value.to_json()

    await site.database.write(set_refusing, ben.caller.id, True)
    turned_off = await refusal()
    await site.database.write(set_refusing, ben.caller.id, False)
    await ben.block(ann)
    assert await refusal() == turned_off
    with pytest.raises(Refusal, match="You have blocked Ann"):
        await ben.challenge(ann)

    await blocking.lift(site, ben.caller, ann.caller.id)
    assert await ann.challenge(ben) in await rows(ben)


async def test_two_players_have_one_waiting_challenge_at_most(site, ann, ben):
    sent = await asyncio.gather(*(ann.challenge(ben) for _ in range(6)), return_exceptions=True)
    [waiting] = await rows(ben)
    assert {str(each) for each in sent} == {waiting, "Your last challenge to Ben is still waiting."}
    with pytest.raises(Refusal, match="Ann has challenged you already"):
        await ben.challenge(ann)
    await (await Person.guest(site)).challenge(ben)
    await ben.join(waiting)
    await ann.challenge(ben)
    assert len(await rows(ben)) == 3


async def test_challenges_have_a_rate_limit(site, ann, ben):
    site.limits.enabled = True
    for _ in range(10):
        await ann.move(await ann.challenge(ben), "leave")
    with pytest.raises(Refusal, match="Too many challenges"):
        await ann.challenge(ben)
