"""Finding the caller's seat at a table."""

from ginrummy.engine.seats import Seat
from ginrummy.i18n import _
from ginrummy.refusals import ErrorCode, Refusal
from ginrummy.service.caller import Caller
from ginrummy.service.live.room import Room, Seated
from ginrummy.service.site import Site
from ginrummy.store import avoidance

_MARK_SEEN_SECONDS = 5


def own_seat(room: Room, caller: Caller) -> Seat:
    seat = room.meta.seat_of(caller.id)
    if seat is None:
        raise not_seated()
    return seat


def not_seated() -> Refusal:
    return Refusal(ErrorCode.NOT_SEATED, _("You don't have a seat at this table."))


async def seated(site: Site, caller: Caller, table_id: str) -> Seated:
    """Asking also counts as being there, for a player who has no socket."""
    room = await site.rooms.get(table_id)
    seat = own_seat(room, caller)
    occupant, table = room.meta.occupants[seat], room.table
    unseen = not occupant.here and site.clock.now() > occupant.seen_at + _MARK_SEEN_SECONDS
    if unseen and table.status.is_open and not table.setup.has_one_player:
        site.tasks.start(site.presence.mark_seen(room, seat))
    return Seated(room, seat)


async def is_hidden(site: Site, room: Room, caller: Caller | None) -> bool:
    """Players who are kept apart don't see each other's tables."""
    return bool(caller and await site.database.read(avoidance.shut_out, room.meta, [caller.id]))
