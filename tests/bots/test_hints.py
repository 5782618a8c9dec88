import numpy as np
import pytest

from benchmarks.reasons import situation_of
from ginrummy.bots import hank
from ginrummy.bots.analysis.hints import advice, hint
from ginrummy.bots.analysis.reasons.wording import odds
from ginrummy.bots.hank.evaluation import evaluate, evaluate_positions
from ginrummy.bots.levels import Level
from ginrummy.engine.view import view_of
from ginrummy.i18n import _
from ginrummy.table.payload import arranged
from tests.support.claims import agrees_with_its_table, faults_in_moves
from tests.support.games import dealt, played
from tests.support.hank import JUNK, NINE_MELDED, after_drawing, views

ELSEWHERE = "Ac 3s 3h 5s 7c 8c Ts Jh 9h Kh"


def listed(game):
    return {move["move"]: move for move in hint(view_of(game, 0))["moves"]}


def test_a_hint_is_experts_move_and_evaluates_every_legal_one():
    for view in views(4, most=60):
        given, move = hint(view), hank.choose(view, Level.EXPERT)
        chances = [listed["chance"] for listed in given["moves"]]
        assert given["move"] == move.text.split(" /")[0]
        assert sorted(listed["move"] for listed in given["moves"]) == sorted(map(str, view.legal))
        assert chances == sorted(chances, reverse=True)
        assert 0 <= chances[-1] <= given["chance"] == chances[0] <= 1
        assert given["moves"][0]["shrunk_cost"] == 0


@pytest.mark.parametrize(
    ("game", "move", "why"),
    [
        (dealt(f"{NINE_MELDED} Kc", JUNK, "Qd"), "take", "The Q♦ makes gin."),
        (after_drawing(f"{NINE_MELDED} Qd", "3c"), "big-gin", "big gin, with a bonus of 31."),
        (played(dealt(JUNK, f"{NINE_MELDED} Kc", "Qd"), "pass", "pass"), "draw", "two passes"),
    ],
)
def test_the_plainest_hints(game, move, why):
    given = hint(view_of(game, 0))
    assert given["move"] == move
    assert why in given["why"]


def test_gin_cards_include_those_that_rearrange_the_melds():
    """The 7♠ frees the 7♥ for 7♥ 8♥ 9♥, and the 10♥ leaves it in its set."""
    facts = listed(after_drawing("2c 3c 4c 5c 7c 7d 7h 8h 9h Qd", "Ks"))["discard Ks"]
    assert facts["deadwood"] == 24
    assert facts["gin"] == ["7s", "Th"]


def test_a_card_that_no_meld_could_take_has_no_danger():
    moves = listed(after_drawing("Kc Kd Ks Qc 2c 4d 6h 8d 9c Td", "5h", ELSEWHERE, upcard="Qs"))
    assert moves["discard Kc"]["danger"] == 0 < moves["discard Kd"]["danger"]


def test_an_out_melds_deadwood_of_the_layout_that_is_shown():
    """The three sixes would leave as little as 5♦ 6♦ 7♦ does, and make outs of the 4♦ and 8♦."""
    game = after_drawing("5d 6d 7d Jd Qd Kd 2c 2h 6c Qh", "6s", ELSEWHERE, upcard="Qs")
    assert arranged(played(game, "discard Qh").hand.held[0])["unmelded"] == ["2c", "2h", "6c", "6s"]
    moves = listed(game)
    assert moves["discard Qh"]["outs"] == ["2d", "2s", "6h"]
    assert moves["discard 6s"]["outs"] == ["2d", "2s", "6h", "Qc"]
    assert "more useful cards" not in hint(view_of(game, 0))["why"]


def test_a_saving_is_that_of_the_swap_in_the_table():
    """Throwing the J♣ would save 5, but Hank would throw the 4♠."""
    given = hint(view_of(dealt("Ah As 2c 2h 4s 6h 7d 7h 8d Jc", ELSEWHERE, "5c"), 0))
    assert [(move["move"], move["deadwood"]) for move in given["moves"]] == [
        ("pass", 48),
        ("take", 49),
    ]
    assert given["why"] == (
        "The 5♣ makes no meld, and swapping the 4♠ for it would not lower the deadwood."
    )
    assert agrees_with_its_table(given)
    untrue = "The 5♣ makes no meld: swapping the 4♠ for it would only save 5 deadwood."
    assert not agrees_with_its_table(given | {"why": untrue})


