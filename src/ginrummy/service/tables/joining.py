"""Sitting down at a table, and what its link shows before that."""

from typing_extensions import TypedDict

from ginrummy.engine.rules import RulesJson
from ginrummy.i18n import _
from ginrummy.refusals import ErrorCode, Refusal
from ginrummy.service.caller import Caller, check_is_person
from ginrummy.service.live.room import Room
from ginrummy.service.play.seats import is_hidden
from ginrummy.service.site import Site
from ginrummy.store import avoidance
from ginrummy.table.log import JOIN, NewEntry
from ginrummy.table.meta import OPEN_TO_BOTS, PAIRED, PersonKind, Seating
from ginrummy.table.payload import setup_json
from ginrummy.table.setup import Allowance, Setup
from ginrummy.table.state import Status, Table


class OfferJson(TypedDict):
    """A table's host and terms."""

    host: str
    host_id: str | None
    host_kind: PersonKind
    rules: RulesJson
    move_seconds: int | None


class PreviewJson(OfferJson):
    """What anyone with a table's link may know. `open` is whether the caller may sit down."""

    id: str
    status: Status
    host_here: bool
    rated: bool
    seating: Seating
    private: bool
    watchable: bool
    open: bool
    seated: bool


def offer_json(host_id: str | None, host: str, kind: PersonKind, setup: Setup) -> OfferJson:
    return {
        "host": host,
        "host_id": host_id,
        "host_kind": kind,
        "rules": setup.rules.to_json(),
        "move_seconds": setup.move_seconds,
    }


async def preview(site: Site, room: Room, caller: Caller | None) -> PreviewJson:
    table, meta, host = room.table, room.meta, room.meta.occupants[0]
    is_invited = caller is not None and meta.mentions(caller.id)
    is_reserved = meta.seating in PAIRED or (meta.kept_for is not None and not is_invited)
    is_open = table.status is Status.WAITING and not is_reserved
    is_shown = not await is_hidden(site, room, caller)
    return {
        "id": room.id,
        "status": table.status,
        **offer_json(host.player_id, room.names[0], host.kind, table.setup),
        "host_here": host.here and is_shown,
        "rated": table.rated,
        "seating": meta.seating,
        "private": setup_json(table.setup)["private"],
        "watchable": Allowance.WATCH in table.setup.allows and is_shown,
        "open": is_open and is_shown,
        "seated": caller is not None and meta.seat_of(caller.id) is not None,
    }


async def join(site: Site, caller: Caller, room: Room) -> Room:
    """Sit down by invitation."""
    meta = room.meta
    if meta.seating not in OPEN_TO_BOTS:
        check_is_person(caller.player)
    if meta.seat_of(caller.id) is None:
        if meta.seating in PAIRED:
            raise Refusal(ErrorCode.FULL, _("Ranked opponents are paired by the site."))
        if meta.kept_for and meta.kept_for.player_id != caller.id:
            raise Refusal(ErrorCode.FULL, _("That seat is reserved for another player."))
    return await sit(site, caller, room)


async def sit(site: Site, caller: Caller, room: Room, move: str = JOIN) -> Room:
    is_apart = await site.database.read(avoidance.is_apart_at, caller.id, room.meta)

    def decide(table: Table, _now: float) -> NewEntry | None:
        if room.meta.seat_of(caller.id) is not None:
            return None
        if table.status is Status.CANCELLED:
            raise Refusal(ErrorCode.FULL, _("This table was called off."))
        if table.status is not Status.WAITING:
            raise Refusal(ErrorCode.FULL, _("Both seats at this table are taken."))
        if is_apart:
            raise Refusal(ErrorCode.FULL, _("That seat can’t be taken just now."))
        return NewEntry(1, move, joiner_id=caller.id)

    await site.rooms.change(room, decide)
    return room
