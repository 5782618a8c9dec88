"""The site's name, notice, entry code and rules."""

import html
import re
from dataclasses import replace

import pytest

from ginrummy.engine.rules import PRESETS
from ginrummy.features import installed
from ginrummy.features.offline.pages.routes import DeviceFiles
from ginrummy.features.owner.settings import changing
from ginrummy.refusals import Refusal
from ginrummy.service.site import Policy
from ginrummy.store.errors import Unavailable
from ginrummy.store.events import EventsMissed
from ginrummy.store.schema.site import site_settings
from ginrummy.table.state import Status
from ginrummy.web.assets import Assets
from tests.features.onlookers.watching import watch
from tests.features.owner.owners import owner
from tests.support.client import HTTP, Client, closed_with, next_message
from tests.support.people import Person
from tests.support.sites import on_both, running_site
from tests.support.waiting import eventually

MARKUP = "</title></script><b a=\"'>&amp;{{7*7}}"
CLUB_RULES = replace(PRESETS["classic"], knock_limit=5, target=30)


@pytest.fixture(scope="module")
def olga(server):
    return owner(server, "Olga")


@pytest.fixture
def change(olga):
    yield lambda **changes: olga.ok("PATCH", "/owner/site", changes)
    olga.ok("PATCH", "/owner/site", dict.fromkeys(["name", "notice", "entry_code", "rules"]))


@pytest.fixture
def stranger(server):
    return Client(server, token="")


def test_the_name_and_notice_stay_text_wherever_they_show(server, change, stranger):
    def titles():
        pages = [HTTP.get(server.url + path).text for path in ("/", "/guide")]
        assert not [page for page in pages if "<b a=" in page]
        manifest = HTTP.get(f"{server.url}/manifest.webmanifest").json()
        found = [html.unescape(re.search("<title>(.*?)</title>", page)[1]) for page in pages]
        return [title.split(" · ")[-1] for title in found] + [manifest["name"]]

    change(name=f" {MARKUP} ", notice=f"{MARKUP}\r\nat eight")
    assert titles() == [MARKUP] * 3
    site = stranger.ok("GET", "/site")
    assert (site["name"], site["notice"]) == (MARKUP, f"{MARKUP} at eight")
    assert "7*7" not in server.log

    assert change(name="")["notice"] == site["notice"]
    assert titles() == ["Gin Rummy"] * 3


def test_an_entry_code_counts_at_once_and_hides_the_notice(server, change, stranger, olga):
    with watch(stranger, olga.open("person")) as onlooker:
        next_message(onlooker)
        change(entry_code="Blue Door", notice="Thursday")
        assert closed_with(onlooker) == 1008
    site = stranger.ok("GET", "/site")
    assert (site["members_only"], site["notice"]) == (True, None)
    assert "Thursday" not in HTTP.get(server.url).text
    assert stranger.ask("POST", "/guests", {}).json()["error"]["code"] == "entry-code"
    member = Client(server, token=stranger.ok("POST", "/guests", {"code": "blue door"})["token"])
    assert member.ok("GET", "/site")["notice"] == "Thursday"

    actions = olga.ask("GET", "/owner/actions").text
    assert "entry-code" in actions
    assert "Blue" not in actions + server.log


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        ({"name": "x" * 41}, "1 to 40"),
        ({"notice": "x" * 201}, "1 to 200"),
        ({"notice": "a\u202eb"}, "U+202E"),
        ({"entry_code": "\u2800"}, "1 to 60"),
        ({"rules": {"knock_limit": 11}}, "knock_limit"),
    ],
)
def test_a_bad_value_is_named_and_nothing_changes(olga, bad, cause):
    before = olga.ok("GET", "/owner/site")
    answer = olga.ask("PATCH", "/owner/site", {"name": "Good"} | bad)
    assert answer.status_code == 422
    assert cause in answer.json()["error"]["message"]
    assert olga.ok("GET", "/owner/site") == before


def test_the_clubs_rules_are_the_default_and_the_guide_follows_them(server, change, olga):
    def rules_of(**body):
        return olga.table(olga.open(**body))["view"]["rules"]

    club = change(rules={"preset": "classic", "knock_limit": 5, "target": 30})["rules"]
    assert club == rules_of() == CLUB_RULES.to_json()
    assert rules_of(rules={"gin_bonus": 1}) == club | {"gin_bonus": 1}
    assert rules_of(rules={"preset": "classic"}) == PRESETS["classic"].to_json()
    site = olga.ok("GET", "/site")
    assert (site["rules"], site["house_rules"]) == ("classic", {"knock_limit": 5, "target": 30})

    for chapter in ("rules", "scoring", "strategy"):
        assert "knock limit is 5" in HTTP.get(f"{server.url}/guide/{chapter}").text
    assert "low enough to knock" not in HTTP.get(f"{server.url}/guide").raise_for_status().text


@pytest.mark.anyio
@on_both
async def test_new_rules_reach_every_process_and_end_the_wait_under_the_old(sites):
    ann, ben = await Person.member(sites[0], "Ann"), await Person.member(sites[1], "Ben")
    old = await sites[0].rooms.get(await ann.ranked())
    await changing.change(sites[0], ann.caller, {"name": "Club"}, CLUB_RULES)
    await eventually(lambda: sites[1].settings.name == "Club")
    await eventually(lambda: old.table.status is Status.CANCELLED)

    table_id = await ben.ranked()
    assert await ann.ranked() == table_id
    assert (await sites[0].rooms.get(table_id)).table.setup.rules == CLUB_RULES


@pytest.mark.anyio
async def test_a_change_is_found_after_missed_events_even_if_the_first_reading_fails(
    site, monkeypatch
):
    def fail(_connection):
        raise Unavailable("away")

    await site.database.execute(site_settings.insert().values(name="name", value="Club"))
    site.events.publish([EventsMissed()])
    await eventually(lambda: site.settings.name == "Club")

    await site.database.execute(site_settings.delete())
    with monkeypatch.context() as patch:
        patch.setattr("ginrummy.store.site_settings.read", fail)
        with pytest.raises(Unavailable):
            await site.settings_reader.refresh()
    await site.maintain()
    assert site.settings.name is None


@pytest.mark.anyio
async def test_a_flag_wins_and_its_setting_is_refused(site_engine):
    async with running_site(site_engine, Policy()) as site:
        ann = await Person.member(site, "Ann")
        await changing.change(site, ann.caller, {"name": "Club", "entry_code": "own"}, CLUB_RULES)

    async with running_site(site_engine, Policy("standard", entry_code="flag")) as site:
        assert changing.set_by_flag(site) == ["entry_code", "rules"]
        with pytest.raises(Refusal, match="--rules"):
            await changing.change(site, ann.caller, {"name": None}, CLUB_RULES)
        with pytest.raises(Refusal, match="--entry-code"):
            await changing.change(site, ann.caller, {"entry_code": None}, None)
        settings = site.settings
        assert (settings.name, settings.entry_code) == ("Club", "flag")
        assert settings.rules == PRESETS["standard"]


@pytest.mark.anyio
async def test_the_static_copy_follows_the_name_and_has_no_notice(site, ann):
    copy, assets, features = DeviceFiles(), Assets(), {"offline": installed()["offline"]}
    before = await copy.by_url(site, assets, features)
    await changing.change(site, ann.caller, {"name": "Club", "notice": "Thursday"}, None)
    after = await copy.by_url(site, assets, features)
    assert b"<title>Club</title>" in after["en/"].body
    assert b"Thursday" not in after["en/"].body
    assert after["release.json"].body != before["release.json"].body
