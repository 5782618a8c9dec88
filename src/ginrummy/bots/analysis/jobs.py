"""Analysis for a worker to run. Each job imports Hank itself, so naming one imports no NumPy."""

from ginrummy.bots.analysis.answers import Analysis, PuzzleVerdict, Review
from ginrummy.bots.analysis.board import Board
from ginrummy.bots.analysis.drills import Drill, DrillKind
from ginrummy.bots.analysis.grades import GradedGame
from ginrummy.bots.levels import Level
from ginrummy.engine.moves import Move
from ginrummy.engine.record import Record
from ginrummy.engine.seats import Seat
from ginrummy.engine.tally import Final
from ginrummy.engine.view import View, view_of
from ginrummy.table.log import READY, Entry
from ginrummy.table.replaying import Damaged, replayed, setup_from
from ginrummy.table.setup import Setup
from ginrummy.table.state import Status, Table


def analysis(position: Board | View) -> Analysis:
    from ginrummy.bots.analysis import board_advice

    return board_advice.analysis(position)


def verdict(view: View, answer: Move) -> PuzzleVerdict:
    from ginrummy.bots.analysis import puzzles

    return puzzles.verdict(view, answer)


def drill(kind: DrillKind, seed: str) -> Drill:
    from ginrummy.bots.analysis import drill_hands

    return drill_hands.drill(kind, seed)


def review(record: Record, seat: Seat) -> Review:
    from ginrummy.bots.analysis import review

    return review.review(record, seat)


def grades(setup: str, log: list[Entry], seats: list[Seat]) -> list[GradedGame] | None:
    """None until Hank is compiled. The log is replayed here, to spare the server that work."""
    from ginrummy.bots.analysis.grading import graded
    from ginrummy.bots.hank import compiler

    if compiler.share_compiled() < 1:
        return None
    compiler.compile_now()
    table = replayed(Table.opened(setup_from(setup)), log)
    if table.status is not Status.FINISHED:
        raise Damaged("the end of its log is missing")
    record = table.record(("", ""))
    return [graded(record, seat) for seat in seats]


def experts_result(setup: Setup) -> Final:
    """With Expert in both seats. The set-up must be of a whole game against him."""
    from ginrummy.bots import hank

    table = Table.opened(setup)
    while table.game.final is None:
        seat = table.game.turn
        move = READY if seat is None else hank.choose(view_of(table.game, seat), Level.EXPERT).text
        table = table.after(Entry("", table.version + 1, seat or 0, move, 0))
    return table.game.final
