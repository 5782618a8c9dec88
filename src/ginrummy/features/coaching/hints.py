"""Help for the player whose turn it is: a hint, or the tutor's word on a move before it is made."""

from typing_extensions import TypedDict

from ginrummy.bots.analysis.answers import Hint
from ginrummy.engine.errors import IllegalMove
from ginrummy.engine.moves import parse_move
from ginrummy.engine.seats import Seat
from ginrummy.engine.view import View, view_of
from ginrummy.i18n import _
from ginrummy.refusals import ErrorCode, Refusal
from ginrummy.service import limits
from ginrummy.service.caller import Caller
from ginrummy.service.live import hank_jobs
from ginrummy.service.live.room import Room
from ginrummy.service.play import moves
from ginrummy.service.site import Site
from ginrummy.store import tables
from ginrummy.table.setup import Allowance


class TableHintJson(Hint):
    """`version` is that of the table that the hint is for."""

    version: int


class TutorJson(TypedDict):
    """Null unless the move is a clear mistake. Its `why` then compares the best move with it."""

    objection: Hint | None


async def hint(site: Site, caller: Caller, room: Room, seat: Seat) -> TableHintJson:
    view, version = _view_to_advise_on(room, seat), room.table.version
    site.limits.spend(limits.HINTS, caller.id)
    advice = await site.hank.ask(caller.id, hank_jobs.hint, view)
    await mark_helped(site, room)
    return {**advice, "version": version}


async def tutor(
    site: Site, caller: Caller, room: Room, seat: Seat, version: int, typed: str
) -> TutorJson:
    """The move is not made. Even silence tells the player something, so it counts as help."""
    if version != room.table.version:
        raise moves.stale()
    view, move = _view_to_advise_on(room, seat), parse_move(typed)
    try:
        room.table.game.play(move)
    except IllegalMove as error:
        raise Refusal.of(ErrorCode.ILLEGAL, error) from None
    site.limits.spend(limits.TUTORING, caller.id)
    objection = await site.hank.ask(caller.id, hank_jobs.objection, view, move)
    await mark_helped(site, room)
    return {"objection": objection}


def _view_to_advise_on(room: Room, seat: Seat) -> View:
    setup = room.table.setup
    if Allowance.HINTS not in setup.allows:
        why = (
            _("This table has no hints.") if setup.bot else _("There are no hints between people.")
        )
        raise Refusal(ErrorCode.NOT_ALLOWED, why)
    view = view_of(room.table.game, seat)
    if not view.legal:
        raise Refusal(ErrorCode.NOT_NOW, _("You have no card to play just now."))
    return view


async def mark_helped(site: Site, room: Room) -> None:
    if not room.meta.advised:
        await site.database.write(tables.mark_advised, room.id)
