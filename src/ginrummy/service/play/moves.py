"""What a seated player does at a table."""

import re
import time
from typing import Any

from ginrummy.engine.errors import GinError, IllegalMove
from ginrummy.engine.seats import Seat
from ginrummy.engine.view import view_of
from ginrummy.service import limits
from ginrummy.service.errors import Code, Refusal
from ginrummy.service.live import timeouts
from ginrummy.service.live.room import CLAIM_SECONDS, Room
from ginrummy.service.live.rooms import Step, no_such_table
from ginrummy.service.live.workers import hanks_hint
from ginrummy.service.people import names
from ginrummy.service.people.guests import Caller
from ginrummy.service.site import Site
from ginrummy.store import tables
from ginrummy.store.notifications import Change
from ginrummy.store.tables import Line
from ginrummy.table.state import CLAIM, READY, RESIGN, Table, parse_table_move

_TABLE_ID = re.compile(r"[A-Za-z0-9_-]{1,40}")
_GLIMPSE_SECONDS = 5


async def room_at(site: Site, table_id: str) -> Room:
    if not _TABLE_ID.fullmatch(table_id):
        raise no_such_table()
    return await site.rooms.get(table_id)


def own_seat(room: Room, caller: Caller) -> Seat:
    seat = room.seat_of(caller.id)
    if seat is None:
        raise Refusal(Code.NOT_SEATED, "You don't have a seat at this table.")
    return seat


async def seated(site: Site, caller: Caller, table_id: str) -> tuple[Room, Seat]:
    room = await room_at(site, table_id)
    seat = own_seat(room, caller)
    sitter, table = room.company.sitters[seat], room.table
    unseen = not sitter.here and site.clock.now() > sitter.seen_at + _GLIMPSE_SECONDS
    if unseen and table.status.is_open and not table.setup.level:
        site.chores.start(site.presence.glimpse(room, seat))
    return room, seat


async def move(site: Site, room: Room, seat: Seat, version: int, typed: str) -> None:
    """Returns once the move is stored and on its way to both players."""
    began = time.perf_counter()
    if version > room.table.version:
        room.doubt(Change.MOVES)  # the player may have heard from another process first
    bot_version = await site.hank.version() if room.table.setup.level else None

    def decide(table: Table, now: float) -> Step | None:
        if table.overdue(now):
            return None
        text = _current(table, seat, version, typed)
        if text == CLAIM:
            _check_claim(room, seat, now)
        return Step(seat, text, bot_version if text.startswith(READY) else None)

    try:
        while not await site.rooms.change(room, decide):
            await timeouts.settle(site.rooms, room)
    except IllegalMove as error:
        raise Refusal(Code.ILLEGAL, str(error)) from None
    site.metrics.move_seconds.observe(time.perf_counter() - began)


def _current(table: Table, seat: Seat, version: int, typed: str) -> str:
    """The move as the log writes it, unless it was chosen at a table that has since moved on."""
    try:
        text = parse_table_move(typed)
    except GinError as error:
        if version == table.version:
            raise Refusal(Code.MALFORMED, str(error)) from None
        text = ""
    if (
        version == table.version
        or (text == RESIGN and table.status.is_open)
        or (
            text.startswith(READY)
            and table.lull <= version < table.version
            and table.game.turn is None
            and table.waits_for(seat)
        )
    ):
        return text
    raise Refusal(Code.STALE, "The table has moved on since you chose that move.")


def _check_claim(room: Room, seat: Seat, now: float) -> None:
    if room.claim_in(seat, now) != 0:
        raise IllegalMove(
            "A game can be claimed at a table with no clock, once your opponent has been away "
            f"for {CLAIM_SECONDS // 60} minutes on their turn."
        )


async def say(site: Site, caller: Caller, room: Room, seat: Seat, typed: str) -> None:
    text = names.tidy(typed, "A message", names.LONGEST_LINE)
    if text not in names.PHRASES and not room.table.setup.private:
        raise Refusal(Code.NOT_ALLOWED, "Free text is for private tables. Pick one of the phrases.")
    site.limits.spend(limits.CHAT, caller.id)
    await site.database.write(tables.say, room.id, Line(seat, text, time.time()))
    site.rooms.doubt([room.id])


async def hint(site: Site, caller: Caller, room: Room, seat: Seat) -> dict[str, Any]:
    if not room.table.setup.level:
        raise Refusal(Code.NOT_ALLOWED, "There are no hints between people.")
    view = view_of(room.table.game, seat)
    if not view.legal:
        raise Refusal(Code.NOT_NOW, "You have no card to play just now.")
    site.limits.spend(limits.HINTS, caller.id)
    return await site.hank.player.run(hanks_hint, view)
