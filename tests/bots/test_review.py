import json
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ginrummy.bots import hank
from ginrummy.bots.analysis.costs import SHRINKAGE
from ginrummy.bots.analysis.grades import Performance
from ginrummy.bots.analysis.grading import graded
from ginrummy.bots.analysis.luck import luck_of_draws
from ginrummy.bots.analysis.review import NEGLIGIBLE, review
from ginrummy.bots.analysis.summary import summary
from ginrummy.bots.levels import Level
from ginrummy.engine.cards import NEW_DECK
from ginrummy.engine.game import Game
from ginrummy.engine.record import Proof, Record
from ginrummy.engine.rules import Rules
from ginrummy.engine.tally import Reason
from tests.support.command import ginrummy
from tests.support.games import dealt, played, positions, stacked
from tests.support.hank import JUNK, NINE_MELDED, after_drawing, random_rules, served

OTHER_JUNK = "Ad Ah As 2d 2h 3d 3s 4d 4h 5h"


def record_of(game):
    return Record(("Ann", "Ben"), game, (Proof(),) * len(game.hands))


def blunder(other=JUNK):
    """Ann breaks up a run, and keeps a king."""
    return record_of(played(after_drawing(f"{NINE_MELDED} Kc", "9h", other), "discard 5c"))


def test_a_planted_blunder_is_found_and_explained():
    reviewed = review(blunder(), 0)
    worst = reviewed["costliest"][0]
    assert (worst["hand"], worst["move"], worst["played"]) == (1, 4, "discard 5c")
    assert worst["best"].split()[1] in ("Kc", "9h")
    assert worst["cost"] > 5
    assert worst["why"].endswith(".")
    assert worst["shrunk_cost"] == pytest.approx(SHRINKAGE * worst["cost"], abs=0.01)
    assert reviewed["ledger"]["own_play"] <= -worst["shrunk_cost"]


def test_a_decision_costs_the_same_whatever_the_hidden_cards_were():
    one, other = (review(blunder(cards), 0) for cards in (JUNK, OTHER_JUNK))
    assert one["hands"][0]["decisions"] == other["hands"][0]["decisions"]
    assert one["hands"][0]["chances"] == other["hands"][0]["chances"]
    assert one["luck"][1] < other["luck"][1]


def test_passing_up_gin_is_never_called_best():
    game = played(after_drawing(f"{NINE_MELDED} Kc", "Qd"), "discard Kc")
    *_, decision = review(record_of(game), 0)["hands"][0]["decisions"]
    assert decision["best"] == "knock Kc"
    assert decision["why"].startswith("That is gin")


def test_a_careless_layout_is_charged_for():
    game = after_drawing("Ac 2c 3c 4c 7d 7h 7s 9d Td Jd", "2h", other=JUNK.replace("Ac", "Kc"))
    careful, careless = "Ac 2c 3c 4c", "Ac 2c 3c"
    knocks = (f"knock 2h / {run} / 7d 7h 7s / 9d Td Jd" for run in (careful, careless))
    gin, knock = (review(record_of(played(game, knock)), 0) for knock in knocks)
    assert gin["hands"][0]["decisions"][-1]["cost"] == 0
    assert knock["hands"][0]["decisions"][-1]["mistake"]


def test_expert_finds_no_fault_with_himself_and_near_ties_are_no_mistakes():
    reviewed = review(served(Level.EXPERT), 1)
    assert (reviewed["skill"][1], reviewed["costliest"]) == (pytest.approx(0, abs=0.01), [])
    anns = [made for hand in reviewed["hands"] for made in hand["opponent_decisions"]]
    near = [made for made in anns if 0 < made["cost"] < NEGLIGIBLE]
    assert near
    assert not any(made["mistake"] for made in near)


def breaking_a_run_after(gins):
    """Ben has gone gin so often, for 90 points each time, when Ann throws from her run."""
    game = Game.new(Rules(target=275), dealer=1)
    for _ in range(gins):
        hands = JUNK, f"{NINE_MELDED} Kc"
        game = game.deal(stacked(*(hands if game.deal(NEW_DECK).turn == 0 else hands[::-1]), "Qd"))
        game = played(game, *["pass"] * (game.turn == 0), "take", "knock Kc")
    hands = "2c 3c 4c 7d 7h 2d 9d Td 3d Kc", JUNK
    game = game.deal(stacked(*(hands if game.deal(NEW_DECK).turn == 0 else hands[::-1]), "9h"))
    return record_of(played(game, *["pass"] * game.turn, "take", "discard 2c"))


@pytest.mark.parametrize(("gins", "moot"), [(0, False), (3, True)])
def test_a_blunder_in_a_game_that_is_all_but_lost_is_a_mistake_and_no_near_tie(gins, moot):
    reviewed = review(breaking_a_run_after(gins), 0)
    *_, decision = reviewed["hands"][-1]["decisions"]
    assert (decision["cost"] < NEGLIGIBLE) == moot
    assert (decision["mistake"], decision["moot"]) == (True, moot)
    assert ("discard 2c", moot) in [
        (made["played"], made["moot"]) for made in reviewed["costliest"]
    ]


def test_the_command_says_of_a_mistake_that_it_no_longer_mattered():
    typed = json.dumps(breaking_a_run_after(3).to_json()).encode()
    words = ginrummy("review", "-", typed=typed).stdout
    assert "discard 2c was a mistake that no longer mattered" in words


