"""Asking Hank for a hint or for the tutor's word, and noting that the player had help."""

from ginrummy import solo
from ginrummy.engine.seats import Seat
from ginrummy.i18n import _
from ginrummy.service.caller import Caller
from ginrummy.service.limits import Rate
from ginrummy.service.live.room import Room
from ginrummy.service.site import Site
from ginrummy.store import tables

HINTS = Rate(_("Too many hints."), 30, 120)
TUTORING = Rate(_("Too many moves."), 60, 240)


async def hint(site: Site, caller: Caller, room: Room, seat: Seat) -> solo.TableHintJson:
    job = solo.hint(room.table, seat)
    site.limits.spend(HINTS, caller.id)
    advice = await site.hank.ask(caller.id, job)
    await mark_helped(site, room)
    return advice


async def tutor(
    site: Site, caller: Caller, room: Room, seat: Seat, version: int, typed: str
) -> solo.TutorJson:
    """The move is not made. Even silence tells the player something, so it counts as help."""
    job = solo.tutor(room.table, seat, version, typed)
    site.limits.spend(TUTORING, caller.id)
    advice = await site.hank.ask(caller.id, job)
    await mark_helped(site, room)
    return advice


async def mark_helped(site: Site, room: Room) -> None:
    if not room.meta.advised:
        await site.database.write(tables.mark_advised, room.id)
