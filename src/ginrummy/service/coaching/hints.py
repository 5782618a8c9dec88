"""Expert's move for the player whose turn it is."""

from ginrummy.bots.analysis.answers import Hint
from ginrummy.engine.seats import Seat
from ginrummy.engine.view import view_of
from ginrummy.i18n import _
from ginrummy.service import limits
from ginrummy.service.caller import Caller
from ginrummy.service.errors import ErrorCode, Refusal
from ginrummy.service.live.room import Room
from ginrummy.service.site import Site
from ginrummy.table.setup import Allowance


async def hint(site: Site, caller: Caller, room: Room, seat: Seat) -> Hint:
    setup = room.table.setup
    if Allowance.HINTS not in setup.allows:
        why = (
            _("This table has no hints.") if setup.bot else _("There are no hints between people.")
        )
        raise Refusal(ErrorCode.NOT_ALLOWED, why)
    view = view_of(room.table.game, seat)
    if not view.legal:
        raise Refusal(ErrorCode.NOT_NOW, _("You have no card to play just now."))
    site.limits.spend(limits.HINTS, caller.id)
    return await site.hank.hint(view)
