import json

import pytest

from ginrummy import load_games, play_match
from tests.library.test_games import hasty
from tests.support.command import ginrummy, refused

BOTS = """
from ginrummy import deadwood

def hasty(view):
    print("thinking")
    return min(reversed(view.legal), key=lambda move: deadwood(view.cards.without(move.card)))

def broken(view):
    return 1 / 0

def silent(view):
    pass

answer = 42
"""


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "mine.py").write_text(BOTS)
    return tmp_path


def test_a_function_plays_in_the_arena_on_every_core_as_it_does_from_python(folder):
    players = "py:mine:hasty", "PY:mine.py:hasty"
    done = ginrummy("arena", *players, "--games", 34, "--jobs", 2, "--json", cwd=folder)
    report, standings = json.loads(done.stdout), play_match(hasty, hasty, games=34)
    assert (report["wins"], report["interval"]) == ([17, 17], list(standings.interval))


@pytest.mark.parametrize(
    ("name", "why"),
    [
        ("py:mine", "Write py:MODULE:FUNCTION"),
        ("py:yours:hasty", "could not be imported: ModuleNotFoundError"),
        ("py:mine:answer", "is not a function"),
        ("py:mine:broken", "ZeroDivisionError: division by zero (mine.py, line 9)"),
        ("py:mine:silent", "gave an illegal answer"),
    ],
)
def test_a_function_at_fault_is_named_in_one_line(folder, name, why):
    done = ginrummy("arena", name, "simple", "--games", 2, cwd=folder)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert why in done.stderr


def test_a_match_under_house_rules_is_saved_with_its_players_by_seat(folder):
    saved, rules = folder / "games.zip", '{"preset": "classic", "target": 1}'
    match = "arena", "py:mine:hasty", "simple", "--games", 34, "--jobs", 1, "--save", saved
    report = json.loads(ginrummy(*match, "--rules", rules, "--json", cwd=folder).stdout)
    assert (report["rules"], report["house_rules"]) == ("classic", {"target": 1})
    assert "exists already" in refused(*match, cwd=folder)
    games = list(load_games(saved))
    winners = [game.players[game.final.winner] for game in games]
    assert [winners.count(name) for name in report["players"]] == report["wins"]
    assert {(game.rules["preset"], game.rules["target"]) for game in games} == {("classic", 1)}


@pytest.mark.parametrize(
    ("arguments", "why"),
    [
        (["--rules", "{target: 5}"], "Write the rules like"),
        (["--rules", '{"tagret": 5}'], "no rule called"),
        (["--games", 50_001], "50,000 games at most"),
        (["--games", 2], "ZeroDivisionError"),
    ],
)
def test_a_match_that_plays_no_game_leaves_no_file(folder, arguments, why):
    match = "arena", "py:mine:broken", "simple", "--save", "games.zip"
    assert why in refused(*match, *arguments, cwd=folder)
    assert not (folder / "games.zip").exists()
