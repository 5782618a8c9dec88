import numpy as np
import pytest

from ginrummy.bots import hank
from ginrummy.bots.hank.evaluation import positions_of
from ginrummy.bots.hank.model import kernels, position
from ginrummy.bots.hank.model.options import best_of, options_in
from ginrummy.bots.hank.model.outcomes import LOSSES, VOID, WAYS, WINS
from ginrummy.bots.hank.model.position import DRAW, KNOCK, PASS, TAKE
from ginrummy.bots.hank.training import checkpoints, train
from ginrummy.bots.hank.training.control_variate import fortunes_of
from ginrummy.bots.hank.training.gradients import judge_gradient, reader_gradient
from ginrummy.bots.hank.training.hand_batch import PLAYING
from ginrummy.bots.hank.training.selfplay import practise
from ginrummy.bots.hank.training.situations import Situations
from ginrummy.engine import moves
from ginrummy.engine.cards import gather, names
from ginrummy.engine.game import Game
from ginrummy.engine.melds import best_layouts, runs_and_sets
from ginrummy.engine.rules import Rules
from ginrummy.engine.view import view_of
from tests.support.command import ginrummy
from tests.support.games import dealt
from tests.support.hank import JUNK, NINE_MELDED


@pytest.fixture(scope="module")
def situations():
    kernels.compile_now()
    return Situations(hank.shipped_brain().habits, np.random.default_rng(1))


@pytest.fixture(scope="module")
def lessons(situations):
    rng = np.random.default_rng(2)
    return practise(hank.shipped_brain(), situations.deal(40, rng), rng)


def as_move(option):
    if option["move"] >= KNOCK:
        layouts = best_layouts(int(option["kept"]))
        layout = next(melds for melds in layouts if runs_and_sets(melds)[1] == option["sets"])
        return moves.Move(moves.Action.KNOCK, int(option["thrown"]), layout)
    plain = {TAKE: moves.TAKE, DRAW: moves.DRAW, PASS: moves.PASS}
    return (plain | moves.DISCARDS)[option["move"]]


def test_practice_tables_play_by_the_rules_of_the_engine(situations):
    rng = np.random.default_rng(3)
    tables = situations.deal(60, rng)
    games = [
        Game(Rules(knock_limit=int(limit), big_gin_bonus=None), 1).deal(tuple(deck.tolist()))
        for deck, limit in zip(tables.decks, tables.seats["knock_limit"][:, 0], strict=True)
    ]
    while len(playing := tables.playing()):
        positions = tables.positions(playing)
        seen = [view_of(games[table], games[table].turn) for table in playing]
        from_views = positions_of(hank.shipped_brain(), seen)
        for field in set(positions.dtype.names) - {"worth"}:
            assert (positions[field] == from_views[field]).all(), field
        options = options_in(positions)
        greed = 5 * (playing % 4 > 0)[options["position"]]
        merits = rng.normal(0, 9, len(options)) - greed * options["deadwood"]
        chosen = options[best_of(options, merits)]
        tables.play(playing, chosen)
        for table, option in zip(playing, chosen, strict=True):
            games[table] = games[table].play(as_move(option))
            assert (games[table].turn is None) == (tables.outcome[table] != PLAYING)

    assert {game.hand.result.kind for game in games} == {"void", "knock", "gin", "undercut"}
    for game, outcome in zip(games, tables.outcome, strict=True):
        result = game.hand.result
        assert result.winner == (None if outcome == VOID else int(outcome >= LOSSES.start))
        if outcome != VOID:
            way, margin = WAYS[(outcome - WINS.start) % len(WAYS)], result.points - result.bonus
            assert way.kind is result.kind
            assert margin in way.margins or margin == 0 or margin > 40


def test_fortune_averages_nothing_over_the_cards_that_could_have_come():
    hand = dealt(f"{NINE_MELDED} Kc", JUNK, "Kd").hand
    positions = position.dealt(np.full(31, hand.held[0]), np.array(hand.upcard), np.array(9))
    decks = np.array([[*hand.deck[:21], *np.roll(hand.deck[21:], cut)] for cut in range(31)])
    fortunes = fortunes_of(positions, np.full(31, hand.held[1]), decks, np.full(31, True))
    gins = fortunes["endings"][:, WINS][:, [way.kind == "gin" for way in WAYS]].sum(axis=1)
    assert names(gather(decks[gins > 0, 21].tolist())) == ["3c", "7c", "8d", "Qd"]
    assert fortunes["endings"].sum(axis=0) == pytest.approx(0, abs=1e-5)


@pytest.mark.parametrize(("net", "gradient_of"), [(0, reader_gradient), (1, judge_gradient)])
def test_each_gradient_is_the_slope_of_its_loss(lessons, net, gradient_of):
    rng, brain = np.random.default_rng(4), train.newborn(4)
    some = type(lessons[net])(*(column[100:124] for column in lessons[net]))
    weights = {
        name: values + rng.normal(0, 0.05, values.shape)
        for name, values in (brain.reader, brain.judge)[net].items()
    }
    _, gradient = gradient_of(weights, some)
    for name, values in weights.items():
        nudge = rng.normal(0, 1e-7, values.shape)
        up, down = (gradient_of(weights | {name: values + way}, some)[0] for way in (nudge, -nudge))
        assert (up - down) / 2 == pytest.approx(np.sum(gradient[name] * nudge), rel=0.01), name


def test_a_few_seconds_of_training_lower_both_losses(lessons):
    def losses():
        return reader_gradient(brain.reader, lessons[0])[0], judge_gradient(
            brain.judge, lessons[1]
        )[0]

    brain = train.newborn(1)
    before = losses()
    assert [report.hands for report in train.train(brain, 1, 3 * train.WAVE)][-1] == 768
    assert all(after < first for after, first in zip(losses(), before, strict=True))


def test_the_command_is_seeded_and_goes_on_from_its_checkpoint(tmp_path, situations):
    file, brain = tmp_path / "weights.npz", train.newborn(7)
    checkpoints.save(file, brain, checkpoints.Course(seed=7, hands=1000, done=990))
    assert ginrummy("train", file, "--hands", 1000, "--seed", 7).returncode == 0
    assert len(list(train.train(brain, 7, 1000, 990))) == 1
    saved, progress = checkpoints.load(file)
    assert progress.done == 1000
    assert all((saved.arrays()[name] == values).all() for name, values in brain.arrays().items())


def test_training_overwrites_no_other_file(tmp_path):
    other, notes = tmp_path / "other.npz", tmp_path / "notes.txt"
    checkpoints.save(other, train.newborn(1), checkpoints.Course(seed=2, hands=500))
    notes.write_text("mine")
    for file, cause in (other, "--hands 500 --seed 2"), (notes, "does not hold weights"):
        before, done = file.read_bytes(), ginrummy("train", file)
        assert (done.returncode, file.read_bytes()) == (1, before)
        assert cause in done.stderr
