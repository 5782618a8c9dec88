"""All that someone standing by the table has seen. Onlookers get this and nothing else."""

from typing import TypeAlias

from typing_extensions import TypedDict

from ginrummy.engine.cards import NAMES, CardJson
from ginrummy.engine.game import Game
from ginrummy.engine.moves import Action, Move
from ginrummy.engine.rules import RulesJson
from ginrummy.engine.seats import Seat
from ginrummy.engine.sheet import ColumnJson
from ginrummy.engine.showdown import Ending, HandSummaryJson, Result, ResultJson
from ginrummy.engine.tally import FinalJson

PublicResult: TypeAlias = ResultJson | HandSummaryJson


class PublicViewJson(TypedDict):
    """What has lain face up: a view with no `seat`, `cards`, `drawn` or `legal`.

    `held` counts each seat's cards. In `history` a knock names no card, and the `result` of a void
    hand has only `kind`, `knocker`, `winner` and `points`.
    """

    rules: RulesJson
    scores: list[int]
    hands_won: list[int]
    games: list[ColumnJson] | None
    dealer: Seat
    turn: Seat | None
    upcard: CardJson | None
    knock_limit: int
    doubled: bool
    stock: int
    held: list[int]
    discards: list[CardJson]
    history: list[tuple[Seat, str]]
    result: PublicResult | None
    final: FinalJson | None


def public_view(game: Game) -> PublicViewJson:
    """Built by listing what to include, so that nothing new can leak by default."""
    hand, rules = game.hand, game.rules
    return {
        "rules": rules.to_json(),
        "scores": list(game.scores),
        "hands_won": list(game.hands_won),
        "games": game.sheet.games_json(),
        "dealer": game.dealer,
        "turn": game.turn,
        "upcard": NAMES[hand.upcard] if hand else None,
        "knock_limit": hand.knock_limit if hand else rules.knock_limit,
        "doubled": rules.doubled_under(hand.upcard) if hand else False,
        "stock": hand.stock if hand else 0,
        "held": [cards.bit_count() for cards in hand.held] if hand else [0, 0],
        "discards": [NAMES[card] for card in hand.discards] if hand else [],
        "history": [(seat, _as_seen(move)) for seat, move in hand.history] if hand else [],
        "result": public_result(hand.result) if hand and hand.result else None,
        "final": game.final.to_json() if game.final else None,
    }


def public_result(result: Result) -> PublicResult:
    """Nobody lays down a void hand."""
    return result.summary() if result.kind is Ending.VOID else result.to_json()


def _as_seen(move: Move) -> str:
    """Only a discard goes face up. A knocker's last card goes face down."""
    return move.text if move.action is Action.DISCARD else move.action.value
