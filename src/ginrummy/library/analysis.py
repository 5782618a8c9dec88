"""Expert's opinion of a position."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from ginrummy.engine.errors import GinError, quoted
from ginrummy.engine.rules import parse_rules
from ginrummy.values.cards import AnyCards, Cards, text_of
from ginrummy.values.game import AnyRules
from ginrummy.values.move import Move
from ginrummy.values.numbers import whole
from ginrummy.values.view import View, view_to_move

if TYPE_CHECKING:
    from ginrummy.bots.analysis.answers import Hint


@dataclass(frozen=True, slots=True)
class Candidate:
    """A legal move. `chance` is of winning the game after it, and `danger` the odds that the card
    it throws melds in the other hand. `outs` are the unseen cards that would meld some deadwood.
    `theme` names the fault in a move that costs something, and `undercut` is a knock's odds of one.
    """

    move: Move
    chance: float
    deadwood: int
    danger: float
    outs: Cards
    theme: str | None
    undercut: float | None


@dataclass(frozen=True, slots=True)
class Analysis:
    """The best move and the reason for it. `candidates` has every legal move, the best first, and
    `assumed` a sentence for each thing that a typed position left out. Where there is a knock
    but no gin, `knock` says what it risks and what waiting may win.
    """

    move: Move
    why: str
    candidates: tuple[Candidate, ...] = field(repr=False)
    assumed: tuple[str, ...] = field(repr=False)
    knock: str | None = field(repr=False)


def analyse(
    position: View | AnyCards,
    *,
    top: str | None = None,
    dead: AnyCards = "",
    theirs: AnyCards = "",
    taken: str | None = None,
    upcard: str | None = None,
    stock: int | None = None,
    scores: tuple[int, int] | None = None,
    rules: AnyRules | None = None,
) -> Analysis:
    """Of a view; or of eleven cards, or ten and `top`, with whatever else is known.

    The keywords are those of `ginrummy analyse`. `scores` has the player's own first.
    """
    from ginrummy.bots import hank
    from ginrummy.bots.analysis import board, board_advice

    top, taken, upcard = ("" if card is None else text_of(card) for card in (top, taken, upcard))
    dead, theirs, scores = text_of(dead), text_of(theirs), _pair(scores)
    stock = None if stock is None else whole(stock, "The stock")
    if isinstance(position, View):
        given = (each is not None for each in (stock, scores, rules))
        if any((top, dead, theirs, taken, upcard, *given)):
            raise GinError("A view holds the whole position, so give nothing else with it.")
        view = view_to_move(position)
        hank.compile_now()
        return _analysis(board_advice.analysis(view), [])
    chosen = parse_rules("standard" if rules is None else rules)
    question = board.Question(
        text_of(position), chosen, top, dead, theirs, taken, upcard, stock, scores
    )
    parsed = board.parse_board(question)
    hank.compile_now()
    answer = board_advice.analysis(parsed)
    return _analysis(answer, answer["assumed"])


def _pair(scores: tuple[int, int] | None) -> tuple[int, int] | None:
    if scores is None:
        return None
    try:
        own, other = scores
    except (TypeError, ValueError):
        raise GinError(f"Scores are two whole numbers, not {quoted(scores)}.") from None
    return whole(own, "A score"), whole(other, "A score")


def _analysis(hint: "Hint", assumed: list[str]) -> Analysis:
    candidates = tuple(
        Candidate(
            Move(each["move"]),
            each["chance"],
            each["deadwood"],
            each["danger"],
            Cards(each["outs"]),
            each["theme"] and str(each["theme"]),
            each.get("undercut"),
        )
        for each in hint["moves"]
    )
    why, knock = str(hint["why"]), str(hint["knock"]) if "knock" in hint else None
    return Analysis(Move(hint["move"]), why, candidates, tuple(map(str, assumed)), knock)
