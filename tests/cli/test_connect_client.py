import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer as MockSite

from ginrummy.connect.account import Account
from ginrummy.connect.client import Client
from ginrummy.engine.errors import GinError

pytestmark = pytest.mark.anyio


def refusal(status, code, **headers):
    error = {"code": code, "message": "No."}
    return web.json_response({"error": error}, status=status, headers=headers)


async def enter(answers, asked, said):
    """At a site that gives these answers in turn."""

    async def answer(request):
        asked.append(request.path)
        return answers.pop(0)

    app = web.Application()
    app.router.add_post("/api/{path:.*}", answer)
    async with MockSite(app) as site:
        client = await Client(site.make_url("/"), said.append).open()
        try:
            await Account("Greedy", "four of a kind", None).enter(client)
        finally:
            await client.close()


def session(kind):
    return web.json_response({"token": "t", "player": {"kind": kind}})


async def test_it_waits_when_the_site_asks_it_to_and_says_so():
    asked, said = [], []
    too_fast = refusal(429, "too-fast", **{"Retry-After": "0"})
    await enter([too_fast, session("bot")], asked, said)
    assert asked == ["/api/login", "/api/login"]
    assert said == ["Waiting, as the site says: No."]


async def test_the_account_that_an_older_site_makes_for_a_person_is_deleted_again():
    asked = []
    answers = [refusal(401, "wrong-password"), session("account"), web.json_response({})]
    with pytest.raises(GinError, match="too old to take bots"):
        await enter(answers, asked, [])
    assert asked == ["/api/login", "/api/accounts", "/api/me/delete"]
