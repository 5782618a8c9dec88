import json
import shlex
import sys

import pytest

from ginrummy.bots.arena import simple
from ginrummy.bots.arena.match import SMALLEST_ROUND, Match, Standings, play_round
from ginrummy.bots.arena.parallel import play_match
from ginrummy.bots.arena.players import player_name
from ginrummy.engine.errors import GinError
from ginrummy.engine.moves import TAKE
from ginrummy.engine.rules import parse_rules
from tests.support.command import ginrummy

SHORT = parse_rules({"target": 30})
SIMPLE_BOT = """
import json, sys
from ginrummy.bots.arena import simple
from ginrummy.engine.view import parse_view
for line in sys.stdin:
    print(str(simple.choose(parse_view(json.loads(line)))).upper(), end="\\r\\n", flush=True)
"""


def baseline(views):
    return [simple.choose(view) for view in views]


def outside(script):
    return "exec:" + shlex.join([sys.executable, "-c", script])


def standings_of(first, second, games=4, jobs=1, timeout=60):
    standings = Standings()
    for played in play_match(Match((first, second), SHORT, games, seed=1), timeout, jobs):
        standings.add(played)
    return standings


def test_each_deal_is_played_from_both_seats():
    standings, games = play_round(
        Match(("a", "b"), SHORT, 8, seed=1), (baseline, baseline), range(8)
    )
    for pair in range(0, 8, 2):
        assert games[pair] == games[pair + 1]
        assert standings.won[pair] != standings.won[pair + 1]
    assert len({game.hands[0].deck for game in games.values()}) == 4
    assert {game.hands[0].dealer for game in games.values()} == {0, 1}
    assert standings.points == [sum(sum(game.scores) for game in games.values()) // 2] * 2


def test_the_seed_alone_decides_the_deals():
    decks = [
        Match(("a", "b"), SHORT, games, seed).deck(3, 1) for games, seed in [(4, 1), (9, 1), (4, 2)]
    ]
    assert decks[0] == decks[1] != decks[2]


def test_the_result_does_not_depend_on_the_number_of_cores():
    alone, shared = (standings_of("simple", "simple", SMALLEST_ROUND + 3, jobs) for jobs in (1, 2))
    assert len(alone.won) == SMALLEST_ROUND + 3
    assert (alone.won, alone.points, alone.decisions) == (
        shared.won,
        shared.points,
        shared.decisions,
    )


def test_the_interval_counts_a_pair_of_games_as_one_sample():
    lucky = Standings({game: game // 2 % 2 == 0 for game in range(2000)})
    split = Standings({game: game % 2 == 0 for game in range(2000)})
    assert lucky.interval == pytest.approx((0.469, 0.531), abs=1e-3)
    assert split.interval == pytest.approx((0.5, 0.5), abs=2e-3)
    assert Standings({0: True, 1: True}).interval[0] < 0.5


def test_an_outside_bot_plays_just_as_it_would_inside():
    inside, piped = (standings_of("casual", name) for name in ("simple", outside(SIMPLE_BOT)))
    assert (piped.won, piped.points) == (inside.won, inside.points)


@pytest.mark.parametrize(
    ("script", "timeout", "fault"),
    [
        ("while True: input(); print('big-gin', flush=True)", 60, 'illegal answer "big-gin"'),
        ("while True: input(); print('fold', flush=True)", 60, "illegal answer: .*fold"),
        ("while True: print('x' * 9999, end='')", 60, "illegal answer"),
        ("import os; input(); os.write(1, b'\\xe9\\n'); input()", 60, "answer that is not UTF-8"),
        ("import sys; sys.stdin.read()", 0.2, "no answer within 0.2 s"),
        ("input(); raise SystemExit(7)", 60, "died, with exit status 7|stopped answering"),
    ],
)
def test_a_faulty_bot_is_reported_by_name(script, timeout, fault):
    with pytest.raises(GinError, match=fault) as raised:
        standings_of("simple", outside(script), timeout=timeout)
    assert str(raised.value).startswith(f'"{outside(script)}" ')


def test_a_fault_on_another_core_is_reported_too(tmp_path):
    name = "exec:" + shlex.quote(str(tmp_path / "nobody"))
    with pytest.raises(GinError, match=r"nobody.* could not be started"):
        standings_of(name, "simple", 2 * SMALLEST_ROUND, jobs=2)


def test_players_who_never_knock_are_stopped():
    def idle(views):
        return [next(move for move in view.legal if move != TAKE) for view in views]

    with pytest.raises(GinError, match='"a" and "b" played 30 void hands'):
        play_round(Match(("a", "b"), SHORT, 1, seed=1), (idle, idle), range(1))


def test_names_are_read_as_people_type_them():
    assert player_name(" Expert") == "expert"
    assert player_name("EXEC: python Bot.py") == "exec:python Bot.py"
    for name in ("hank", "exec:", ""):
        with pytest.raises(GinError, match="Choose beginner, casual, strong, expert, simple"):
            player_name(name)


def test_the_command_tells_the_same_in_words_and_in_json():
    call = "arena", "simple", "simple", "--games", 6, "--seed", 3, "--rules", "eaai"
    report, words = json.loads(ginrummy(*call, "--json").stdout), ginrummy(*call).stdout
    assert (report["games"], report["wins"], report["rules"]) == (6, [3, 3], "eaai")
    assert report["interval"][0] < 0.5 < report["interval"][1]
    assert min(report["points_per_hand"] + report["ms_per_decision"]) > 0
    assert f"{report['hands']} hands" in words
    assert "simple won 50.0% (95% interval" in words
