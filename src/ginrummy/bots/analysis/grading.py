"""Grading one seat's game. It skips a review's luck and reasons, and so takes far less time."""

from itertools import groupby

from ginrummy.bots.analysis.attribution import theme_of
from ginrummy.bots.analysis.costs import is_mistake
from ginrummy.bots.analysis.decisions import Decision, judged, performance_of
from ginrummy.bots.analysis.grades import Example, GradedGame, OwnPuzzle
from ginrummy.bots.analysis.puzzles import makes_a_puzzle
from ginrummy.bots.analysis.themes import Theme, ThemeCost
from ginrummy.engine.record import Record
from ginrummy.engine.seats import Seat

PUZZLES_A_GAME = 3  # and beyond those, the costliest of each other theme


def graded(record: Record, seat: Seat) -> GradedGame:
    decisions = decisions_of(record, seat)
    puzzles: list[OwnPuzzle] = []
    themes: dict[Theme, ThemeCost] = {}
    examples: dict[Theme, Example] = {}
    for place, decision in sorted(decisions.items(), key=lambda item: -item[1].points_lost):
        if not (theme := theme_of(decision)):
            continue
        mistakes, lost = themes.get(theme, ThemeCost(0, 0.0))
        if is_mistake(decision.best, decision.played):
            mistakes += 1
            examples.setdefault(theme, Example(decision.points_lost, *place))
        themes[theme] = ThemeCost(mistakes, lost + decision.points_lost)
        is_wanted = len(puzzles) < PUZZLES_A_GAME or all(kept.theme != theme for kept in puzzles)
        if is_wanted and makes_a_puzzle(decision):
            puzzles.append(OwnPuzzle(*place, theme))
    return GradedGame(performance_of(decisions.values()), puzzles, themes, examples)


def decisions_of(record: Record, seat: Seat) -> dict[tuple[int, int], Decision]:
    """By the hand's number and the move's."""
    decisions: dict[tuple[int, int], Decision] = {}
    # A hand at a time, as in a review: the size of a batch can change the rounding.
    for _, in_hand in groupby(record.faced_by(seat).items(), key=lambda item: item[0][0]):
        own = dict(in_hand)
        decisions.update(zip(own, judged(list(own.values())), strict=True))
    return decisions
