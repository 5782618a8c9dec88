import pytest
from sqlalchemy import select

from ginrummy.features.accounts import accounts
from ginrummy.refusals import Refusal
from ginrummy.service.players import credentials, sessions
from ginrummy.store import schema
from tests.support.people import PASSWORD, Person, dealt, resigned
from tests.support.sites import on_both

pytestmark = pytest.mark.anyio


async def sign_in(site, name, password=PASSWORD, address="home", bringing=None):
    return await Person.of(site, await accounts.sign_in(site, name, password, address, bringing))


async def test_signing_up_keeps_the_guests_games(site, ann, ben):
    await resigned(ann, ben)
    in_play = await dealt(ann, ben)
    await Person.member(site, "Ann Lee", ann.caller)
    elsewhere = await sign_in(ben.site, " ann  LEE ")
    assert (await elsewhere.me())["stats"]["wins"] == 1
    assert (await elsewhere.sees(in_play))["players"][0]["name"] == "Ann Lee"
    assert await sessions.identify(site, ann.token, "home") is None


async def test_a_devices_guest_games_come_along_only_when_asked(site, ann, ben):
    zoe = await Person.member(site, "Zoe")
    await resigned(zoe, ben)
    await resigned(ann, ben)
    await resigned(ann, zoe)  # can't come along: Zoe would have played herself
    in_play = await dealt(ann, ben)
    assert (await (await sign_in(site, "Zoe")).me())["stats"]["games"] == 2

    zoe = await sign_in(site, "Zoe", bringing=ann.caller)
    stats = (await zoe.me())["stats"]
    assert (stats["games"], stats["wins"], stats["streak"], stats["best_streak"]) == (3, 2, 0, 2)
    assert (await zoe.sees(in_play))["view"]["seat"] == 0
    rival = {"name": "Zoe", "kind": "account", "games": 2, "wins": 0}
    assert (await ben.profile())["people"] == [rival]


async def test_nobody_can_pass_for_an_account_or_for_hank(site):
    await Person.member(site, "Zoë Day")
    alike = ["zoë day", "ZoëDay", "Zoe\u0308 Day", "\uff3aoë Day", "Zoë\u200b Day", "Z\u043eë Day"]
    for name in [*alike, "hank", "H a n k", "\u041d\u0430nk"]:
        for become in (Person.guest, Person.member):
            with pytest.raises(Refusal, match="is taken"):
                await become(site, name)


@on_both
async def test_a_new_account_takes_its_name_from_a_guest(site, ann, ben):
    table_id = await dealt(ann, ben)
    await Person.member(site, "ANN")
    assert (await ben.sees(table_id))["players"][0]["name"] == "Ann (guest)"


@on_both
async def test_no_password_token_or_code_is_stored_in_the_clear(site):
    session, code = await accounts.sign_up(site, None, "Zoe", PASSWORD, None, "home")
    stored = await site.database.read(
        lambda connection: str(
            connection.execute(
                select(schema.people.players, schema.people.tokens).join(schema.people.tokens)
            ).all()
        )
    )
    assert "$argon2id$" in stored
    assert not any(secret in stored for secret in (PASSWORD, session.token, code))


@on_both
async def test_signing_out_ends_one_token_and_a_new_password_ends_all(site, ben):
    phone = await Person.member(site, "Zoe")
    tablet, laptop = await sign_in(site, "Zoe"), await sign_in(site, "Zoe")
    socket = await phone.watch(await dealt(phone, ben))
    await accounts.sign_out(site, tablet.caller)
    assert await sessions.identify(site, tablet.token, "home") is None
    assert not socket.disconnected

    await accounts.change_password(site, laptop.caller, PASSWORD, "brand nëw one")
    assert [await sessions.identify(site, old.token, "home") for old in (phone, laptop)] == [
        None
    ] * 2
    assert socket.disconnected
    assert (await sign_in(site, "Zoe", "brand ne\u0308w one")).caller.id == phone.caller.id


async def test_a_recovery_code_works_once_however_it_is_typed(site):
    _, code = await accounts.sign_up(site, None, "Zoe", PASSWORD, None, "home")
    with pytest.raises(Refusal, match="8 to 200"):
        await accounts.recover(site, "Zoe", code, "short", "home")
    await accounts.recover(site, "zoe", code.lower().replace("-", " "), "second password", "home")
    await sign_in(site, "Zoe", "second password")
    with pytest.raises(Refusal, match="don't match"):
        await accounts.recover(site, "Zoe", code, "third password", "home")


