"""How a site gets its first owner, and how it gets others."""

import pytest
from sqlalchemy import update

from ginrummy.features.owner import actions, claiming, owners
from ginrummy.features.owner.access import owner_ids
from ginrummy.features.owner.schema import owner_claims
from ginrummy.refusals import Refusal
from ginrummy.store import players
from tests.features.owner.owners import claim_link, in_a_terminal, member, owner
from tests.support.client import HTTP, Client, refusal
from tests.support.command import ginrummy, refused
from tests.support.people import PASSWORD, Person
from tests.support.server import Server
from tests.support.sites import on_both


def test_the_link_in_the_terminal_makes_one_account_an_owner(tmp_path):
    server = Server(tmp_path)
    with in_a_terminal(server) as printed:
        first, ann, ben = Client(server), member(server, "Ann"), member(server, "Ben")
        page, secret = claim_link(printed).split("#")
        assert HTTP.get(page, headers=ben.headers).status_code == 200
        assert ben.ok("POST", "/claims/check", {"secret": secret}) == {}
        assert not any(each.ok("GET", "/site")["is_owner"] for each in (first, ann, ben))

        def claim(client, given=secret):
            return client.ask("POST", "/claims", {"secret": given})

        assert refusal(claim(Client(server, token=""))) == (401, "unknown-player")
        assert refusal(claim(first)) == (403, "needs-account")
        assert refusal(claim(ann, secret[1:])) == (404, "not-found")
        assert claim(ann).json() == {}
        assert ann.ok("GET", "/site")["is_owner"]
        assert refusal(claim(ben)) == (409, "not-now")

        ann.ok("POST", "/me/delete", {"password": PASSWORD})
        assert refusal(claim(ben)) == (404, "not-found")
        owner(server, "Cy")
    assert secret not in server.log
    assert secret.encode() not in (tmp_path / "site.db").read_bytes()
    with in_a_terminal(server) as printed:
        assert "owner" not in printed


def test_a_log_is_told_of_the_command_and_given_no_link(server):
    assert "ginrummy admin owner NAME`" in server.log
    assert "/owner/claim" not in server.log


@on_both
@pytest.mark.anyio
@pytest.mark.parametrize(
    ("clock", "seconds"), [("made_at", -1801), ("site_time", -1801), ("made_at", 60)]
)
async def test_a_link_must_be_young_by_both_clocks(site, clock, seconds):
    secret = await site.database.write(claiming.offer)
    await site.database.read(claiming.check, secret)
    moved = update(owner_claims).values({clock: owner_claims.c[clock] + seconds})
    await site.database.write(lambda connection: connection.execute(moved).rowcount)
    with pytest.raises(Refusal, match="Start the site again"):
        await site.database.read(claiming.check, secret)


def test_an_owner_names_and_removes_others_and_the_command_line_always_can(server):
    ann, ben = member(server, "Ann"), member(server, "Ben")
    Client(server, "Gus")
    database = "--database", server.database
    assert "Gus is a guest" in refused("admin", "owner", "Gus", *database)
    assert "Ann is an owner" in ginrummy("admin", "owner", " ANN", *database).stdout

    def ask(client, path, name, password=PASSWORD):
        return client.ask("POST", f"/owner/owners{path}", {"name": name, "password": password})

    assert refusal(ask(ann, "/remove", "Ann")) == (409, "not-now")
    assert refusal(ask(ann, "", "Ben", "a wrong one")) == (401, "wrong-password")
    assert refusal(ask(ann, "", "Gus")) == (404, "not-found")
    assert ask(ann, "", " ben ").json() == ask(ann, "", "Ben").json() == {}
    assert [each["name"] for each in ben.ok("GET", "/owner/owners")["owners"]] == ["Ann", "Ben"]
    assert refusal(ask(ben, "/remove", "Ann", "a wrong one")) == (401, "wrong-password")
    assert ask(ben, "/remove", "Ann").json() == {}

    listed = ben.ok("GET", "/owner/actions")["actions"]
    assert [(each["by"], each["action"], each["subject"]) for each in listed] == [
        ("Ben", "remove-owner", "Ann"),
        ("Ann", "add-owner", "Ben"),
        (None, "add-owner", "Ann"),
    ]
    ginrummy("admin", "owner", "Ben", "--remove", *database)
    assert not ben.ok("GET", "/site")["is_owner"]


@on_both
@pytest.mark.anyio
async def test_the_list_comes_in_pages_and_forgets_a_deleted_player(site, ben, monkeypatch):
    monkeypatch.setattr(actions, "PAGE", 2)
    ann, write, read = await Person.member(site, "Ann"), site.database.write, site.database.read
    await write(owners.add, None, ann.caller.player)
    assert await read(owner_ids) == [ann.caller.id]
    await write(actions.record, ann.caller, actions.Action.RENAME, ben.caller.player, "Benny")
    await write(actions.record, ann.caller, actions.Action.NAME, "The Club")
    await write(players.remove, ben.caller.id)

    first = await read(actions.page, None)
    second = await read(actions.page, first["next"])
    shown = [(each["subject"], each["detail"]) for each in first["actions"] + second["actions"]]
    assert shown == [("The Club", None), (None, None), ("Ann", None)]
    assert second["next"] is None
