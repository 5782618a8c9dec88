import json

import pytest

from ginrummy.engine.record import read_record
from tests.release.golden import LEVELS, PRESETS, hank
from tests.release.releases import each_release
from tests.support.command import ginrummy


@each_release
@pytest.mark.parametrize("level", LEVELS)
def test_hank_makes_the_same_move_at_every_decision(release, level):
    with hank(level) as choose:
        for rules in PRESETS:
            record = read_record((release / "golden" / f"{level}-{rules}.json").read_bytes())
            assert record.game.final
            for hand, number, game, recorded in record.steps():
                if game.turn == record.proofs[hand - 1].bot.seat:
                    # Playing a knock gives it the layout that a record has.
                    _, made = game.play(choose(game)).hand.history[-1]
                    assert made.text == recorded.text, f"{rules}, hand {hand}, move {number}"


@each_release
def test_hank_has_the_version_that_played_the_golden_games(release):
    games = [json.loads(path.read_bytes()) for path in release.glob("golden/*.json")]
    assert len({hand["bot"]["version"] for game in games for hand in game["hands"]}) == 1
    done = ginrummy("verify", release / "golden" / "casual-standard.json", "--json")
    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout)["moves"] > 0
