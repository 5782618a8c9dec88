import pytest

from ginrummy.features.challenges import routes
from tests.support.client import Client, next_message, refusal
from tests.support.typed import CheckedClient, routes_of

WEEK = 604_800


def test_a_challenge_is_heard_of_on_any_page_and_every_answer_is_of_its_type(server):
    checked = set()
    ann, ben = CheckedClient(server, checked), CheckedClient(server, checked)
    ben.ok("POST", "/accounts", {"name": "Challenged Ben", "password": "long enough"})
    with ben.socket(None) as socket:
        assert next_message(socket, "games")["tables"] == []
        terms = {"rules": "oklahoma", "move_seconds": WEEK}
        table = ann.ok("POST", "/challenges", {"name": "challenged ben", **terms})
        [row] = next_message(socket, "games")["tables"]
        assert (row["id"], row["challenge"], row["setup"]["slow"]) == (table["id"], True, True)
        assert ben.ok("POST", f"/tables/{table['id']}/decline", {})["status"] == "cancelled"
        assert next_message(socket, "games")["tables"] == []

    ben.ok("PUT", "/me/challenges", {"takes_challenges": False})
    table_id = ann.open("person", private=True)
    ben.ok("POST", f"/tables/{table_id}/join")
    for client, move in [(ann, "ready"), (ben, "ready"), (ann, "resign")]:
        client.move(table_id, move)
    known = ben.ok("GET", "/me/people")
    assert ([each["wins"] for each in known["people"]], known["takes_challenges"]) == ([1], False)
    assert routes_of(routes) <= checked


@pytest.mark.parametrize(
    "body",
    [{}, {"name": "A", "player": "b"}, {"name": " "}, {"name": "A", "move_seconds": WEEK + 1}],
)
def test_a_malformed_challenge_is_refused(server, body):
    assert refusal(Client(server).ask("POST", "/challenges", body)) == (422, "malformed")


def test_a_slow_game_is_never_listed(server):
    ann = Client(server)
    table_id = ann.open("person", private=False, move_seconds=3601)
    assert ann.table(table_id)["setup"]["private"]
    assert table_id not in [table["id"] for table in ann.ok("GET", "/lobby")["tables"]]
