import numpy as np
import pytest

from ginrummy.bots import hank
from ginrummy.bots.edition import WEIGHTS
from ginrummy.bots.hank.evaluation import positions_of
from ginrummy.bots.hank.model import position
from ginrummy.bots.hank.model.options import best_of, options_in
from ginrummy.bots.hank.model.outcomes import LOSSES, VOID, WIN_TYPES, WINS
from ginrummy.bots.hank.model.position import DRAW, KNOCK, PASS, TAKE
from ginrummy.bots.hank.training import checkpoints, train
from ginrummy.bots.hank.training.control_variate import draw_luck
from ginrummy.bots.hank.training.gradients import belief_gradient, value_gradient
from ginrummy.bots.hank.training.hand_batch import PLAYING
from ginrummy.bots.hank.training.selfplay import SIMPLE, Rival, self_play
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
    hank.compile_now()
    return Situations(hank.shipped_model().win_type_probs, np.random.default_rng(1))


@pytest.fixture(scope="module")
def samples(situations):
    rng = np.random.default_rng(2)
    return self_play(hank.shipped_model(), situations.deal(40, rng), rng)


def as_move(option):
    if option["move"] >= KNOCK:
        layouts = best_layouts(int(option["kept"]))
        layout = next(melds for melds in layouts if runs_and_sets(melds)[1] == option["sets"])
        return moves.Move(moves.Action.KNOCK, int(option["thrown"]), layout)
    plain = {TAKE: moves.TAKE, DRAW: moves.DRAW, PASS: moves.PASS}
    return (plain | moves.DISCARDS)[option["move"]]


def test_a_batch_of_hands_plays_by_the_rules_of_the_engine(situations):
    rng = np.random.default_rng(3)
    batch = situations.deal(60, rng)
    games = [
        Game.new(Rules(knock_limit=int(limit), big_gin_bonus=None), 1).deal(tuple(deck.tolist()))
        for deck, limit in zip(batch.decks, batch.seats["knock_limit"][:, 0], strict=True)
    ]
    while len(playing := batch.playing()):
        positions = batch.positions(playing)
        seen = [view_of(games[deal], games[deal].turn) for deal in playing]
        from_views = positions_of(hank.shipped_model(), seen)
        for field in set(positions.dtype.names) - {"utility"}:
            assert (positions[field] == from_views[field]).all(), field
        options = options_in(positions)
        greed = 5 * (playing % 4 > 0)[options["position"]]
        priorities = rng.normal(0, 9, len(options)) - greed * options["deadwood"]
        chosen = options[best_of(options, priorities)]
        batch.play(playing, chosen)
        for deal, option in zip(playing, chosen, strict=True):
            games[deal] = games[deal].play(as_move(option))
            assert (games[deal].turn is None) == (batch.outcome[deal] != PLAYING)

    assert {game.hand.result.kind for game in games} == {"void", "knock", "gin", "undercut"}
    for game, outcome in zip(games, batch.outcome, strict=True):
        result = game.hand.result
        assert result.winner == (None if outcome == VOID else int(outcome >= LOSSES.start))
        if outcome != VOID:
            win_type, margin = (
                WIN_TYPES[(outcome - WINS.start) % len(WIN_TYPES)],
                result.points - result.bonus,
            )
            assert win_type.ending is result.kind
            assert margin in win_type.margins or margin == 0 or margin > 40


def test_draw_luck_averages_zero_over_the_cards_that_could_have_come():
    hand = dealt(f"{NINE_MELDED} Kc", JUNK, "Kd").hand
    positions = position.dealt(np.full(31, hand.held[0]), np.array(hand.upcard), np.array(9))
    decks = np.array([[*hand.deck[:21], *np.roll(hand.deck[21:], cut)] for cut in range(31)])
    luck = draw_luck(positions, np.full(31, hand.held[1]), decks, np.full(31, True))
    gins = luck["outcomes"][:, WINS][:, [win_type.ending == "gin" for win_type in WIN_TYPES]].sum(
        axis=1
    )
    assert names(gather(decks[gins > 0, 21].tolist())) == ["3c", "7c", "8d", "Qd"]
    assert luck["outcomes"].sum(axis=0) == pytest.approx(0, abs=1e-5)


@pytest.mark.parametrize(("net", "gradient_of"), [(0, belief_gradient), (1, value_gradient)])
def test_each_gradient_is_the_slope_of_its_loss(samples, net, gradient_of):
    rng, model = np.random.default_rng(4), train.initial_model(4)
    some = type(samples[net])(*(column[100:124] for column in samples[net]))
    weights = {
        name: values + rng.normal(0, 0.05, values.shape)
        for name, values in (model.belief_weights, model.value_weights)[net].items()
    }
    _, gradient = gradient_of(weights, some)
    for name, values in weights.items():
        nudge = rng.normal(0, 1e-7, values.shape)
        up, down = (
            gradient_of(weights | {name: values + step}, some)[0] for step in (nudge, -nudge)
        )
        assert (up - down) / 2 == pytest.approx(np.sum(gradient[name] * nudge), rel=0.01), name


def test_a_few_seconds_of_training_lower_both_losses(samples):
    def losses():
        belief_loss, _ = belief_gradient(model.belief_weights, samples[0])
        value_loss, _ = value_gradient(model.value_weights, samples[1])
        return belief_loss, value_loss

    model = train.initial_model(1)
    before = losses()
    assert [report.hands for report in train.train(model, 1, 3 * train.HANDS_PER_ITERATION)][
        -1
    ] == 768
    assert all(after < first for after, first in zip(losses(), before, strict=True))


def test_a_rival_takes_one_seat_of_each_hand_and_only_the_other_learns(situations):
    asked = []

    def choose(positions, rng):
        asked.append(len(positions))
        return SIMPLE.choose(positions, rng)

    rng = np.random.default_rng(3)
    batch = situations.deal(40, rng)
    learned, _ = self_play(hank.shipped_model(), batch, rng, Rival(choose, share=1))
    assert not len(batch.playing())
    assert sum(asked) == pytest.approx(len(learned.positions), abs=2 * 40)


def test_the_command_is_seeded_and_goes_on_from_its_checkpoint(tmp_path, situations):
    file, model = tmp_path / "weights.npz", train.initial_model(7)
    checkpoints.save(file, model, checkpoints.TrainingRun(seed=7, hands=1000, done=990))
    assert ginrummy("train", file, "--hands", 1000, "--seed", 7).returncode == 0
    assert len(list(train.train(model, 7, 1000, 990))) == 1
    saved, progress = checkpoints.load(file)
    assert progress.done == 1000
    assert all((saved.arrays()[name] == values).all() for name, values in model.arrays().items())


def test_a_checkpoint_has_the_arrays_of_the_shipped_file_under_the_same_keys(tmp_path):
    checkpoints.save(tmp_path / "copy.npz", *checkpoints.load(WEIGHTS))
    with np.load(WEIGHTS) as shipped, np.load(tmp_path / "copy.npz") as copy:
        assert list(copy) == list(shipped)
        assert all((copy[key] == shipped[key]).all() for key in shipped)


def test_training_overwrites_no_other_file(tmp_path):
    other, notes = tmp_path / "other.npz", tmp_path / "notes.txt"
    checkpoints.save(other, train.initial_model(1), checkpoints.TrainingRun(seed=2, hands=500))
    notes.write_text("mine")
    for file, cause in (other, "--hands 500 --seed 2"), (notes, "does not hold weights"):
        before, done = file.read_bytes(), ginrummy("train", file)
        assert (done.returncode, file.read_bytes()) == (1, before)
        assert cause in done.stderr
