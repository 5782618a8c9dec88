"""Asking for a rematch, and declining one."""

from contextlib import suppress

from ginrummy.i18n import _
from ginrummy.refusals import ErrorCode, Refusal
from ginrummy.service.caller import Caller
from ginrummy.service.live.room import Room
from ginrummy.service.play import moves
from ginrummy.service.site import Site
from ginrummy.service.tables import setups
from ginrummy.service.tables.create import open_table
from ginrummy.store import avoidance
from ginrummy.store.errors import Conflict
from ginrummy.table.log import DECLINE
from ginrummy.table.meta import Seating
from ginrummy.table.setup import Allowance
from ginrummy.table.state import Status


async def ask(site: Site, caller: Caller, room: Room) -> Room:
    """The one table that follows this one, opened now if nobody has asked before."""
    old = room.table.setup
    if Allowance.REMATCH not in old.allows:
        raise Refusal(ErrorCode.NOT_NOW, _("This table has no rematch."))
    if await site.database.read(avoidance.is_apart_at, caller.id, room.meta):
        raise Refusal(ErrorCode.NOT_NOW, _("A rematch can’t be arranged just now."))
    if room.table.status is not Status.FINISHED:
        raise Refusal(ErrorCode.NOT_NOW, _("A rematch follows a finished game."))
    if any(occupant.player_id is None for occupant in room.meta.occupants):
        raise Refusal(ErrorCode.NOT_NOW, _("Your opponent has deleted their profile."))
    if room.meta.rematch is None:
        seating = room.meta.seating if old.has_one_player else Seating.REMATCH
        with suppress(Conflict):  # the other player asked at the same moment
            await open_table(site, caller, seating, old.rematch(setups.new_seed()), room.meta)
        room = await site.rooms.get(room.id)
    if room.meta.rematch is None:
        raise Conflict
    return await site.rooms.get(room.meta.rematch.id)


async def decline(site: Site, caller: Caller, room: Room) -> Room:
    """The finished table, once no offer stands there. It may have been withdrawn already."""
    if (rematch := room.meta.rematch) is None:
        return room
    if rematch.asked_by == caller.id:
        raise Refusal(ErrorCode.NOT_NOW, _("You have asked for a rematch."))
    await moves.call_off_if_waiting(site, rematch.id, DECLINE)
    if (await site.rooms.get(rematch.id)).table.status is not Status.CANCELLED:
        raise Refusal(ErrorCode.NOT_NOW, _("You have accepted this rematch already."))
    return await site.rooms.get(room.id)
