"""The reasons for chosen positions, held to a checker that shares no code with them."""

import re
from random import Random

import pytest

from benchmarks.reasons import situation_of
from ginrummy.bots import hank
from ginrummy.bots.analysis.facts import facts_of
from ginrummy.bots.analysis.hints import advice
from ginrummy.bots.analysis.reasons import Perspective, reason
from ginrummy.bots.analysis.reasons.comparison import compare
from ginrummy.bots.analysis.reasons.unclear import close_or_judgement
from ginrummy.bots.hank.evaluation import evaluate
from ginrummy.engine.cards import NAMES, NEW_DECK
from ginrummy.engine.game import Game
from ginrummy.engine.moves import DISCARDS, DRAW, parse_move
from ginrummy.engine.rules import Rules
from ginrummy.engine.view import view_of
from tests.support.claims import agrees_with_its_table, fault_in
from tests.support.games import at_score, dealt, played

FOUR_GIN_CARDS = "2c 3c 4c 5d 5h 5s 7s 8s 9s 6d Kh"
KING_AND_TEN = "2c 3c 4c 5d 5h 5s Ah 2s 3d Kh Ts"
LOW_KNOCK = "Ac 2c 3c 5d 5h 5s Jh Qh Kh 4d Ks"


def position(cards, top=None, stock=30, scores=(0, 0), **rules):
    """The mover holds ten cards and faces `top`, or has just drawn the last of eleven.

    Both players have thrown every card that they drew, until `stock` cards were left.
    """
    held = cards.split()
    rest = [name for name in NAMES.values() if name not in (*held, top)]
    # The low cards are kept back, so that they are still unseen when the stock is nearly out.
    own, other, rest = " ".join(held[:10]), " ".join(rest[:20:2]), [*rest[1:20:2], *rest[20:]][::-1]
    if top:
        return view_of(at_score(dealt(own, other, top, **rules), scores), 0)
    seat, earlier = stock % 2, 30 - stock
    hands = (other, own) if seat else (own, other)
    game = played(dealt(*hands, *rest[: 1 + earlier], held[10], **rules), "pass", "pass", "draw")
    for _ in range(earlier):
        game = game.play(DISCARDS[game.hand.drawn]).play(DRAW)
    return view_of(at_score(game, scores[::-1] if seat else scores), seat)


def why(view, instead_of=None):
    """The reason, which the checker must accept."""
    move = instead_of and parse_move(instead_of)
    if move and move.layout:
        view = view._replace(legal=(*view.legal, move))
    evaluation = evaluate(hank.shipped_model(), [view])[0]
    sentence = reason(evaluation, Perspective("Hank"), move).sentence
    assert not fault_in(sentence, situation_of(evaluation, played=move and move.text)), sentence
    return sentence


def fault(sentence, view, instead_of=None):
    evaluation = evaluate(hank.shipped_model(), [view])[0]
    return fault_in(sentence, situation_of(evaluation, played=instead_of))


def test_the_checker_rejects_a_table_that_differs_from_its_reason():
    [evaluation] = evaluate(hank.shipped_model(), [position("Tc Jc Qc Kc 2c 2d 2h 3c 4d 5c 5d")])
    hint = advice(evaluation, "Hank", parse_move("discard 5c"))
    assert "would give gin" in hint["why"]
    assert agrees_with_its_table(hint)
    for other in None, "discard Tc":
        assert not agrees_with_its_table(hint | {"rival": other})
    for change in {"gin": ["3d"]}, {"ends_hand": True}, {"deadwood": 0}:
        assert not agrees_with_its_table(hint | {"moves": [m | change for m in hint["moves"]]})


def test_no_draw_is_named_where_the_choice_is_to_take_or_pass():
    deals = [
        Game.new(Rules(), 1).deal(tuple(Random(seed).sample(NEW_DECK, 52))) for seed in range(60)
    ]
    offers = evaluate(hank.shipped_model(), [view_of(game, 0) for game in deals])
    said = {reason(offer, Perspective("Hank")).sentence for offer in offers}
    for offer in offers:
        said.add(close_or_judgement(compare(offer, offer.candidates[1], Perspective("Hank"))))
    assert [sentence for sentence in said if "draw" in sentence] == []
    for words in "is better than passing", "passing is better than":
        assert any(words in sentence for sentence in said)


