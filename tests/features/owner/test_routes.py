"""What an owner is sent. The routes of each subfolder are held to their types in its own tests."""

from types import SimpleNamespace

from ginrummy.features.owner import claiming, routes
from tests.features.owner.owners import in_database, owner
from tests.support.client import Client
from tests.support.people import PASSWORD
from tests.support.typed import ANSWERS, CheckedClient, routes_of
from tests.web.test_secrecy import CARD


def test_every_answer_is_of_its_type(server):
    checked = set()
    ann, ben = CheckedClient(server, checked), CheckedClient(server, checked)
    for client, name in [(ann, "Ann"), (ben, "Ben")]:
        client.ok("POST", "/accounts", {"name": name, "password": PASSWORD})
    secret = in_database(server, claiming.offer)
    for path in ("/claims/check", "/claims"):
        ann.ok("POST", path, {"secret": secret})
    for path in ("/owner/owners", "/owner/owners/remove"):
        ann.ok("POST", path, {"name": "Ben", "password": PASSWORD})
    for path in ("/owner/owners", "/owner/actions"):
        ann.ok("GET", path)
    assert routes_of(routes, SimpleNamespace(router=routes.claims)) <= checked


def test_no_card_or_secret_of_a_game_in_play_reaches_its_owner(server):
    olga, cy = owner(server, "Olga"), Client(server, "Cy")
    table_id = olga.open("person", private=True)
    cy.ok("POST", f"/tables/{table_id}/join", {})
    for client in (olga, cy):
        client.move(table_id, "ready")
    cy.ok("POST", "/reports", {"player": olga.id, "text": "Slow", "table": table_id})

    paths = [path for path, method in ANSWERS if method == "get" and "/owner/" in path]
    sent = [olga.ask("GET", path.removeprefix("/api")) for path in paths]
    assert {response.status_code for response in sent} == {200}
    text = " ".join(response.text for response in sent)
    assert "Slow" in text
    assert CARD.search(olga.ask("GET", f"/tables/{table_id}").text)
    assert not CARD.search(text)

    cy.move(table_id, "resign")
    [hand] = olga.ok("GET", f"/tables/{table_id}/record")["hands"]
    assert hand["secret"] not in text
