"""Our Python as a browser runs it, held to the server and to the golden games."""

import ast
import re

import pytest

from ginrummy.features.offline import runtime
from ginrummy.features.offline.runtime import own_code
from ginrummy.i18n import Percent
from tests.features.offline.under_node import device
from tests.release.releases import RELEASES
from tests.support.client import Client, quick_move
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
        return super().headers | {"Accept-Language": "de, de-AT"}


@pytest.fixture(scope="module")
def files(runtime_folder):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("GINRUMMY_RUNTIME", str(runtime_folder))
        return runtime.files()


@pytest.fixture(scope="module")
def python(files, tmp_path_factory):
    with device(files, tmp_path_factory.mktemp("runtime"), "de-AT") as running:
        yield running


def as_shown(content):
    """Processors round differently, and the page shows these odds in whole per cents."""
    if isinstance(content, dict):
        return {
            key: Percent(value).whole if key in ("danger", "undercut") else as_shown(value)
            for key, value in content.items()
        }
    return list(map(as_shown, content)) if isinstance(content, list) else content


class Twins:
    """One game, on the server and on the device. Each request must get the same answer."""

    def __init__(self, client, python, table_id, **terms):
        self.client, self.python, self.url = client, python, f"/tables/{table_id}"
        self.game, self.table = python.new_game(table_id, **terms), client.table(table_id)
        self.seated = {"game": self.game, "player": self.table["players"][0] | {"kind": "guest"}}
        self.settle(python.ask("show", **self.seated))

    def both(self, name, route, move=None):
        body = move and {"version": self.table["version"], "move": move}
        served = self.client.ask("POST" if body else "GET", f"{self.url}/{route}", body)
        reply = self.python.reply(name, {**self.seated, **(body or {}), "now": 0})
        if served.is_error:
            assert reply == {"status": served.status_code, **served.json()}
        elif name != "move":
            assert as_shown(reply) == {"answer": as_shown(served.json())}
            self.game["advised"] = True
        return reply.get("answer")

    def move(self, typed):
        if state := self.both("move", "moves", typed):
            self.game["log"].append(state["entry"])
            self.settle(state)

    def settle(self, state):
        while state["hank_is_next"]:
            state = self.python.ask("reply", **self.seated, now=0)
            self.game["log"].append(state["entry"])
        self.table, self.ending = self.client.wait_for_turn(self.game["id"]), state["ending"]
        self.table["players"][0]["here"] = True  # as they would be with a socket
        assert state["table"] == self.table

    def play_out_with_help(self):
        while self.table["status"] != "finished":
            if self.table["hand"]["after"] and self.table["version"] < 16:
                worst = self.both("hint", "hint")["moves"][-1]["move"]
                self.both("tutor", "tutor", worst)
            self.move(quick_move(self.table))


def test_seeded_games_are_as_on_a_server_with_no_numpy(python, tmp_path):
    with SpawnedServer(tmp_path, "--no-rate-limits", prelude=SEEDED_WITH_NO_NUMPY) as server:
        ann = GermanClient(server, "Ann")
        for terms in (
            {"level": "expert", "rules": {"target": 30}},
            {"level": "beginner", "rules": {"preset": "oklahoma", "target": 10}},
        ):
            twins = Twins(ann, python, ann.open(**terms), **terms, preset="standard", seed=SEED)
            twins.both("hint", "hint")
            for typed in ("ready 1234", "undo", "fold", "claim", "discard 7h", "take"):
                twins.move(typed)
            twins.both("tutor", "tutor", "draw")
            twins.move(f"discard {next(iter(twins.table['hand']['after']))}")
            twins.move("undo")
            twins.play_out_with_help()
            twins.move("draw")
            assert (twins.table["undos"], twins.table["helped"]) == (1, True)
            assert twins.ending["record"] == ann.ok("GET", f"{twins.url}/record")
        tutorial = ann.ok("POST", "/tutorial", {})["id"]
        Twins(ann, python, tutorial, tutorial=True).play_out_with_help()
    assert any("\N{NO-BREAK SPACE}%" in answer for answer in ann.responses)


