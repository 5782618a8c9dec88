"""Each name here is a promise. Add one with care, and never take one away."""

import subprocess
import sys

import ginrummy
import ginrummy.pettingzoo

FUNCTIONS = """
    analyse arrange deadwood load_game load_games load_view new_game parse_cards play_match
    review score tally
"""
TYPES = {
    "Analysis": "assumed candidates knock move why",
    "Arrangement": "deadwood melds unmelded",
    "Candidate": "chance danger deadwood move outs theme undercut",
    "Card": "rank suit value",
    "Cards": "without",
    "Column": "final hands_won scores",
    "Final": "reason totals winner",
    "Game": "final games play players record results rules scores steps turn view",
    "GinError": "message",
    "Hank": "choose level",
    "Line": "kind points winner",
    "Mistake": "best cost hand move played theme why",
    "Move": "action card without_layout",
    "Result": "hands kind knocker layoffs points winner",
    "Review": "error_rate grade luck mistakes summary verdict",
    "Standings": "interval share wins",
    "Tally": "dealer final games results scores to_json",
    "View": "cards dealer discards doubled games hands_won history knock_limit legal rules scores "
    "seat stock theirs turn upcard",
}


def test_every_public_name_is_listed():
    assert ginrummy.__all__ == [*TYPES, *FUNCTIONS.split()]
    for name, members in TYPES.items():
        own = vars(getattr(ginrummy, name))
        assert sorted(each for each in own if not each.startswith("_")) == members.split(), name
    assert ginrummy.pettingzoo.__all__ == ["ACTIONS", "env", "observe"]


def test_importing_it_and_playing_load_nothing_heavy_and_change_nothing():
    script = """
import gc, logging, os, random, signal, sys, threading, warnings

def state():
    return (
        dict(os.environ), os.getcwd(), list(sys.path), random.getstate(), list(warnings.filters),
        threading.active_count(), signal.getsignal(signal.SIGINT), gc.get_threshold(),
        list(logging.root.handlers), sys.getrecursionlimit(), sys.stdout,
    )

def refuse_to_start(event, arguments):
    assert event not in ("subprocess.Popen", "os.fork", "os.posix_spawn", "socket.connect"), event

before, loaded = state(), set(sys.modules)
sys.addaudithook(refuse_to_start)
import ginrummy
ginrummy.Hank("expert")
ginrummy.load_game(ginrummy.new_game().play("take").record())
ginrummy.arrange("7h 8h 9h")
assert state() == before
packages = {name.split(".")[0] for name in set(sys.modules) - loaded}
print(*sorted(packages - sys.stdlib_module_names))
"""
    outside = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert outside.split() == ["ginrummy", "typing_extensions"]
