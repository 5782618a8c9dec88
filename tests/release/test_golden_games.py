import json
from random import Random

import pytest

from ginrummy import solo
from ginrummy.bots.hank import choose, compile_now
from ginrummy.bots.levels import Level
from ginrummy.engine.moves import parse_move
from ginrummy.engine.record import read_record
from ginrummy.engine.view import view_of
from ginrummy.service.live.workers.queue import LARGEST_BATCH
from tests.release.golden import LEVELS, PRESETS, hank
from tests.release.releases import RELEASES
from tests.support.command import ginrummy

# A release in which Hank plays as he did before has no games of its own.
each_edition = pytest.mark.parametrize(
    "release", [path for path in RELEASES if (path / "golden").is_dir()], ids=lambda path: path.name
)


def hanks_decisions(paths):
    """Each position in these games in which he moved, with his level and the move."""
    for path in sorted(paths):
        record = read_record(path.read_bytes())
        assert record.game.final
        for hand, _, game, recorded in record.steps():
            if game.turn == (bot := record.proofs[hand - 1].bot).seat:
                yield game, Level(bot.level), recorded.text


def as_recorded(game, move):
    """Playing a knock gives it the layout that a record has."""
    return game.play(move).hand.history[-1][1].text


@each_edition
@pytest.mark.parametrize("level", LEVELS)
def test_hank_makes_the_same_move_at_every_decision(release, level):
    compile_now()
    for game, played_at, recorded in hanks_decisions(
        release / "golden" / f"{level}-{rules}.json" for rules in PRESETS
    ):
        assert as_recorded(game, choose(view_of(game, game.turn), played_at)) == recorded


@each_edition
def test_the_bot_command_answers_each_view_as_it_comes_with_the_same_move(release):
    with hank("expert") as ask:
        for game, _, recorded in hanks_decisions([release / "golden" / "expert-standard.json"]):
            assert as_recorded(game, ask(game)) == recorded


@each_edition
def test_hank_makes_the_same_moves_in_mixed_batches(release):
    """Levels, rules and phases come together in any order, as they do on a server."""
    compile_now()
    decisions, rng = list(hanks_decisions(release.glob("golden/*.json"))), Random(1)
    rng.shuffle(decisions)
    assert len(decisions) > 1000
    while decisions:
        batch = decisions[: rng.choice([1, 2, 3, 5, 8, 16, LARGEST_BATCH])]
        del decisions[: len(batch)]
        moves = solo.replies(
            [solo.Turn(view_of(game, game.turn), level) for game, level, _ in batch]
        )
        for (game, _, recorded), reply in zip(batch, moves, strict=True):
            assert as_recorded(game, parse_move(reply.move)) == recorded


@each_edition
def test_hank_has_the_version_that_played_the_golden_games(release):
    games = [json.loads(path.read_bytes()) for path in release.glob("golden/*.json")]
    assert len({hand["bot"]["version"] for game in games for hand in game["hands"]}) == 1
    done = ginrummy("verify", release / "golden" / "casual-standard.json", "--json")
    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout)["moves"] > 0