def test_the_move_that_a_reason_compares_with_is_named_however_far_down_it_is():
    cards = "2c 3c 4c 9d 9h 9s Ah 2s Ad As"
    given = hint(view_of(after_drawing(cards, "2d", "Kc Ks Qc Qd Jh Js Tc Th 8d 7s"), 0))
    best, *others = [move["move"] for move in given["moves"]]
    assert best.split()[0] != given["rival"].split()[0]
    assert others.index(given["rival"]) >= 3


def test_a_knock_that_is_not_laid_out_by_default_comes_with_its_melds():
    view = view_of(after_drawing("4h 5h 6h 5c 5d 9d Td Jd Qd Kd", "Ks", ELSEWHERE, "Qs"), 0)
    [evaluation] = evaluate(hank.shipped_model(), [view])
    for candidate in evaluation.candidates:
        given = advice(evaluation._replace(candidates=[candidate, *evaluation.candidates]), "Hank")
        melds = map(" ".join, given.get("layout", []))
        assert " / ".join([given["move"], *melds]) == candidate.move.text
    assert any(candidate.move.layout for candidate in evaluation.candidates)


def test_a_take_is_described_by_the_move_that_would_follow():
    moves = listed(dealt(f"{NINE_MELDED} Kc", JUNK, "Qd"))
    assert (moves["take"]["then"], moves["take"]["deadwood"]) == ("knock Kc", 0)
    assert (moves["pass"]["deadwood"], moves["pass"]["danger"]) == (10, 0)
    assert "then" not in moves["pass"]


@pytest.mark.parametrize(("danger", "percent"), [(0.0649, 6), (0.0651, 7), (0.0749, 7), (0.007, 1)])
def test_a_listed_danger_rounds_to_the_percentage_in_a_reason(danger, percent):
    view = view_of(after_drawing("2c 3c 4c 5c 7c 7d 7h 8h 9h Qd", "Ks"), 0)
    evaluation = evaluate(hank.shipped_model(), [view])[0]
    evaluation.belief["melds"][:] = danger
    shown = advice(evaluation, "Hank")["moves"][0]["danger"]
    assert odds(danger) == f"about {percent}%"
    assert percent - 0.5 < 100 * shown < percent + 0.5


def test_the_checker_notices_a_wrong_fact():
    view = view_of(after_drawing("2c 3c 4c 5c 7c 7d 7h 8h 9h Qd", "Ks"), 0)
    situation, moves = situation_of(evaluate(hank.shipped_model(), [view])[0]), hint(view)["moves"]
    assert not faults_in_moves(moves, situation)
    assert faults_in_moves(moves[1:], situation)
    for wrong in {"deadwood": 1}, {"outs": ["Kh"]}, {"gin": ["As"]}, {"ends_hand": True}:
        assert faults_in_moves([moves[0] | wrong, *moves[1:]], situation)


def test_the_other_hand_has_the_cards_taken_and_those_that_go_with_them():
    game = dealt("Ac 2c 4d 5d 7s 9s Jc Qc Kd Ks", "8c 8d 2h 3h 4s 6c Td Js Qh Kh", "8h")
    assert hint(view_of(game, 0))["other_hand"] == {"known": [], "likely": []}
    other = hint(view_of(played(game, "pass", "take", "discard Kh"), 0))["other_hand"]
    chances = [likely["chance"] for likely in other["likely"]]
    assert other["known"] == ["8h"]
    assert {likely["card"] for likely in other["likely"][:3]} <= {"8c", "8d", "8s", "7h", "9h"}
    assert len(chances) >= 2
    assert chances == sorted(chances, reverse=True)


def test_without_a_history_nobody_is_said_to_have_thrown_a_card():
    model, name = hank.shipped_model(), _("your opponent")
    with_history = evaluate(model, [view for seed in range(3) for view in views(seed, most=150)])
    without = evaluate_positions(
        model,
        [evaluation.view._replace(history=()) for evaluation in with_history],
        np.array([evaluation.position for evaluation in with_history]),
    )
    before, after = (
        " ".join(advice(evaluation, name)["why"] for evaluation in evaluations)
        for evaluations in (with_history, without)
    )
    assert "your opponent threw" in before
    assert "threw" not in after
    assert "your opponent picked up" in after
