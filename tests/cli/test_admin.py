import json

from tests.support.client import Client, next_message, refusal
from tests.support.command import ginrummy
from tests.support.waiting import until


def test_the_host_lists_renames_bans_and_resets_while_the_site_runs(server):
    def admin(*arguments):
        return ginrummy("admin", *arguments, "--database", server.database).stdout

    account = {"name": "Rude Name", "password": "long enough"}
    rude = Client(server, token=Client(server).ok("POST", "/accounts", account)["token"])
    assert json.loads(admin("list", "RUDE", "--json"))["name"] == "Rude Name"
    admin("rename", "rude name", "Polite Name")
    with rude.socket(rude.open("person", private=True)) as socket:
        assert next_message(socket)["table"]["players"][0]["name"] == "Polite Name"
        admin("ban", "Polite Name")
        assert refusal(rude.ask("GET", "/me")) == (403, "banned")
        until(lambda: socket.close_code == 1008)
    admin("ban", "Polite Name", "--lift")

    password = admin("reset-password", "Polite Name").splitlines()[1].split()[-1]
    assert rude.ask("GET", "/me").status_code == 401
    rude.ok("POST", "/login", {"name": "Polite Name", "password": password})
