"""What runs in Hank's workers. He is imported only there, which keeps NumPy out of the server."""

from importlib import import_module

from ginrummy.bots.analysis.answers import Analysis, Hint, PuzzleVerdict, Review
from ginrummy.bots.analysis.board import Board
from ginrummy.bots.analysis.grades import GradedGame
from ginrummy.bots.levels import Level
from ginrummy.bots.threads import use_one_thread
from ginrummy.engine.moves import Move
from ginrummy.engine.record import Record
from ginrummy.engine.seats import Seat
from ginrummy.engine.tally import Final
from ginrummy.engine.view import View
from ginrummy.table.log import Entry
from ginrummy.table.replaying import Damaged, replayed, setup_from
from ginrummy.table.setup import Setup
from ginrummy.table.state import Status, Table


def prepare(is_extra: bool) -> None:
    """A pool's first worker answers at once, in plain Python. An extra one can wait to be fast."""
    prepare_to_compile(is_extra)
    from ginrummy.bots.hank.model import kernels

    kernels.load_when_cached()
    if is_extra and not kernels.needs_compiling():
        kernels.compile_now()


def prepare_to_compile(_is_extra: bool) -> None:
    use_one_thread()
    import_module("ginrummy.bots.hank")


def needs_compiling() -> bool:
    from ginrummy.bots.hank.model import kernels

    return kernels.needs_compiling()


def compile_now() -> None:
    from ginrummy.bots import hank

    hank.compile_now()


def version() -> str:
    from ginrummy.bots import hank

    return hank.version()


def share_compiled() -> float:
    from ginrummy.bots.hank.model import kernels

    return kernels.share_compiled()


def moves(turns: list[tuple[View, Level]]) -> list[tuple[str, str]]:
    from ginrummy.bots import hank

    return [(move.text, hank.version()) for move in hank.choose_all(turns)]


def hint(view: View) -> Hint:
    from ginrummy.bots.analysis import hints

    return hints.hint(view)


def objection(view: View, intended: Move) -> Hint | None:
    from ginrummy.bots.analysis import tutor

    return tutor.objection(view, intended)


def analysis(board: Board) -> Analysis:
    from ginrummy.bots.analysis import board_advice

    return board_advice.analysis(board)


def verdict(view: View, answer: Move) -> PuzzleVerdict:
    from ginrummy.bots.analysis import puzzles

    return puzzles.verdict(view, answer)


def review(record: Record, seat: Seat) -> Review:
    from ginrummy.bots.analysis import review

    return review.review(record, seat)


def grades(setup: str, log: list[Entry], seats: list[Seat]) -> list[GradedGame] | None:
    """None until Hank is compiled. The log is replayed here, to spare the server that work."""
    from ginrummy.bots import hank
    from ginrummy.bots.analysis.grading import graded

    if share_compiled() < 1:
        return None
    hank.compile_now()
    table = replayed(Table.opened(setup_from(setup)), log)
    if table.status is not Status.FINISHED:
        raise Damaged("the end of its log is missing")
    record = table.record(("", ""))
    return [graded(record, seat) for seat in seats]


def experts_result(setup: Setup) -> Final:
    from ginrummy.bots.analysis import par

    return par.experts_result(setup)