async def test_failed_sign_ins_lock_out_neither_the_household_nor_the_owner_elsewhere(site):
    for name in ("Zoe", "Max"):
        await Person.member(site, name)
    site.limits.enabled = True
    for _ in range(credentials.SIGN_INS.burst):
        with pytest.raises(Refusal, match="don't match"):
            await sign_in(site, "Zoe", "a wrong guess")
    with pytest.raises(Refusal, match="Too many failed sign-ins"):
        await sign_in(site, "Zoe")
    await sign_in(site, "Zoe", address="away")
    for _ in range(credentials.SIGN_INS.burst + 1):
        await sign_in(site, "Max")


@on_both
async def test_a_deleted_account_leaves_its_opponents_history_whole_and_nameless(site, ben):
    zoe = await Person.member(site, "Zoe")
    finished = await resigned(zoe, ben)
    await dealt(zoe, ben)
    await accounts.delete(site, zoe.caller, PASSWORD)

    games = (await ben.past_games())["games"]
    assert [(game["opponent"], game["won"]) for game in games] == [
        ("A former player", True),
        ("A former player", False),
    ]
    room, _ = await ben.place(finished)
    assert "Zoe" not in str(
        [room.record().to_json(), await ben.sees(finished), await ben.profile()]
    )
    assert (await (await Person.member(site, "Zoe")).me())["stats"]["games"] == 0


async def test_the_right_recovery_code_works_after_too_many_wrong_passwords(site):
    _, code = await accounts.sign_up(site, None, "Zoe", PASSWORD, None, "home")
    site.limits.enabled = True
    for _ in range(credentials.SIGN_INS.burst + 1):
        with pytest.raises(Refusal):
            await sign_in(site, "Zoe", "a wrong guess")
    await accounts.recover(site, "Zoe", code, "second password", "home")
    await sign_in(site, "Zoe", "second password")


async def test_wrong_recovery_codes_are_limited(site):
    await Person.member(site, "Zoe")
    site.limits.enabled, codes = True, []
    for _ in range(accounts.RECOVERIES.burst + 1):
        with pytest.raises(Refusal) as caught:
            await accounts.recover(site, "Zoe", "a wrong code", "second password", "home")
        codes.append(caught.value.code)
    assert codes[-2:] == ["wrong-password", "too-fast"]


async def test_recovering_can_bring_the_devices_guest_games(site, ann, ben):
    _, code = await accounts.sign_up(site, None, "Zoe", PASSWORD, None, "home")
    table_id = await dealt(ann, ben)
    session, _ = await accounts.recover(site, "Zoe", code, "second password", "home", ann.caller)
    assert (await (await Person.of(site, session)).sees(table_id))["players"][0]["name"] == "Zoe"


@on_both
async def test_the_password_gets_a_new_recovery_code_in_place_of_the_old(site):
    session, old = await accounts.sign_up(site, None, "Zoe", PASSWORD, None, "home")
    zoe = await Person.of(site, session)
    with pytest.raises(Refusal, match="don't match"):
        await accounts.new_recovery_code(site, zoe.caller, "a wrong guess")
    new = await accounts.new_recovery_code(site, zoe.caller, PASSWORD)
    assert await sessions.identify(site, zoe.token, "home")
    with pytest.raises(Refusal, match="don't match"):
        await accounts.recover(site, "Zoe", old, "second password", "home")
    await accounts.recover(site, "Zoe", new, "second password", "home")


async def test_nobody_is_left_waiting_for_a_deleted_account(site, ben):
    zoe = await Person.member(site, "Zoe")
    finished = await resigned(zoe, ben)
    pending = await ben.rematch(finished)
    await accounts.delete(site, zoe.caller, PASSWORD)
    assert (await ben.sees(pending))["status"] == "cancelled"
    assert (await ben.sees(finished))["players"][0]["id"] is None
    with pytest.raises(Refusal, match="deleted their profile"):
        await ben.rematch(finished)


async def test_a_guest_is_deleted_with_no_password_and_an_account_never(site, ann, ben):
    member = await Person.member(site, "Cy")
    with pytest.raises(Refusal, match="give its password"):
        await accounts.delete(site, member.caller, None)
    with pytest.raises(Refusal, match="don't match"):
        await accounts.delete(site, member.caller, "")
    with pytest.raises(Refusal, match="A guest has no password"):
        await accounts.delete(site, ann.caller, PASSWORD)

    await resigned(ann, ben)
    in_play = await dealt(ann, ben)
    await accounts.delete(site, ann.caller, None)
    assert await sessions.identify(site, ann.token, "home") is None
    assert (await ben.sees(in_play))["view"]["final"]["winner"] == 1
    assert [game["opponent"] for game in (await ben.past_games())["games"]] == [
        "A former player"
    ] * 2
