import json
from random import Random

import pytest

from ginrummy.bots import hank
from ginrummy.bots.arena.protocol import read_view
from ginrummy.bots.hank.training import checkpoints, train
from ginrummy.bots.levels import Level
from ginrummy.engine.errors import GinError
from ginrummy.engine.rules import PRESETS
from tests.support.command import ginrummy
from tests.support.games import sheet_after
from tests.support.hank import random_rules, views

PROMISED = (
    *("seat", "rules", "scores", "hands_won", "dealer", "turn", "upcard", "knock_limit", "stock"),
    *("cards", "discards", "history", "legal", "games"),
)


def line_of(view, **changes):
    written = view.to_json()
    return json.dumps({key: written[key] for key in PROMISED} | changes)


@pytest.mark.parametrize("seed", range(6))
def test_every_view_of_a_real_game_is_accepted(seed):
    for view in views(seed, random_rules(Random(seed)), most=100):
        assert read_view(line_of(view)) == view._replace(drawn=None)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"stock": 2}, '"stock" does not fit'),
        ({"knock_limit": 3}, '"knock_limit" does not fit'),
        ({"legal": ["big-gin"]}, '"legal" does not fit'),
        ({"discards": []}, '"discards" does not fit'),
        ({"cards": ["Ac"]}, "cards don't fit"),
        ({"history": [[0, "pass"], [0, "pass"]]}, "cards don't fit"),
        ({"scores": [0, 100]}, "game is over"),
        ({"upcard": "1x"}, "not a card"),
        ({"rules": {"target": 0}}, "target"),
    ],
)
def test_a_view_that_no_deal_leads_to_is_refused(changes, cause):
    with pytest.raises(GinError, match=cause):
        read_view(line_of(views(1, most=12)[-1], **changes))


def test_hollywoods_games_must_fit_each_other_and_the_scores():
    rules = PRESETS["hollywood"]
    view, games = views(1, rules, most=1)[0], sheet_after(rules, [(0, 30)]).games_json()
    with pytest.raises(GinError, match="must be those of the first open one"):
        read_view(line_of(view, games=games))
    with pytest.raises(GinError, match="ahead of an earlier one"):
        read_view(line_of(view, games=games[::-1]))


def test_a_history_out_of_turn_is_refused():
    with pytest.raises(GinError, match="moves out of turn"):
        read_view(line_of(views(1, most=1)[0], history=[[0, "pass"], [0, "pass"]]))


def test_the_command_answers_each_view_and_names_a_bad_line():
    seen = views(3, most=12)
    typed = "\r\n".join([*map(line_of, seen), "", "[]", line_of(seen[0])])
    done = ginrummy("bot", "--level", "Strong", typed=typed.encode())
    assert done.stdout.splitlines() == [hank.choose(view, Level.STRONG).text for view in seen]
    assert done.returncode == 1
    assert f"line {len(seen) + 2}: That is not the view" in done.stderr


def test_the_command_plays_with_other_weights(tmp_path):
    seen, model = views(3, most=12), train.initial_model(1)
    checkpoints.save(tmp_path / "new.npz", model, checkpoints.TrainingRun(seed=1, hands=1))
    typed = "\n".join(map(line_of, seen)).encode()
    said = ginrummy("bot", "--weights", tmp_path / "new.npz", typed=typed).stdout.splitlines()
    assert said == [hank.preferences([view], Level.CASUAL, model)[0][0].move.text for view in seen]
    assert said != [hank.choose(view, Level.CASUAL).text for view in seen]