def test_the_checker_rejects_a_choice_that_is_not_on_offer():
    view = position("Ah As 2c 2h 4s 6h 7d 7h 8d Jc", top="5c")
    assert not fault("In Hank’s judgement, passing is better than taking the 5♣.", view)
    assert fault("In Hank’s judgement, a draw is worth more than the 5♣.", view) == "not on offer"


def test_a_card_that_one_draw_would_meld_is_not_called_hopeless():
    """The 8♣ or J♣ would meld the 9♣, by taking the 10♣ from its set."""
    view = position("Tc Td Ts Kc Kd Ks As 5c 6h 9c Qd")
    for move in [None, *(move.text for move in view.legal[:-1] if move.text != "discard Qd")]:
        assert "can meld the 9♣" not in why(view, move)


def test_the_checker_counts_a_meld_that_breaks_up_another():
    view = position("Tc Td Ts Kc Kd Ks 5c 5d Ah 2s 9c")
    sentence = "Drawing the 5♥ or 5♠ would meld the 5♣, while no single draw can meld the 9♣."
    assert fault(sentence, view) == "false"
    view = position("Tc Td Ts Kc Kd Ks 5c 5d Ah 2s 8h")
    assert not fault(sentence.replace("9♣", "8♥"), view)


def test_a_card_that_makes_a_run_is_not_said_to_make_no_meld():
    view = position("3s 4h 5s 6c 6d 7h 8d 8h 8s 9c", top="7d")
    assert "no meld" not in why(view)


def test_a_fall_in_deadwood_names_the_discard_that_it_assumes():
    view = position("Qc Qd Qs Ac 2h 4d 5c 5s 6h 9d", top="5h")
    sentence = "The 5♥ makes 5♣ 5♥ 5♠, and throwing the 6♥ then cuts the deadwood from 32 to 16."
    assert why(view) == sentence
    assert fault(sentence.replace("6♥", "9♦"), view) == "false"


def test_where_only_gin_goes_out_a_card_is_taken_for_its_gin_cards():
    view = position("Ad 5c 5h 5s 7c 7d 7h 8d Kd Ks", top="5d", knock_limit=0)
    assert why(view) == (
        "Swapping the 8♦ for the 5♦ raises the cards that would give gin from 0 to 2."
    )


def test_outs_that_gain_nothing_are_no_argument():
    [evaluation] = evaluate(hank.shipped_model(), [position("2d 3s 4h 5d 6c 6s 7d 7h Tc Td Ts")])
    facts = {each.move.text: facts_of(evaluation, each) for each in evaluation.candidates}
    breaking, plain = facts["discard Ts"], facts["discard 3s"]
    assert breaking.outs.bit_count() > plain.outs.bit_count()
    assert not breaking.has_more_outs_than(plain)


def test_gin_cards_are_named_where_they_separate_two_discards():
    assert why(position("Tc Jc Qc Kc 2c 2d 2h 3c 4d 5c 5d"), "discard 5c") == (
        "Throwing the 3♣ leaves 4 cards that would give gin (3♦ 5♥ 5♠ 6♦); "
        "throwing the 5♣ leaves 2."
    )


def test_a_king_and_a_ten_differ_in_something_other_than_deadwood():
    view = position(KING_AND_TEN)
    assert re.match("The K♥ is safer|The 10♠ has more room to grow", why(view, "discard Ts"))
    assert fault("Throwing the K♥ leaves 16 deadwood; throwing the 10♠ leaves 16.", view) == "false"


def test_the_score_is_the_reason_for_a_move_that_would_differ_at_no_score():
    assert "0–0" not in why(position(LOW_KNOCK))
    sentence = why(position(LOW_KNOCK, scores=(0, 94)))
    assert "at 0–0 a knock would be better, but at 0–94" in sentence

    waits_anyway = position(FOUR_GIN_CARDS, scores=(0, 94))
    assert "0–0" not in why(waits_anyway)
    assert fault(sentence, waits_anyway) == "false"


