"""The board's advice. Hank reads the order of play, so a typed position is given a likely one."""

from math import ceil
from random import Random

import numpy as np

from ginrummy.bots.analysis.answers import Analysis
from ginrummy.bots.analysis.board import YOUR_OPPONENT, Board
from ginrummy.bots.analysis.hints import advice
from ginrummy.bots.analysis.what_if import evaluate_samples
from ginrummy.bots.hank import shipped_model
from ginrummy.bots.hank.evaluation import Evaluation, evaluate, evaluate_positions
from ginrummy.bots.hank.model.arrays import Row
from ginrummy.bots.hank.model.meld_masks import NO_CARD
from ginrummy.bots.hank.model.position import POSITION, RECENT_THROWS, WHOLE_HAND, unseen
from ginrummy.bots.hank.model.stakes import utility_function_for
from ginrummy.engine.cards import Cards, each, gather, value_of
from ginrummy.engine.rules import FULL_STOCK, HAND_SIZE
from ginrummy.engine.view import View

SAMPLES = 8


def analysis(position: Board | View) -> Analysis:
    """A view has its history, so nothing is assumed of it."""
    if isinstance(position, Board):
        advised = advice(evaluation_of(position), YOUR_OPPONENT)
        return {**advised, "assumed": list(position.assumed)}
    [evaluation] = evaluate(shipped_model(), [position])
    return {**advice(evaluation, YOUR_OPPONENT, looks_back=position.rules.look_back), "assumed": []}


def evaluation_of(board: Board) -> Evaluation:
    """Hank has never seen a hand with discards missing, so those are filled in by guesses."""
    model, listed = shipped_model(), _position(board, 0)
    if not board.unlisted:
        return evaluate_positions(model, [board.view], np.array([listed]))[0]
    rng = Random(board.view.cards)
    samples = [
        _position(board, _guess(unseen(listed), board.unlisted, rng)) for _ in range(SAMPLES)
    ]
    return evaluate_samples(model, board.view, listed, np.array(samples))


def _guess(pool: Cards, count: int, rng: Random) -> Cards:
    """Weighted by the square of their value, since players throw high cards first."""
    ranked = sorted(each(pool), key=lambda card: -(rng.random() ** value_of(card) ** -2))
    return gather(ranked[:count])


def _position(board: Board, guessed: Cards) -> Row:
    """As if the opponent had thrown all the discards, the highest first and the top card last."""
    view = board.view
    top = view.discards[-1:] if view.cards.bit_count() == HAND_SIZE else ()
    thrown = [*reversed(each(gather(view.discards) & ~gather(top) | guessed)), *top]
    takes = board.theirs.bit_count()
    # Half of the turns so far were the opponent's. The mover's own takes are unknown, and left out.
    turns = (FULL_STOCK - view.stock + takes + len(top) + (view.stock < FULL_STOCK)) // 2

    position: Row = np.zeros(1, POSITION)[0]
    position["cards"], position["theirs"] = view.cards, board.theirs
    position["pile"], position["top"] = gather(thrown), thrown[-1] if thrown else 0
    position["just_taken"] = NO_CARD if board.taken is None else board.taken
    position["stock"], position["takes"], position["their_turns"] = view.stock, takes, turns
    position["knock_limit"], position["memory"] = view.knock_limit, WHOLE_HAND
    position["utility"] = utility_function_for(shipped_model(), view).by_outcome
    position["taken_at"][each(board.theirs)] = (turns + 1) // 2
    for place, card in enumerate(thrown, 1):
        position["thrown_at"][card] = ceil(place * turns / len(thrown))
    for age, card in enumerate(thrown[::-1][: min(turns, RECENT_THROWS)]):
        position["recent_throws"][age] = value_of(card)
    return position
