"""What the server really sends, held to the types that OpenAPI and the browser are given."""

import json
import re
from datetime import date
from pathlib import Path

import pytest

from ginrummy.features import NAMES, installed
from ginrummy.web.api.messages import ServerMessage
from tests.support.client import HTTP
from tests.support.damage import add_unreadable_move
from tests.support.typed import ANSWERS, CheckedClient, check, routes_of
from tests.support.waiting import TIMEOUT, until

PASSWORD = {"password": "long enough"}


@pytest.fixture(scope="module")
def described(server):
    return HTTP.get(f"{server.url}/api/openapi.json").json()


def test_every_route_has_a_schema_for_its_answer_and_for_a_refusal(described):
    operations = [operation for path in described["paths"].values() for operation in path.values()]
    assert len(operations) > 30
    for operation in operations:
        assert set(operation["responses"]) == {"200", "default"}
        for response in operation["responses"].values():
            [content] = response["content"].values()
            assert content["schema"], operation["operationId"]


def test_every_route_is_described_and_is_listed_in_the_manual(described):
    manual = (Path(__file__).parents[2] / "docs/api.md").read_text("utf-8")
    named = re.findall(r"`([A-Z]+) (/api/[^`?]+)", manual.partition("## Every route")[2])
    listed = {(method.lower(), re.sub(r"[A-Z_]+", "*", path)) for method, path in named}
    served = set()
    for path, operations in described["paths"].items():
        for method, operation in operations.items():
            served.add((method, re.sub(r"{\w+}", "*", path)))
            docstring, _, _who_may_call = operation["description"].rpartition("\n\n")
            assert docstring, f"{method} {path} needs a docstring"
    assert listed == served


def test_the_description_says_who_may_call_and_what_inherited_keys_mean(described):
    def callers(path):
        return described["paths"][f"/api{path}"]["get"]["description"].rpartition("\n\n")[2]

    assert callers("/site") == "It needs no player."
    assert "entry code" in callers("/lobby")
    assert re.search("unknown-player.*not-seated", callers("/tables/{table_id}"))
    assert "not an owner" in callers("/owner/health")
    schemas = described["components"]["schemas"]
    assert re.search("`claim_in`.*`commitment`", schemas["Table"]["description"], re.S)
    assert "`open_days`" in schemas["Site"]["description"]  # a feature's key


def test_every_schema_referred_to_is_there_and_so_are_the_sockets_messages(described):
    referred = set(re.findall(r'"#/components/schemas/(\w+)"', json.dumps(described)))
    messages = {"ServerMessage", "OnlookerMessage", "ClientMessage"}
    assert set(described["components"]["schemas"]) == referred | messages


