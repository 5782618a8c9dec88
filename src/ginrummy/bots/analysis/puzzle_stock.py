"""Making the stock of puzzles, from Expert's games against himself."""

import json
from collections import Counter
from collections.abc import Iterator
from itertools import count

from ginrummy.bots import hank
from ginrummy.bots.analysis.costs import CLEAR_MISTAKE, points_lost
from ginrummy.bots.analysis.puzzles import has_a_clear_answer
from ginrummy.bots.arena import simple
from ginrummy.bots.arena.match import Match, play_round
from ginrummy.bots.arena.players import hank_player
from ginrummy.bots.hank.evaluation import Evaluation, evaluate
from ginrummy.bots.levels import Level
from ginrummy.engine.moves import Action
from ginrummy.engine.record import Record
from ginrummy.engine.rules import PRESETS
from ginrummy.engine.view import View, view_of

# Of every eight puzzles. Each question has both answers about equally often, so none is a safe bet.
SHARES = {"take": 1, "leave": 1, "discard": 4, "knock": 1, "play on": 1}
GAMES_AT_ONCE = 32
_LEFT_OUT = ("games", "result", "final")


def stock(size: int, seed: int) -> Iterator[str]:
    """Lines of JSON, each a view. No two come from one hand."""
    made = Counter[str]()
    for views in _hands(seed):
        for evaluation in reversed(evaluate(hank.shipped_model(), views)):
            kind = _kind(evaluation)
            if kind and made[kind] < size * SHARES[kind] / sum(SHARES.values()):
                made[kind] += 1
                yield _line(evaluation.view)
                break
        if made.total() == size:
            return


def _hands(seed: int) -> Iterator[list[View]]:
    """The views of each hand. Only one game of each pair is played, since both have one deal."""
    expert = hank_player(Level.EXPERT)
    match = Match((Level.EXPERT, Level.EXPERT), PRESETS["standard"], 0, seed)
    for first in count(0, 2 * GAMES_AT_ONCE):
        numbers = range(first, first + 2 * GAMES_AT_ONCE, 2)
        for game in play_round(match, (expert, expert), numbers)[1].values():
            hands: list[list[View]] = [[] for _ in game.hands]
            for hand, _, before, _ in Record(match.names, game, ()).steps():
                hands[hand - 1].append(view_of(before, before.hands[-1].turn))
            yield from hands


def _kind(evaluation: Evaluation) -> str | None:
    """None unless one move is clearly best, and another is both tempting and a clear mistake."""
    view, [best, *others] = evaluation.view, evaluation.candidates
    if best.is_gin or not has_a_clear_answer(evaluation):
        return None
    mistakes = [other for other in others if points_lost(best, other) >= CLEAR_MISTAKE]
    is_against_habit = simple.choose(view) in (mistake.move for mistake in mistakes)
    match best.move.action:
        case Action.KNOCK:
            return "knock" if len(mistakes) == len(others) and best.deadwood > 2 else None
        case _ if not is_against_habit:
            return None
        case Action.DISCARD:
            may_knock = any(move.action is Action.KNOCK for move in view.legal)
            return "play on" if may_knock else "discard"
        case action:
            return "take" if action is Action.TAKE else "leave"


def _line(view: View) -> str:
    fields = {key: value for key, value in view.to_json().items() if key not in _LEFT_OUT}
    return json.dumps(fields | {"rules": view.rules.preset}, separators=(",", ":"))
