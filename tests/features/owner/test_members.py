import pytest
from sqlalchemy import update

from ginrummy.features.owner import actions
from ginrummy.features.owner.members import listing, managing
from ginrummy.refusals import Refusal
from ginrummy.service.startup import RunningSite
from ginrummy.store.schema.people import players
from tests.features.owner.owners import owner_on
from tests.support.people import Person, resigned, seated
from tests.support.sites import on_both
from tests.support.waiting import eventually

pytestmark = pytest.mark.anyio


@on_both
async def test_members_are_found_a_page_at_a_time_and_told_apart(site, ann, ben, monkeypatch):
    monkeypatch.setattr(listing, "PAGE", 2)
    await owner_on(site, "Joanna")
    namesake = await Person.guest(site, "Ann")
    await resigned(ann, ben)
    await site.database.execute(update(players).values(seen_at=1_800_000_000.1234567))

    first = await site.database.read(listing.search, " ANN ")
    rest = await site.database.read(listing.search, "ann", first["next"])
    assert (len(first["players"]), len(rest["players"]), rest["next"]) == (2, 1, None)
    found = {each["id"]: each for each in first["players"] + rest["players"]}
    assert [each["name"] for each in found.values() if each["owner"]] == ["Joanna"]
    facts = [found[each.caller.id] for each in (ann, namesake)]
    assert [(each["games"], each["last_opponent"]) for each in facts] == [(1, "Ben"), (0, None)]
    assert await site.database.read(listing.search, "%") == {"players": [], "next": None}
    with pytest.raises(Refusal, match=r"U\+0000"):
        await site.database.read(listing.search, "\0")


async def test_a_rename_keeps_to_the_rules_for_names_and_is_listed(site, ben):
    olga = await owner_on(site)
    with pytest.raises(Refusal, match="is taken"):
        await managing.rename(site, olga.caller, ben.caller.id, "olga")
    with pytest.raises(Refusal, match="no such player"):
        await managing.rename(site, olga.caller, "nobody", "Bert")
    assert (await managing.rename(site, olga.caller, ben.caller.id, " Bert ")).name == "Bert"
    latest = (await site.database.read(actions.page, None))["actions"][0]
    assert (latest["by"], latest["subject"], latest["detail"]) == ("Olga", "Ben", "Bert")


@pytest.fixture
def no_maintenance(monkeypatch):
    """It would close the same sockets, but only within two seconds."""

    async def maintain(_site):
        pass

    monkeypatch.setattr(RunningSite, "maintain", maintain)


@on_both
async def test_a_ban_closes_sockets_in_every_process_until_it_is_lifted(
    no_maintenance, site, ann, ben
):
    olga, table_id = await owner_on(site), await seated(ann, ben)
    anns, bens = await ann.watch(table_id), await ben.watch(table_id)
    await managing.ban(site, olga.caller, ben.caller.id)
    await eventually(lambda: bens.disconnected)
    assert not anns.disconnected
    with pytest.raises(Refusal, match="banned"):
        await ben.visit()
    await managing.lift_ban(site, olga.caller, ben.caller.id)
    await ben.visit()
    listed = (await site.database.read(actions.page, None))["actions"]
    assert [each["action"] for each in listed[:2]] == ["lift-ban", "ban"]


async def test_no_owner_can_be_banned(site):
    olga, otto = await owner_on(site), await owner_on(site, "Otto")
    for target in (olga, otto):
        with pytest.raises(Refusal, match="can’t be banned"):
            await managing.ban(site, olga.caller, target.caller.id)
        await target.visit()
