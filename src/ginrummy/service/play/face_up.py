"""A game's hands step by step, with both players' cards face up: for a review, or a replay."""

import asyncio

from typing_extensions import TypedDict

from ginrummy.engine.cards import NAMES, Card, CardJson
from ginrummy.engine.hand import Hand
from ginrummy.engine.record import Record
from ginrummy.engine.seats import Seat
from ginrummy.engine.sheet import ColumnJson, Sheet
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
    """`scores`, `hands_won` and `games` are as in a view, before the hand."""

    dealer: Seat
    scores: list[int]
    hands_won: list[int]
    games: list[ColumnJson] | None
    result: ResultJson | None
    steps: list[FaceUpStepJson]


async def face_up(record: Record) -> list[FaceUpHandJson]:
    hands: list[FaceUpHandJson] = []
    sheet = Sheet.blank(record.game.rules)
    for hand in record.game.hands:
        hands.append(
            {
                "dealer": hand.dealer,
                "scores": list(sheet.current.scores),
                "hands_won": list(sheet.current.hands_won),
                "games": sheet.games_json(),
                "result": hand.result.to_json() if hand.result else None,
                "steps": _steps(hand),
            }
        )
        if hand.result and hand.result.winner is not None:
            sheet = sheet.with_win(hand.rules, hand.result.winner, hand.result.points)
        await asyncio.sleep(0)  # a long game must not hold up the live tables
    return hands


def _steps(played: Hand) -> list[FaceUpStepJson]:
    hand = Hand.deal(played.rules, played.dealer, played.deck)
    steps = [_step(hand, None, None, None)]
    for seat, move in played.history:
        hand = hand.play(move)
        steps.append(_step(hand, seat, move.text, hand.drawn if move.card is None else move.card))
    return steps


def _step(hand: Hand, seat: Seat | None, move: str | None, card: Card | None) -> FaceUpStepJson:
    return {
        "seat": seat,
        "move": move,
        "card": None if card is None else NAMES[card],
        "stock": hand.stock,
        "top": NAMES[hand.discards[-1]] if hand.discards else None,
        "hands": [arranged(cards) for cards in hand.held],
    }