def test_both_players_get_the_same_account_of_a_game():
    record = served()
    anns, hanks = review(record, 0), review(record, 1)
    assert (anns["luck"], anns["skill"]) == (hanks["luck"], hanks["skill"])
    assert anns["hands"][-1]["chances"][-1] == (record.game.final.winner == 0)
    for ann, his in zip(anns["hands"], hanks["hands"], strict=True):
        assert ann["chances"][-1] + his["chances"][-1] == pytest.approx(1, abs=1e-3)
    mistakes = [made for hand in anns["hands"] for made in hand["decisions"] if made["mistake"]]
    worst = sorted((made["cost"] for made in mistakes), reverse=True)
    assert [made["cost"] for made in anns["costliest"]] == worst[:3]


def test_luck_averages_zero_over_the_cards_that_could_have_come():
    game = played(dealt(f"{NINE_MELDED} Kc", JUNK, "Kd"), "pass", "pass")
    dealt_out, stock = game.hand.deck[:21], game.hand.deck[21:]
    decks = [dealt_out + stock[cut:] + stock[:cut] for cut in range(len(stock))]
    games = [game._replace(hand=game.hand._replace(deck=deck)) for deck in decks]
    luck = luck_of_draws(hank.shipped_model(), games)
    assert sum(luck) == pytest.approx(0, abs=1e-5)
    assert max(luck) > 0 > min(luck)


def test_a_fine_deal_is_luck():
    reviewed = review(record_of(dealt(f"{NINE_MELDED} Kc", JUNK, "Kd")), 0)
    assert reviewed["luck"][0] > 5 > 0 > reviewed["luck"][1]
    assert (
        reviewed["summary"] == "You made too few choices for a grade, and the cards went your way."
    )
    assert reviewed["ledger"]["own_play"] == 0


@pytest.mark.parametrize("seed", range(6))
def test_any_game_under_any_rules_can_be_reviewed_move_by_move(seed):
    *_, game = positions(random_rules(Random(seed)), Random(seed), most=90)
    for hand, reviewed in zip(game.hands, review(record_of(game), seed % 2)["hands"], strict=True):
        made = sorted(
            reviewed["decisions"] + reviewed["opponent_decisions"], key=lambda made: made["move"]
        )
        assert [each["played"] for each in made] == [move.text for _, move in hand.history]
        assert all(0 <= each["cost"] <= 100 for each in made)
        assert len(reviewed["chances"]) == len(made) + 1
        assert all(0 <= chance <= 1 for chance in reviewed["chances"])


@settings(max_examples=25)
@given(st.integers(), st.integers(1, 200), st.integers(0, 1), st.booleans())
def test_the_ledger_sums_to_the_result(seed, most, seat, resigns):
    random = Random(seed)
    *_, game = positions(replace(random_rules(random), target=random.randint(1, 60)), random, most)
    is_played_out = game.final is not None
    if resigns and not is_played_out:
        game = game.forfeit(0, Reason.RESIGNED)
    reviewed = review(record_of(game), seat)
    *parts, end = (ledger := reviewed["ledger"]).values()
    assert sum(parts) == pytest.approx(end, abs=1e-6)
    if is_played_out:
        assert end == 100 * (game.final.winner == seat)
    luck, skill = reviewed["luck"], reviewed["skill"]
    assert ledger["cards"] == pytest.approx(luck[seat] - luck[1 - seat], abs=0.02)
    assert ledger["own_play"] == pytest.approx(-SHRINKAGE * skill[seat], abs=0.02)
    assert ledger["their_play"] == pytest.approx(SHRINKAGE * skill[1 - seat], abs=0.02)
    assert graded(record_of(game), seat).performance.error_rate == reviewed["error_rate"][seat]


def test_hanks_levels_are_graded_in_order():
    rates = [review(served(level, 150), 1)["error_rate"][1] for level in Level]
    assert rates == sorted(set(rates), reverse=True)
    assert review(served(Level.EXPERT, 150), 1)["summary"].startswith("You played like Expert Hank")


@pytest.mark.parametrize(
    ("performance", "luck", "sentence"),
    [
        ((4, 20), "unlucky", "You played like Strong Hank, and the cards went against you."),
        ((10, 20), "even", "You played like Casual Hank, and the cards were about even."),
        (
            (60, 20),
            "lucky",
            "You gave away more than Beginner Hank does, but the cards went your way.",
        ),
        ((0, 9), "even", "You made too few choices for a grade, and the cards were about even."),
    ],
)
def test_the_summary(performance, luck, sentence):
    assert summary(Performance(*performance).grade, luck) == sentence


def test_a_game_that_was_given_up_can_be_reviewed():
    new = Game.new(Rules(), dealer=0)
    for game, hands in (new, 0), (new.deal(NEW_DECK), 1):
        assert len(review(record_of(game.forfeit(0, Reason.RESIGNED)), 0)["hands"]) == hands


def test_the_command_prints_the_review(tmp_path):
    file, reviewed = tmp_path / "game.json", review(blunder(), 0)
    file.write_text(json.dumps(blunder().to_json() | {"players": ["Ann\x1b[2J", "Ben"]}))
    assert json.loads(ginrummy("review", file, "--seat", 0, "--json").stdout) == reviewed
    words = ginrummy("review", file).stdout
    assert words.startswith(f"Ann\\x1b[2J: {reviewed['summary']}")
    assert "Hand 1, move 4: discard 5c cost" in words


def test_the_command_names_what_is_wrong_with_a_record(tmp_path):
    written = blunder().to_json()
    written["hands"][0]["moves"][3] = "discard Ks"
    done = ginrummy("review", "-", typed=json.dumps(written).encode())
    assert (done.returncode, done.stdout) == (1, "")
    assert "hand 1, move 4" in done.stderr
