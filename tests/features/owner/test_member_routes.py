import re

from tests.features.owner.owners import member, owner
from tests.support.client import HTTP, Client, closed_with, refusal, two_in_play
from tests.support.people import PASSWORD
from tests.support.server import Server


def test_an_owner_acts_on_a_report_and_is_sent_no_card(server):
    olga, (table_id, ann, ben) = owner(server, "Olga"), two_in_play(server)
    ben_id = ben.ok("GET", "/me")["player"]["id"]
    ben.ok("POST", f"/tables/{table_id}/chat", {"text": "Hello!"})
    assert ann.ok("GET", f"/reports/readers/{ben_id}") == {"anyone": True, "subject": False}
    assert ann.ok("POST", "/reports", {"player": ben_id, "text": "Rude", "table": table_id}) == {}
    [report] = olga.ok("GET", "/owner/reports")["reports"]
    assert [line["text"] for line in report["chat"]] == ["Hello!"]
    held = [card for each in (ann, ben) for card in each.table(table_id)["view"]["cards"]]

    with ben.socket(table_id) as socket:
        socket.recv()
        assert olga.ok("PUT", f"/owner/bans/{ben_id}", {}) == {}
        assert closed_with(socket) == 1008
    assert [
        each["id"] for each in olga.ok("GET", "/owner/players")["players"] if each["banned"]
    ] == [ben_id]
    assert refusal(olga.ask("GET", "/owner/players?after=x")) == (422, "malformed")
    sent = " ".join([*olga.responses, olga.ask("GET", "/me/tables").text])
    assert len(held) == 20
    assert not set(held) & set(re.findall(r"\w+", sent))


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
