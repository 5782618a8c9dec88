import doctest
import json
import subprocess
import sys
from pathlib import Path

from ginrummy import solo
from tests.support.client import Client
from tests.support.server import Server

SEED = "0" * 64
SEEDED_WITH_NO_NUMPY = f"""
import sys

assert "numpy" not in sys.modules
sys.modules["numpy"] = None

from ginrummy.service.tables import setups

setups.new_seed = lambda: "{SEED}"
"""


class SpawnedServer(Server):
    takes_shortcuts = False  # a forked server inherits NumPy


class GermanClient(Client):
    @property
    def headers(self):
        return super().headers | {"Accept-Language": "de"}


def played_as_in_a_browser(table):
    program = Path(__file__).with_name("browser_like.py")
    command = [sys.executable, program, SEED, table["id"], table["players"][0]["id"]]
    return [json.loads(line) for line in subprocess.check_output(command).splitlines()]


def test_a_game_with_no_server_is_the_same_as_on_a_server_with_no_numpy(tmp_path):
    with SpawnedServer(tmp_path, "--no-rate-limits", prelude=SEEDED_WITH_NO_NUMPY) as server:
        ann = GermanClient(server, "Ann")
        table = ann.table(ann.open(level="expert", rules={"target": 30}))
        for route, typed, expected in played_as_in_a_browser(table):
            body = typed and {"version": table["version"], "move": typed}
            response = ann.ask("POST" if body else "GET", f"/tables/{table['id']}/{route}", body)
            answer, table = response.json(), ann.wait_for_turn(table["id"])
            if "view" in expected:  # after Hank's replies, and but for the server's statistics
                answer = table | {"series": [0, 0]}
            assert answer == expected, (route, typed)
    assert (table["status"], table["undos"], table["helped"]) == ("finished", 1, True)
    assert len(table["sheet"]) > 1


def test_the_example_in_the_docstring_works():
    failed, tried = doctest.testmod(solo)
    assert tried
    assert not failed