GOLDEN = """
from ginrummy import solo
from ginrummy.bots.levels import Level
from ginrummy.engine.moves import parse_move
from ginrummy.engine.record import read_record
from ginrummy.engine.view import view_of

def main(text):
    record, pairs = read_record(text.encode()), []
    his = [
        (game, bot, recorded)
        for hand, _, game, recorded in record.steps()
        if game.turn == (bot := record.proofs[hand - 1].bot).seat
    ]
    for number, (game, bot, recorded) in enumerate(his):
        if number % 3 == 0 or recorded.action not in ("pass", "take", "draw", "discard"):
            [entry] = solo.replies([solo.Turn(view_of(game, game.turn), Level(bot.level))])
            move = game.play(parse_move(entry.move)).hand.history[-1][1]
            pairs.append([[move.text, entry.bot_version], [recorded.text, bot.version]])
    return pairs
"""


def test_hank_makes_every_knock_and_every_third_move_of_the_golden_games(python):
    """All of them would take half a minute here. tests/release/ has them all, outside a browser."""
    decisions = 0
    for path in [path for release in RELEASES for path in sorted(release.glob("golden/*.json"))]:
        made, recorded = zip(*python.call(GOLDEN, path.read_text("utf-8")), strict=True)
        assert made == recorded, path.name
        decisions += len(made)
    assert decisions > 400


STAKES = """
from ginrummy.bots.hank.player import shipped_model
from ginrummy.bots.hank.model.stakes import utility_function_for
from ginrummy.engine.cards import NEW_DECK
from ginrummy.engine.game import Game
from ginrummy.engine.rules import parse_rules
from ginrummy.engine.view import view_of

def main(house):
    game, utilities = Game.new(parse_rules(house, "hollywood"), 0).deal(NEW_DECK), []
    while not game.sheet.final:
        utility = utility_function_for(shipped_model(), view_of(game, 0))
        utilities.append(utility.by_outcome.tolist())
        won = game.sheet.with_win(game.rules, len(utilities) % 3 % 2, game.rules.target // 3)
        game = game._replace(sheet=won)
    return utilities
"""


@pytest.mark.parametrize("house", [{}, {"target": 500, "oklahoma": True, "shutout_doubles": True}])
def test_hank_values_a_hollywood_hand_exactly_as_on_the_server(python, house):
    exec(STAKES, here := {})
    assert python.call(STAKES, house) == here["main"](house)


FAILING = """
def main(statements):
    failed = []
    for statement in statements:
        try:
            exec(statement, {})
        except (ImportError, AttributeError):
            failed.append(statement)
    return failed
"""


def test_nothing_that_our_code_can_import_is_left_out(python):
    """Imports inside functions too, and each of NumPy's names, since it loads some on demand."""
    needed = set()
    for path, source in own_code.sources().items():
        needed.add(f"import {re.sub(r'(/__init__)?[.]py$', '', path).replace('/', '.')}")
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Import | ast.ImportFrom):
                needed.add(ast.unparse(node))
            elif isinstance(node, ast.Attribute) and ast.unparse(node).startswith("np."):
                needed.add(f"import numpy as np; {ast.unparse(node).partition('(')[0]}")
    assert len(needed) > 300
    only_on_the_server = {
        "from ginrummy.bots.hank import compiler",
        "from ginrummy.i18n import languages",
        *(statement for statement in needed if statement.startswith("from babel")),
    }
    assert set(python.call(FAILING, sorted(needed))) == only_on_the_server


def test_a_bug_fails_its_own_request_and_no_other(python):
    assert "KeyError: 'game'" in python.reply("show", {})["failure"]
    assert python.ask("open", tutorial=True)["setup"]


@pytest.mark.parametrize("name", ["python.bin", "ginrummy.bin"])
def test_a_file_that_is_cut_short_fails_the_start(files, tmp_path, name):
    with device(files | {name: files[name][:1000]}, tmp_path) as broken:
        assert "failure" in broken.reply("open", {"tutorial": True})


def test_the_files_come_to_under_six_megabytes_and_have_their_licences(files):
    assert sum(map(len, files.values())) < 6_000_000
    for owner in (b"Pyodide", b"Python Software Foundation", b"NumPy Developers"):
        assert owner in files["licences.txt"]