def test_every_answer_is_of_its_type(server):
    checked = set()
    ann, ben = CheckedClient(server, checked), CheckedClient(server, checked)
    ann.ok("POST", "/handoffs/redeem", {"code": ann.ok("POST", "/handoffs")["url"].split("/")[-1]})
    ann.ok("PATCH", "/me", {"settings": {"sound": True}})

    against_hank = ann.open(rules={"target": 1})
    ann.move(against_hank, "ready")
    table = ann.wait_for_turn(against_hank)
    intended = {"version": table["version"], "move": table["view"]["legal"][0]}
    ann.ok("POST", f"/tables/{against_hank}/tutor", intended)
    ann.ok("GET", f"/tables/{against_hank}/hint")
    ann.play_out(against_hank)
    ann.ok("POST", f"/tables/{against_hank}/retry", {"hand": 1, "seat": 0})
    first = {"hand": 1, "move": len(table["view"]["history"]) + 1, "instead": intended["move"]}
    ann.ok("POST", f"/tables/{against_hank}/review", first)
    drill = ann.ok("GET", "/drills/next")
    ann.ok("POST", f"/drills/{drill['id']}", {"cards": drill["choices"][:1]})
    add_unreadable_move(server, damaged := ann.ok("POST", "/tutorial")["id"])
    refused = HTTP.post(
        f"{server.url}/api/tables/{damaged}/moves",
        json={"version": 0, "move": "resign"},
        headers=ann.headers,
    )
    assert (refused.status_code, refused.json()["error"]["code"]) == (409, "damaged")
    assert ann.ok("GET", "/me/tables")["damaged"] == [{"id": damaged, "opponent": None}]
    ann.ok("POST", f"/tables/{damaged}/dismiss")
    ann.ok("GET", "/cards")
    ann.ok("POST", "/analysis", {"cards": "3s 4h 5s 6c 6d 7h 8d 8h 8s 9c", "top": "7d"})
    puzzle = ann.ok("GET", "/puzzles/next")
    ann.ok("POST", f"/puzzles/{puzzle['id']}", {"move": puzzle["view"]["legal"][0]})
    daily = ann.ok("POST", "/daily", {"date": str(date.today())})["id"]
    for move in ("ready", "resign"):
        ann.move(daily, move)
    ann.ok("GET", f"/daily/{date.today()}")
    until(lambda: ann.ok("GET", "/reviewer") and ann.ok("GET", "/me/progress")["games"])
    ann.open("person", private=True, name=(name := ann.ok("GET", "/table-name")["name"]))
    ben.ok("POST", "/find", {"name": name})
    ben.ok("POST", "/join", {"name": name})
    public = ann.open("person")
    ben.ok("GET", "/lobby")
    ben.ok("POST", f"/tables/{public}/preview", {})
    ben.ok("POST", f"/tables/{public}/join")
    ben.move(ben.ok("POST", "/anyone")["id"], "resign")

    ann.ok("POST", "/me/belongings")
    ann.ok("POST", "/accounts", {"name": "Typed Ann", **PASSWORD})
    code = ann.ok("POST", "/me/recovery-code", PASSWORD)["recovery_code"]
    ben.ok("POST", "/accounts", {"name": "Typed Ben", **PASSWORD})
    [ranked] = {client.ok("POST", "/ranked")["id"] for client in (ann, ben)}
    for client, move in [(ann, "ready"), (ben, "ready"), (ben, "resign")]:
        client.move(ranked, move)
    ann.ok("POST", f"/tables/{ranked}/rematch")
    assert ben.ok("POST", f"/tables/{ranked}/rematch/decline")["rematch"] is None
    ann.ok("POST", f"/tables/{ranked}/rematch")
    ann.ok("POST", f"/tables/{ranked}/chat", {"text": "Good game!"})
    for table_id in (against_hank, ranked):
        for part in ("", "/preview", "/invitation", "/record", "/review"):
            ann.ok("GET", f"/tables/{table_id}{part}")
    for path in ("site", "me", "me/tables", "me/profile", "me/games", "leaderboard", "numbers"):
        ann.ok("GET", f"/{path}")

    with ann.socket(ranked) as socket:
        socket.send('{"type": "ping"}')
        socket.send("nonsense")
        messages = [socket.recv(TIMEOUT) for _ in range(4)]
    assert [json.loads(text)["type"] for text in messages] == ["table", "chat", "pong", "error"]
    for text in messages:
        check(ServerMessage, text)

    renewed = {"new_password": PASSWORD["password"]}
    ann.ok("POST", "/me/password", PASSWORD | renewed)
    ann.ok("POST", "/recover", {"name": "Typed Ann", "recovery_code": code} | renewed)
    ann.ok("POST", "/logout")
    ann.ok("POST", "/login", {"name": "Typed Ann", **PASSWORD})
    for client in (ann, ben):
        client.ok("POST", "/me/delete", PASSWORD)
    assert set(ANSWERS) - checked <= routes_of(*filter(None, map(_if_it_checks_its_own, NAMES))), (
        "Call each with a CheckedClient in its feature's test_routes.py, and assert there that "
        "`routes_of(routes) <= checked`."
    )


def _if_it_checks_its_own(name):
    tests = Path(__file__).parents[1] / "features" / name / "test_routes.py"
    return (
        installed()[name] if tests.exists() and "routes_of(" in tests.read_text("utf-8") else None
    )
