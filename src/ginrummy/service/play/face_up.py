"""A game's hands step by step, with both players' cards face up: for a review, or a replay."""

from typing_extensions import TypedDict

from ginrummy.engine.cards import NAMES, Card, CardJson
from ginrummy.engine.game import Game
from ginrummy.engine.hand import Hand
from ginrummy.engine.seats import Pair, Seat, by_seat
from ginrummy.engine.sheet import ColumnJson
from ginrummy.engine.showdown import ResultJson
from ginrummy.table.answers import ArrangementJson
from ginrummy.table.payload import arranged


class FaceUpStepJson(TypedDict):
    """The table after the deal or a move. `card` is the one that moved, `top` the top discard."""

    seat: Seat | None
    move: str | None
    card: CardJson | None
    stock: int
    top: CardJson | None
    hands: list[ArrangementJson]


class FaceUpHandJson(TypedDict):
    """`scores`, `hands_won` and `games` are as in a view, before the hand. `steps` has one for the
    deal, and one for each move.
    """

    dealer: Seat
    scores: list[int]
    hands_won: list[int]
    games: list[ColumnJson] | None
    result: ResultJson | None
    steps: list[FaceUpStepJson]


def face_up(dealt: Game, played: Hand) -> FaceUpHandJson:
    """One of a record's `deals`."""
    return {
        "dealer": played.dealer,
        "scores": list(dealt.scores),
        "hands_won": list(dealt.hands_won),
        "games": dealt.sheet.games_json(),
        "result": played.result.to_json() if played.result else None,
        "steps": _steps(played),
    }


def _steps(played: Hand) -> list[FaceUpStepJson]:
    hand = Hand.deal(played.rules, played.dealer, played.deck)
    held = (arranged(hand.held[0]), arranged(hand.held[1]))
    steps = [_step(hand, held, None, None, None)]
    for seat, move in played.history:
        hand = hand.play(move)
        held = by_seat(seat, arranged(hand.held[seat]), held[1 - seat])
        card = hand.drawn if move.card is None else move.card
        steps.append(_step(hand, held, seat, move.text, card))
    return steps


def _step(
    hand: Hand, held: Pair[ArrangementJson], seat: Seat | None, move: str | None, card: Card | None
) -> FaceUpStepJson:
    return {
        "seat": seat,
        "move": move,
        "card": None if card is None else NAMES[card],
        "stock": hand.stock,
        "top": NAMES[hand.discards[-1]] if hand.discards else None,
        "hands": list(held),
    }
