import re

import pytest

from ginrummy.features import installed
from ginrummy.features.accounts import accounts
from ginrummy.features.owner import owners
from ginrummy.refusals import Refusal
from ginrummy.web import dependencies
from ginrummy.web.api.openapi import routers
from tests.support.bots import PASSWORD, new_bot
from tests.support.client import Client, refusal, two_in_play

OPEN_TO_BOTS = """
    /api/challenges /api/me /api/me/blocks/ID /api/me/challenges /api/me/delete /api/me/password
    /api/me/recovery-code /api/tables/ID/chat /api/tables/ID/decline /api/tables/ID/dismiss
    /api/tables/ID/join /api/tables/ID/moves /api/tables/ID/rematch /api/tables/ID/rematch/decline
"""


def needs_a_player(dependant):
    parts = dependant.dependencies
    return dependant.call is dependencies.player or any(map(needs_a_player, parts))


def test_a_bot_changes_nothing_but_its_account_and_its_challenges(server):
    bot, ann = new_bot(server, "Kept out"), Client(server)
    table_id = ann.ok("POST", "/challenges", {"name": "Kept out"})["id"]
    bot.ok("POST", f"/tables/{table_id}/join")
    routes = [route for router in routers(installed()) for route in router.routes]
    let_in = set()
    for route in filter(lambda route: hasattr(route, "methods"), routes):
        path = re.sub(r"{\w+}", "ID", route.path)
        for method in route.methods - {"GET"} if needs_a_player(route.dependant) else ():
            answer = bot.ask(method, path.removeprefix("/api").replace("ID", table_id), {})
            if "is a bot’s" not in answer.text:
                let_in.add(path)
    assert sorted(let_in) == OPEN_TO_BOTS.split()


@pytest.mark.parametrize("private", [False, True])
def test_a_bot_sits_at_no_table_by_its_link(server, private):
    bot, table_id = (
        new_bot(server, f"Bot {private}"),
        Client(server).open("person", private=private),
    )
    assert refusal(bot.ask("POST", f"/tables/{table_id}/join")) == (403, "not-allowed")


def test_a_bot_has_no_rating_and_nothing_of_a_guests(server):
    me = new_bot(server, "Fresh").ok("GET", "/me")
    assert (me["player"]["kind"], me["rating"]) == ("bot", None)
    table_id, guest, _ = two_in_play(server)
    making = {"name": "Made over", "password": PASSWORD, "bot": True}
    assert refusal(guest.ask("POST", "/accounts", making)) == (403, "not-allowed")
    bringing = {"name": "Fresh", "password": PASSWORD, "bring_games": True}
    assert refusal(guest.ask("POST", "/login", bringing)) == (403, "not-allowed")
    assert guest.table(table_id)["status"] == "playing"

    newcomer = Client(server)
    untouched = newcomer.open("bot")
    bot = Client(server, token=newcomer.ok("POST", "/login", bringing)["token"])
    assert refusal(bot.ask("GET", f"/tables/{untouched}")) == (403, "not-seated")


@pytest.mark.anyio
async def test_a_bot_is_never_an_owner(site):
    session, _ = await accounts.sign_up(site, None, "Rob", PASSWORD, None, "home", is_bot=True)
    with pytest.raises(Refusal, match="must be a person"):
        await site.database.write(owners.add, None, session.player)
