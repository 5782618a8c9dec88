"""Help for the player whose turn it is: a hint, or the tutor's word on a move before it is made.

Asking is refused at once, or gives a job that holds only the player's view. Calling the job does
the thinking, and it can be pickled to do that in another process.
"""

from collections.abc import Callable
from functools import partial

from typing_extensions import TypedDict

from ginrummy.bots.analysis.answers import Hint
from ginrummy.engine.errors import IllegalMove
from ginrummy.engine.moves import Move, parse_move
from ginrummy.engine.seats import Seat
from ginrummy.engine.view import View, view_of
from ginrummy.i18n import _
from ginrummy.refusals import ErrorCode, Refusal
from ginrummy.table.moves import stale
from ginrummy.table.setup import Allowance
from ginrummy.table.state import Table


class TableHintJson(Hint):
    """`version` is that of the table that the hint is for."""

    version: int


class TutorJson(TypedDict):
    """Null unless the move is a clear mistake. Its `why` then compares the best move with it."""

    objection: Hint | None


def hint(table: Table, seat: Seat) -> Callable[[], TableHintJson]:
    return partial(_hint, _view_to_advise_on(table, seat), table.version)


def tutor(table: Table, seat: Seat, version: int, typed: str) -> Callable[[], TutorJson]:
    if version != table.version:
        raise stale()
    view, move = _view_to_advise_on(table, seat), parse_move(typed)
    try:
        table.game.play(move)
    except IllegalMove as error:
        raise Refusal.of(ErrorCode.ILLEGAL, error) from None
    return partial(_objection, view, move)


def check_reviewable(table: Table) -> None:
    """Where there are no hints, Hank's opinion of past hands would be one for those to come."""
    if table.status.is_open and Allowance.EARLY_REVIEW not in table.setup.allows:
        raise Refusal(ErrorCode.NOT_NOW, _("This game can be reviewed when it is over."))


def _view_to_advise_on(table: Table, seat: Seat) -> View:
    setup = table.setup
    if Allowance.HINTS not in setup.allows:
        why = (
            _("This table has no hints.") if setup.bot else _("There are no hints between people.")
        )
        raise Refusal(ErrorCode.NOT_ALLOWED, why)
    view = view_of(table.game, seat)
    if not view.legal:
        raise Refusal(ErrorCode.NOT_NOW, _("You have no card to play just now."))
    return view


def _hint(view: View, version: int) -> TableHintJson:
    from ginrummy.bots.analysis import hints

    return {**hints.hint(view), "version": version}


def _objection(view: View, intended: Move) -> TutorJson:
    from ginrummy.bots.analysis import hints

    return {"objection": hints.objection(view, intended)}
