import re
from types import SimpleNamespace

from ginrummy.features.owner import owners
from ginrummy.features.owner.members import routes as members
from ginrummy.features.owner.reports import routes as reports
from ginrummy.store import players
from tests.features.owner.owners import in_database, member, owner
from tests.support.client import HTTP, Client, closed_with, refusal, two_in_play
from tests.support.people import PASSWORD
from tests.support.server import Server
from tests.support.typed import CheckedClient, routes_of


def test_every_answer_is_of_its_type_and_an_owner_is_sent_no_card(server):
    checked = set()
    olga, cat = CheckedClient(server, checked), CheckedClient(server, checked, "Cat")
    olga.ok("POST", "/accounts", {"name": "Olga", "password": PASSWORD})
    in_database(server, lambda db: owners.add(db, None, players.account(db, "olga")))
    table_id, ann, ben = two_in_play(server)
    ann_id, ben_id = (each.ok("GET", "/me")["player"]["id"] for each in (ann, ben))

    ben.ok("POST", f"/tables/{table_id}/chat", {"text": "Hello!"})
    ann.ok("POST", "/reports", {"player": ben_id, "text": "Rude", "table": table_id})
    assert cat.ok("GET", f"/reports/readers/{ann_id}") == {"anyone": True, "subject": False}
    assert cat.ok("POST", "/reports", {"player": ann_id, "text": "Slow"}) == {}
    assert olga.ok("GET", "/me/tables")["alerts"][0]["link"]["href"] == "/owner#reports"
    rude, slow = olga.ok("GET", "/owner/reports")["reports"]
    assert [line["text"] for line in rude["chat"]] == ["Hello!"]
    olga.ok("DELETE", f"/owner/reports/{slow['id']}", {})
    held = [card for each in (ann, ben) for card in each.table(table_id)["view"]["cards"]]

    with ben.socket(table_id) as socket:
        socket.recv()
        assert olga.ok("PUT", f"/owner/bans/{ben_id}", {}) == {}
        assert closed_with(socket) == 1008
    found = olga.ok("GET", "/owner/players")["players"]
    assert [each["id"] for each in found if each["banned"]] == [ben_id]
    assert refusal(olga.ask("GET", "/owner/players?after=x")) == (422, "malformed")
    olga.ok("DELETE", f"/owner/bans/{ben_id}", {})
    olga.ok("PATCH", f"/owner/players/{ben_id}", {"name": "Bert"})
    assert len(held) == 20
    assert not set(held) & set(re.findall(r"\w+", " ".join(olga.responses)))

    link = olga.ok("POST", f"/owner/players/{ben_id}/link", {"password": PASSWORD})
    code = {"code": link["url"].split("#")[1]}
    assert cat.ok("POST", "/place-links/preview", code)["player"]["name"] == "Bert"
    assert cat.ok("POST", "/place-links/redeem", code)["player"]["id"] == ben_id
    public = [SimpleNamespace(router=each.public_router) for each in (members, reports)]
    assert routes_of(members, reports, *public) <= checked


def test_a_link_needs_no_entry_code_and_the_old_device_is_told(tmp_path):
    with Server(tmp_path, "--entry-code", "sesame") as server:
        olga, cat = owner(server, "Olga", "sesame"), member(server, "Cat", "sesame")
        link = olga.ok("POST", f"/owner/players/{cat.id}/link", {"password": PASSWORD})
        address, code = link["url"].split("#")
        assert HTTP.get(address).status_code == 200
        stranger = Client(server, token="")
        assert stranger.ok("POST", "/place-links/preview", {"code": code})["made_by"] == "Olga"
        used = stranger.ask(
            "POST", "/place-links/redeem", {"code": code, "new_password": "12345678"}
        )
        assert used.json()["player"]["id"] == cat.id
        assert used.json()["recovery_code"]
        cookie_name = used.headers["set-cookie"].split("=")[0]
        site = HTTP.get(f"{server.url}/api/site", headers={"Cookie": f"{cookie_name}={cat.token}"})
        assert "made by Olga" in site.json()["signed_out"]["text"]
    assert code not in server.log
