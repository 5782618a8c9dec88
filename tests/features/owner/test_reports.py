import logging

import pytest
from sqlalchemy import delete

from ginrummy.features.accounts import accounts
from ginrummy.features.owner.members import managing
from ginrummy.features.owner.reports import queries, reporting
from ginrummy.refusals import Refusal
from ginrummy.service import startup
from ginrummy.service.play import chat
from ginrummy.service.site import Policy
from ginrummy.store import players
from ginrummy.store.schema.games import tables
from ginrummy.store.sweep import YEAR
from tests.features.owner.owners import owner_on
from tests.features.push.notifying import subscribed
from tests.features.push.push_service import PushService
from tests.support.people import PASSWORD, Person, seated, skip_time
from tests.support.sites import on_both, running_site
from tests.support.waiting import eventually

pytestmark = pytest.mark.anyio


async def report(by, other, text="Rude", table_id=None):
    await reporting.report(by.site, by.caller, other.caller.id, text, table_id)


async def listed(site):
    return (await site.database.read(queries.listed))["reports"]


async def say(person, table_id, text):
    await chat.say(person.site, person.caller, *await person.place(table_id), text)


@on_both
async def test_a_report_keeps_the_chat_as_its_maker_saw_it_whatever_follows(sites, site, ann, ben):
    olga, table_id = await owner_on(site), await seated(ann, ben)
    await say(ann, table_id, "Hello!")
    await say(ben, table_id, "Go away")
    await ann.block(ben)
    await say(ben, table_id, "Never delivered")
    await report(ann, ben, "He was\r\nrude", table_id)
    await say(ann, table_id, "Afterwards")
    await managing.rename(site, olga.caller, ben.caller.id, "Bert")
    [made] = await listed(site)
    assert (made["by"]["name"], made["text"]) == ("Ann", "He was rude")
    assert (made["player"]["name"], made["player"]["name_then"]) == ("Bert", "Ben")
    lines = [(line["name"], line["reported"], line["text"]) for line in made["chat"]]
    assert lines == [("Ann", False, "Hello!"), ("Ben", True, "Go away")]

    await site.database.write(players.remove, ben.caller.id)
    await site.database.execute(delete(tables))
    [kept] = await listed(site)
    assert (kept["player"]["id"], kept["player"]["name"]) == (None, "Ben")
    assert kept["chat"] == made["chat"]
    await skip_time(sites, YEAR + 1)
    await startup.delete_expired(site)
    assert await listed(site) == []


async def test_a_bad_report_is_refused(site, ann, ben):
    cat = await Person.guest(site, "Cat")
    table_id = await seated(ann, ben)
    for arguments, why in [
        ((ann, ann), "yourself"),
        ((ann, ben, " \n"), "1 to 500"),
        ((ann, ben, "x" * 501), "1 to 500"),
        ((ann, ben, "a\u202eb"), r"U\+202E"),
        ((cat, ben, "Rude", table_id), "didn’t both sit"),
        ((ann, cat, "Rude", table_id), "didn’t both sit"),
        ((ann, ben, "Rude", "nowhere"), "didn’t both sit"),
    ]:
        with pytest.raises(Refusal, match=why):
            await report(*arguments)
    assert await listed(site) == []


async def test_reports_are_limited_and_a_long_list_says_how_many_more(site, ann, ben, monkeypatch):
    monkeypatch.setattr(queries, "MOST_LISTED", 2)
    site.limits.enabled = True
    for number in range(5):
        await report(ann, ben, str(number))
    with pytest.raises(Refusal, match="Too many reports"):
        await report(ann, ben)
    found = await site.database.read(queries.listed)
    assert ([each["text"] for each in found["reports"]], found["more"]) == (["0", "1"], 3)


@on_both
async def test_reports_follow_a_guest_who_signs_in_and_a_ban_closes_them(site, ann, ben):
    olga, cat = await owner_on(site), await Person.member(site, "Cat")
    await report(ann, ben)
    await report(ben, ann)
    await accounts.sign_in(site, "Cat", PASSWORD, "home", ben.caller)
    pairs = [(each["by"]["name"], each["player"]["name"]) for each in await listed(site)]
    assert pairs == [("Ann", "Cat"), ("Cat", "Ann")]
    await managing.ban(site, olga.caller, cat.caller.id)
    [left] = await listed(site)
    assert left["player"]["name"] == "Ann"
    await site.database.write(reporting.dismiss, olga.caller, left["id"])
    assert await listed(site) == []


class Page:
    table_id, alerts = None, None

    def send_games(self, games):
        self.alerts = [each["text"] for each in games.get("alerts", [])]


@on_both
async def test_an_owners_open_page_is_told_in_any_process(site, ann, ben):
    await report(ben, ann)
    olga, page = await owner_on(site), Page()
    with site.feeds.following(page, olga.caller.id):
        await eventually(lambda: page.alerts == ["1 report is waiting for an owner."])
        await report(ben, ann)
        await eventually(lambda: page.alerts == ["2 reports are waiting for an owner."])
        assert "alerts" not in await ann.games()
        await managing.ban(site, olga.caller, ann.caller.id)
        await eventually(lambda: page.alerts == [])


async def test_a_notification_and_the_log_hold_nothing_that_was_typed(site_engine, caplog):
    caplog.set_level(logging.DEBUG, "ginrummy")
    with PushService() as service:
        policy = Policy(rate_limits=False, push_services=(service.origin,))
        async with running_site(site_engine, policy) as site:
            device = await subscribed(await owner_on(site), service, "de")
            ann, ben = [await Person.guest(site, f"<b>{name}") for name in ("Ann", "Ben")]
            await report(ann, ben, "<b>Rude\nERROR forged")
            await eventually(lambda: device.notices)
    [notice] = device.notices
    assert (notice["title"], notice["path"]) == ("Ein Spieler wurde gemeldet", "/owner#reports")
    assert "<b>" not in str(notice) + caplog.text
