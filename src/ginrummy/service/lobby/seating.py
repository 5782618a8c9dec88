"""Sitting down: by link, by name, at whichever table has waited longest, or in ranked play."""

from sqlalchemy import Connection

from ginrummy.engine.rules import preset
from ginrummy.i18n import _
from ginrummy.service.caller import Caller
from ginrummy.service.errors import ErrorCode, Refusal
from ginrummy.service.live.room import Room
from ginrummy.service.live.rooms import NewEntry
from ginrummy.service.lobby import create, setups, table_names
from ginrummy.service.play import seats
from ginrummy.service.site import Site
from ginrummy.service.text import spoken_key
from ginrummy.store import lobby
from ginrummy.store.errors import Conflict
from ginrummy.table.log import JOIN, RESIGN
from ginrummy.table.meta import Seating
from ginrummy.table.setup import Setup
from ginrummy.table.state import Status, Table

# How long a host may be gone before nobody more is sent to the table.
HOST_AWAY_SECONDS = {Seating.PUBLIC: 60, Seating.RANKED: 30}
_TRIES = 20


async def join(site: Site, caller: Caller, room: Room) -> Room:
    """Sit down by invitation."""
    meta = room.meta
    if meta.seat_of(caller.id) is None:
        if meta.seating is Seating.RANKED:
            raise Refusal(ErrorCode.FULL, _("Ranked opponents are paired by the site."))
        previous = await site.rooms.get(meta.previous_id) if meta.previous_id else None
        if previous and previous.meta.seat_of(caller.id) is None:
            raise Refusal(ErrorCode.FULL, _("That seat is kept for a rematch."))
    return await _sit(site, caller, room)


async def _sit(site: Site, caller: Caller, room: Room) -> Room:
    def decide(table: Table, _now: float) -> NewEntry | None:
        if room.meta.seat_of(caller.id) is not None:
            return None
        if table.status is Status.CANCELLED:
            raise Refusal(ErrorCode.FULL, _("This table was called off."))
        if table.status is not Status.WAITING:
            raise Refusal(ErrorCode.FULL, _("Both seats at this table are taken."))
        return NewEntry(1, JOIN, joiner_id=caller.id)

    await site.rooms.change(room, decide)
    return room


async def join_named(site: Site, caller: Caller, typed: str) -> Room:
    name = table_names.TABLE_NAME.clean_search(typed)
    with table_names.limit_guesses(site, caller, ErrorCode.NOT_FOUND):
        table_id = await site.database.read(lobby.named, spoken_key(name))
        if table_id is None:
            raise Refusal(
                ErrorCode.NOT_FOUND,
                _("No table called “{name}” is waiting for a player.", name=name),
            )
    return await _sit(site, caller, await site.rooms.get(table_id))


async def anyone(site: Site, caller: Caller) -> Room:
    create.limit_new_tables(site, caller)
    setup = setups.public(preset(site.policy.preset), setups.PUBLIC_MOVE_SECONDS)
    return await _pair(site, caller, Seating.PUBLIC, setup)


async def ranked(site: Site, caller: Caller) -> Room:
    if not caller.player.has_account:
        raise Refusal(ErrorCode.NEEDS_ACCOUNT, _("Ranked games need an account."))
    if table_id := await site.database.read(lobby.open_ranked, caller.id):
        room, seat = await seats.seated(site, caller, table_id)
        await site.presence.mark_seen(room, seat)
        return room
    create.limit_new_tables(site, caller)
    # A host who has gone must ask again, or two people could wait side by side for ever.
    seen_since = site.clock.now() - HOST_AWAY_SECONDS[Seating.RANKED]
    for left in await site.database.read(
        lobby.waiting, Seating.RANKED, seen_since, host_present=False
    ):
        await site.rooms.change(await site.rooms.get(left.id), _call_off)
    return await _pair(site, caller, Seating.RANKED, setups.ranked(preset(site.policy.preset)))


def _call_off(table: Table, _now: float) -> NewEntry | None:
    return NewEntry(0, RESIGN) if table.status is Status.WAITING else None


async def _pair(site: Site, caller: Caller, seating: Seating, setup: Setup) -> Room:
    """Sit at the longest-waiting table of this sort, or else open one with this set-up."""

    def find_or_open(connection: Connection, now: float) -> str:
        """In one transaction, so that two who ask at once meet each other."""
        if seating is Seating.RANKED and (own := lobby.open_ranked(connection, caller.id)):
            return own
        waiting = lobby.waiting(connection, seating, now - HOST_AWAY_SECONDS[seating])
        if waiting:
            return min(waiting, key=lambda table: table.host_id == caller.id).id
        return create.add_table(connection, seating, setup, caller.id, now)

    for _try in range(_TRIES):
        room = await site.rooms.get(await site.database.write(find_or_open, site.clock.now()))
        try:
            return await _sit(site, caller, room)
        except (Refusal, Conflict):
            continue  # somebody else was quicker
    raise Conflict
