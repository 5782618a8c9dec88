"""Making the stock of puzzles, from Expert's games against himself."""

import json
from collections import Counter
from collections.abc import Iterator
from itertools import count

from ginrummy.bots import hank
from ginrummy.bots.analysis.attribution import theme_of
from ginrummy.bots.analysis.costs import CLEAR_MISTAKE, points_lost
from ginrummy.bots.analysis.decisions import Decision
from ginrummy.bots.analysis.facts import facts_of
from ginrummy.bots.analysis.puzzles import has_a_clear_answer
from ginrummy.bots.analysis.themes import Theme
from ginrummy.bots.arena import simple
from ginrummy.bots.arena.match import Match, play_round
from ginrummy.bots.arena.players import hank_player
from ginrummy.bots.hank.evaluation import Evaluation, evaluate
from ginrummy.bots.levels import Level
from ginrummy.engine.moves import Action
from ginrummy.engine.record import Record
from ginrummy.engine.rules import PRESETS
from ginrummy.engine.view import View, view_of

THEMES = [theme for theme in Theme if theme is not Theme.OTHER]
GAMES_AT_ONCE = 32
_LEFT_OUT = ("games", "result", "final")


def stock(size: int, seed: int) -> Iterator[str]:
    """Lines of JSON, each a view with its theme, in equal shares. No two come from one hand."""
    made = Counter[Theme]()
    for views in _hands(seed):
        for evaluation in reversed(evaluate(hank.shipped_model(), views)):
            theme = _theme(evaluation)
            if theme in THEMES and made[theme] < size / len(THEMES):
                made[theme] += 1
                yield _line(evaluation.view, theme)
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


def _theme(evaluation: Evaluation) -> Theme | None:
    """That of the tempting mistake. None unless there is one, and one move is clearly best."""
    [best, *others] = evaluation.candidates
    if best.is_gin or not has_a_clear_answer(evaluation):
        return None
    mistakes = [other for other in others if points_lost(best, other) >= CLEAR_MISTAKE]
    if best.move.action is Action.KNOCK:
        return Theme.KNOCK_LATE if len(mistakes) == len(others) and best.deadwood > 2 else None
    habit = simple.choose(evaluation.view)
    if any(mistake.move == habit for mistake in mistakes):
        return theme_of(Decision(habit, evaluation))
    # `simple` never keeps too many points. The temptation to is a hand with more outs.
    if best.move.action is Action.DISCARD and mistakes and mistakes[0] is others[0]:
        keeps_outs = facts_of(evaluation, others[0]).has_more_outs_than(facts_of(evaluation, best))
        if keeps_outs and theme_of(Decision(others[0].move, evaluation)) is Theme.HIGH_DEADWOOD:
            return Theme.HIGH_DEADWOOD
    return None


def _line(view: View, theme: Theme) -> str:
    fields = {key: value for key, value in view.to_json().items() if key not in _LEFT_OUT}
    return json.dumps(fields | {"rules": view.rules.preset, "theme": theme}, separators=(",", ":"))