def test_a_reason_to_wait_has_only_what_speaks_for_waiting():
    view = position(FOUR_GIN_CARDS)
    assert re.fullmatch(
        r"It pays to wait: throwing the K♥ leaves \d cards that would give gin \(.*\)\.", why(view)
    )
    for knock in "under 1%", "about 1%":
        for waiting in range(30):
            sentence = (
                f"It pays to wait: the risk of an undercut by an expert is {knock}, and the risk "
                f"of losing the hand by playing on is about {waiting + 2}%."
            )
            assert fault(sentence, view) == "false"


def test_one_gin_card_is_not_the_reason_to_wait_when_there_are_many_outs():
    view = position("As 3s 4h 4s 5d 5h 5s 9d Td Jd 2h", stock=12)
    reason = "It pays to wait for a better hand: throwing the A♠ leaves 6 useful cards to draw."
    assert why(view) == reason


@pytest.mark.parametrize("stock", [2, 3])
@pytest.mark.parametrize(
    "cards", [FOUR_GIN_CARDS, KING_AND_TEN, "2c 3c 4c Ah As 2d 2h 3d Ac 4h Ks"]
)
def test_no_reason_cites_a_draw_that_cannot_come(cards, stock):
    view = position(cards, stock=stock)
    best = evaluate(hank.shipped_model(), [view])[0].candidates[0].move
    others = [move.text for move in view.legal if move != best]
    if stock == 2:  # where one discard is as good as another
        others = [move for move in others if not move.startswith("discard") or "knock" in best.text]
    for move in None, *others:
        assert not re.search(
            r"give gin|chances to meld|useful card|[Dd]raw|would meld", why(view, move)
        )


def test_the_checker_rejects_a_draw_that_cannot_come():
    def wait_for_outs(stock):
        view = position(FOUR_GIN_CARDS, stock=stock)
        situation = situation_of(evaluate(hank.shipped_model(), [view])[0], best="discard Kh")
        count = len(situation.outs(situation.hand - {"Kh"}))
        sentence = (
            f"It pays to wait for a better hand: throwing the K♥ "
            f"leaves {count} useful cards to draw."
        )
        return count > 0, fault_in(sentence, situation)

    assert wait_for_outs(4) == (True, None)
    assert wait_for_outs(3) == (True, "false")


def test_a_knock_is_compared_with_the_knock_that_was_played():
    view = position("2c 3c 4c 9d 9h 9s Ah 2s 2d 3h 5h", scores=(0, 0), knock_limit=10)
    assert why(view, "knock 3h") == (
        "Knocking with the 5♥ leaves 8 deadwood; knocking with the 3♥ leaves 10."
    )
    view = position("2c 3c 4c 5c 9d 9h 9s Ah 2s Ad Kh")
    assert why(view, "knock Kh / 3c 4c 5c / 9d 9h 9s") == (
        "Laying out 2♣ 3♣ 4♣ 5♣ and 9♦ 9♥ 9♠ leaves 4 deadwood, and not 6."
    )


def test_passing_up_gin_is_put_down_to_the_totals():
    """Hank does this so seldom that the test makes the choice for him."""
    view = position("2c 3c 4c 5c 9d 9h 9s Jh Qh Kh Ks", scores=(90, 20), preset="classic")
    evaluation = evaluate(hank.shipped_model(), [view])[0]
    gins_last = sorted(evaluation.candidates, key=lambda candidate: candidate.is_gin)
    sentence, _ = reason(evaluation._replace(candidates=gins_last), Perspective("Hank"))
    assert sentence.startswith("The totals decide this game")
    assert not fault_in(sentence, situation_of(evaluation, best=gins_last[0].move.text))
    assert fault_in(sentence, situation_of(evaluation)) == "false"


def test_an_early_knock_is_for_the_deadwood_that_it_catches():
    assert why(position(LOW_KNOCK)).startswith("A knock now should score well")
