"""Whatever a public function is given, it answers or raises GinError."""

from contextlib import suppress
from functools import partial, reduce
from itertools import repeat
from pathlib import Path

import numpy as np
import pytest

import ginrummy
from ginrummy import GinError, analyse, load_game, load_games, new_game, play_match, review, score
from ginrummy.pettingzoo import env, observe

GAME = new_game(seed=1)
KNOCKER, DEFENDER = "6h 7h 8h Kc Kd Ks 2c 3c 4c 3d", "9h Th As 2s 3s Qc Qd Qh 5d 8c"
NESTED = reduce(lambda inner, _: [inner], range(20_000), [])
NEVER_RIGHT = [
    *("x", "a\0", "\ud800", b"7h", Path(), 1.5, float("nan"), 1j, 10**5000, object()),
    *([None], {1: 2}, NESTED, repeat("7h"), np.array(1.5), np.array([0.5, 1.5])),
]
SOMETIMES_RIGHT = [None, "", [], {}, -1, 2, True]


def first_legal(view):
    return view.legal[0]


def by_keyword(function, names, *arguments):
    def call(name, value):
        return function(*arguments, **{name: value})

    return {f"{function.__name__}({name})": partial(call, name) for name in names.split()}


def two_hands(knocker=KNOCKER, defender=DEFENDER, **keywords):
    return score(knocker, defender, **keywords)


def match(first=first_legal, **keywords):
    """The second bot's answer is illegal, so no game is played out."""
    return play_match(first, lambda view: "?", **keywords)


_OF_ONE_ARGUMENT = "Card Cards Hank Move analyse arrange deadwood load_game new_game parse_cards"
CALLS = {
    **{name: getattr(ginrummy, name) for name in _OF_ONE_ARGUMENT.split()},
    "load_games": lambda path: list(load_games(path)),
    "without": ginrummy.Cards("7h").without,
    "choose": ginrummy.Hank().choose,
    "view": GAME.view,
    "play": GAME.play,
    "review(game)": partial(review, seat=0),
    "observe": observe,
    "step": lambda action: env().step(action),
    "reset": lambda seed: env().reset(seed),
    "action_space": lambda agent: env().action_space(agent),
    **by_keyword(new_game, "seed"),
    **by_keyword(two_hands, "knocker defender rules upcard"),
    **by_keyword(analyse, "top dead theirs taken upcard stock scores rules", KNOCKER),
    **by_keyword(match, "first games rules seed"),
    **by_keyword(env, "rules episode opponent max_hands render_mode"),
}


@pytest.mark.parametrize("name", CALLS)
def test_a_value_of_any_type_gets_no_other_error(name):
    for value in NEVER_RIGHT:
        with pytest.raises(GinError):
            CALLS[name](value)
    for value in SOMETIMES_RIGHT:
        with suppress(GinError):
            CALLS[name](value)


@pytest.mark.parametrize(
    ("call", "why"),
    [
        (lambda: analyse(f"{KNOCKER} Qs", stock=""), "The stock is a whole number, not ''"),
        (lambda: analyse(f"{KNOCKER} Qs", top=0), "Cards are text"),
        (lambda: load_game(2), "a file's path, or its JSON; not 2"),
        (lambda: load_game("nowhere.json"), "no file 'nowhere.json'"),
        (lambda: review(GAME, np.array([0, 1])), "A seat is 0 or 1"),
        (lambda: match(games=0), "games is a whole number from 1"),
        (lambda: match(seed=None), "A seed is a whole number"),
    ],
)
def test_the_error_names_the_cause(call, why):
    with pytest.raises(GinError, match=why):
        call()


def test_a_missing_file_is_also_pythons_own_error(tmp_path):
    with pytest.raises(FileNotFoundError):
        load_game(tmp_path / "nowhere.json")
