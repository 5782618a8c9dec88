"""A seated player's move."""

import time
from contextlib import suppress

from ginrummy.engine.errors import GinError, IllegalMove
from ginrummy.engine.seats import Seat
from ginrummy.i18n import _, ngettext
from ginrummy.refusals import ErrorCode, Refusal
from ginrummy.service.live import timeouts
from ginrummy.service.live.damaged_tables import DamagedTable
from ginrummy.service.live.room import Room
from ginrummy.service.live.rooms import NewEntry
from ginrummy.service.play import seats
from ginrummy.service.site import Site
from ginrummy.table import clocks, vacating
from ginrummy.table.log import CLAIM, LEAVE, READY, RESIGN, UNDO, parse_table_move
from ginrummy.table.setup import Allowance
from ginrummy.table.state import Status, Table


async def move(site: Site, room: Room, seat: Seat, version: int, typed: str) -> None:
    """Returns once the move is stored and on its way to both players."""
    began = time.perf_counter()
    mover_id = room.meta.player_at(seat)
    if version > room.table.version:
        room.invalidate()  # the player may have heard from another process first
    bot_version = await site.hank.version() if room.table.setup.bot else None

    def decide(table: Table, now: float) -> NewEntry | None:
        # A seat that has been vacated may be somebody else's by now.
        if mover_id is None or room.meta.player_at(seat) != mover_id:
            raise seats.not_seated()
        if clocks.overdue(table, now):
            return None
        text = _unless_stale(table, seat, version, typed)
        if text == CLAIM and clocks.claim_in(table, room.meta, seat, now) != 0:
            raise _cannot_claim(table)
        if text == UNDO and Allowance.HINTS not in table.setup.allows:
            raise Refusal(ErrorCode.NOT_ALLOWED, _("No move can be undone at this table."))
        if text == LEAVE:
            if table.game.hand:
                raise IllegalMove(_("The cards are dealt already."))
            text = vacating.departure(table, room.meta, seat, RESIGN)
        return NewEntry(seat, text, bot_version if text.startswith(READY) else None)

    try:
        while not await site.rooms.change(room, decide):
            await timeouts.apply(site.rooms, room)
    except IllegalMove as error:
        raise Refusal.of(ErrorCode.ILLEGAL, error) from None
    site.metrics.move_seconds.observe(time.perf_counter() - began)


async def call_off_if_waiting(site: Site, table_id: str, move: str = RESIGN) -> None:
    """A resignation is logged as the host's, and any other move as that of the empty seat."""

    def decide(table: Table, _now: float) -> NewEntry | None:
        return NewEntry(int(move != RESIGN), move) if table.status is Status.WAITING else None

    with suppress(DamagedTable):  # it has been set aside, so it waits no longer
        await site.rooms.change(await site.rooms.get(table_id), decide)


def _unless_stale(table: Table, seat: Seat, version: int, typed: str) -> str:
    """The move as the log writes it, unless it was chosen at a table that has since moved on."""
    try:
        text = parse_table_move(typed)
    except GinError as error:
        if version == table.version:
            raise Refusal.of(ErrorCode.MALFORMED, error) from None
        text = ""
    if text in (RESIGN, LEAVE) and table.status.is_open:
        return text
    if text.startswith(READY) and table.takes_cut_from(seat):
        # The commitment that the cut answers has been the same since then.
        oldest = max(table.hand_ended_version, table.dealt_version)
    else:
        oldest = table.version - (table.early_cuts if table.status.is_open else 0)
    if oldest <= version <= table.version:
        return text
    raise stale()


def stale() -> Refusal:
    return Refusal(ErrorCode.STALE, _("The table has moved on since you chose that move."))


def _cannot_claim(table: Table) -> IllegalMove:
    if Allowance.IDLE_CLAIM in table.setup.allows:
        return IllegalMove(
            ngettext(
                "This game can be claimed once your opponent has made no move for "
                "{count} minute on their turn.",
                "This game can be claimed once your opponent has made no move for "
                "{count} minutes on their turn.",
                clocks.CLAIM_SECONDS // 60,
            )
        )
    return IllegalMove(
        ngettext(
            "A game can be claimed at a table with no clock, once your opponent has been away "
            "for {count} minute on their turn.",
            "A game can be claimed at a table with no clock, once your opponent has been away "
            "for {count} minutes on their turn.",
            clocks.CLAIM_SECONDS // 60,
        )
    )
