import sys

import pytest

from ginrummy import load_view
from ginrummy.connect.games import MOVE_SECONDS
from ginrummy.connect.sockets import MOST_TABLES
from ginrummy.service import limits
from tests.support.bots import PASSWORD, connected, new_bot, signing_in_as
from tests.support.client import Client
from tests.support.command import ginrummy, refused
from tests.support.ports import reserved_port
from tests.support.server import FIXED_SECRETS, NO_GRADING, Server
from tests.support.waiting import until

CODE = "open sesame"
FAULTY = """
import json, sys

def broken(view):
    return view.legal[0] if view.rules["target"] != 13 else 1 / 0

def cheat(view):
    return view.legal[0] if view.rules["target"] != 13 else "big-gin"

if __name__ == "__main__":
    for view in map(json.loads, sys.stdin):
        print(view["legal"][0] if view["rules"]["target"] != 13 else sys.exit(3), flush=True)
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    with Server(folder, "--no-rate-limits", prelude=FIXED_SECRETS + NO_GRADING) as running:
        yield running
    assert "Traceback" not in running.log, running.log


def challenge(person, name, **terms):
    """A game in which the person has made a move if it was theirs to make."""
    table_id = person.ok("POST", "/challenges", {"name": name, **terms})["id"]
    until(lambda: person.table(table_id)["status"] == "playing")
    person.move(table_id, "ready")
    view = until(lambda: (seen := person.table(table_id)["view"])["upcard"] and seen)
    if view["dealer"] != view["seat"]:
        person.move(table_id, "pass")
    return table_id


def test_it_keeps_within_the_limits_on_moves_and_sockets():
    assert limits.MOVES.per_minute > 60 / MOVE_SECONDS
    assert MOST_TABLES + 1 < limits.SOCKETS_A_PLAYER


def test_it_plays_a_slow_game_and_its_rematch_and_goes_on_after_ctrl_c(server):
    ann = Client(server, "Ann")
    with connected(server, "Steady", "simple") as bot:
        table_id = challenge(ann, "Steady", move_seconds=86_400)
        assert ann.wait_for_turn(table_id)["players"][1]["ready"]  # it has cut for the next deal
        ann.move(table_id, "resign")
        bot.says("Won against Ann (resigned).")
        rematch = ann.ok("POST", f"/tables/{table_id}/rematch")["id"]
        until(lambda: any(each["here"] for each in ann.table(rematch)["players"][1:]))
        status, line = bot.interrupt()
    assert (status, line.split()[0]) == (130, "Stopped.")
    until(lambda: not ann.ok("GET", "/me/people")["bots"])
    ann.move(rematch, "ready")
    with connected(server, "Steady", "simple") as bot:
        assert ann.wait_for_turn(rematch)["view"]["upcard"]
        assert "Made the account" not in bot.output


@pytest.mark.parametrize(
    ("name", "player", "why"),
    [
        ("Broken", "py:mine:broken", "ZeroDivisionError: division by zero (mine.py, line 5)"),
        ("Cheat", "py:mine:cheat", 'gave the illegal answer "big-gin"'),
        ("Mortal", f'exec:"{sys.executable}" mine.py', "died, with exit status 3"),
    ],
    ids=["raises", "cheats", "dies"],
)
def test_a_bot_at_fault_leaves_that_game_and_plays_the_others(server, tmp_path, name, player, why):
    (tmp_path / "mine.py").write_text(FAULTY)
    ann = Client(server)
    with connected(server, name, player, cwd=tmp_path) as bot:
        bad = challenge(ann, name, rules={"target": 13})
        bot.says("set aside")
        fault, view, _ = bot.output.splitlines()[-3:]
        assert why in fault
        assert load_view(view.partition(" was ")[2]).legal
        assert [1, "take"] in ann.wait_for_turn(challenge(ann, name))["view"]["history"]
        until(lambda: ann.table(bad)["claim_in"])
        assert bot.output.count(why) == 1


def test_a_game_that_was_set_aside_is_tried_again_at_each_start(server, tmp_path):
    (tmp_path / "mine.py").write_text(FAULTY)
    ann = Client(server)
    with connected(server, "Mended", "py:mine:broken", cwd=tmp_path) as bot:
        bad = challenge(ann, "Mended", rules={"target": 13})
        bot.says("set aside")
    with connected(server, "Mended", "py:mine:broken", cwd=tmp_path) as bot:
        bot.says("set aside")
        assert ann.wait_for_turn(challenge(ann, "Mended"))["view"]["legal"]
    with connected(server, "Mended", "simple"):
        assert ann.wait_for_turn(bad)["view"]["legal"]


def test_a_banned_bot_stops_and_is_told_why_when_it_comes_back(server):
    with connected(server, "Pest", "simple") as bot:
        assert ginrummy("admin", "ban", "Pest", "--database", server.database).returncode == 0
        status, line = bot.stops()
    assert (status, "banned" in line) == (1, True)
    assert "banned" in refused("connect", server.url, "simple", env=signing_in_as("Pest"))


def test_a_deleted_account_is_not_made_again(server):
    author = new_bot(server, "Gone")
    with connected(server, "Gone", "simple") as bot:
        author.ok("POST", "/me/delete", {"password": PASSWORD})
        status, line = bot.stops()
    assert (status, "has been deleted" in line) == (1, True)


def test_what_keeps_it_from_starting_is_told_in_one_line(server):
    new_bot(server, "Taken")
    Client(server).ok("POST", "/accounts", {"name": "Person", "password": PASSWORD})
    for url, env, why in [
        ("gin.example.org", signing_in_as("New"), "write it like https://"),
        (f"http://127.0.0.1:{reserved_port()}", signing_in_as("New"), "No Gin Rummy site answers"),
        (server.url, signing_in_as("New", ""), "Set GINRUMMY_BOT_PASSWORD"),
        (server.url, signing_in_as("New", "short"), "A password must have 8 to"),
        (server.url, signing_in_as("Taken", "another password"), "not its password"),
        (server.url, signing_in_as("Person"), "is a person's account"),
    ]:
        assert why in refused("connect", url, "simple", env=env)


def test_a_members_only_site_takes_its_code_once(tmp_path):
    with Server(tmp_path, "--entry-code", CODE) as club:
        command, env = ("connect", club.url, "simple"), signing_in_as("Member")
        assert "--entry-code" in refused(*command, env=env)
        assert "not the entry code" in refused(*command, "--entry-code", "wrong", env=env)
        for code in (["--entry-code", CODE], []):
            with connected(club, "Member", "simple", *code) as bot:
                assert ("Made the account" in bot.output) == bool(code)
