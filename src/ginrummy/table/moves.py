"""What a player's move adds to a table's log, and why one is refused."""

from ginrummy.engine.errors import GinError, IllegalMove
from ginrummy.engine.seats import Seat
from ginrummy.i18n import Message, _, ngettext
from ginrummy.refusals import ErrorCode, Refusal
from ginrummy.table import clocks, vacating
from ginrummy.table.log import CLAIM, LEAVE, READY, RESIGN, UNDO, Entry, NewEntry, parse_table_move
from ginrummy.table.meta import TableMeta
from ginrummy.table.setup import BOT_SEAT, Allowance
from ginrummy.table.state import Table


def decide(
    table: Table,
    meta: TableMeta,
    seat: Seat,
    version: int,
    typed: str,
    now: float,
    bot_version: str | None,
) -> NewEntry:
    """The entry for a move that was chosen at `version`. `applied` checks it against the cards."""
    seat = table.played_from(seat)
    text = _unless_stale(table, seat, version, typed)
    if text == CLAIM and clocks.claim_in(table, meta, seat, now) != 0:
        raise Refusal(ErrorCode.ILLEGAL, _when_claims_are_allowed(table))
    if text == UNDO and Allowance.HINTS not in table.setup.allows:
        raise Refusal(ErrorCode.NOT_ALLOWED, _("No move can be undone at this table."))
    if text == LEAVE:
        if table.game.hand:
            raise Refusal(ErrorCode.ILLEGAL, _("The cards are dealt already."))
        text = vacating.departure(table, meta, seat, RESIGN)
    return NewEntry(seat, text, bot_version if text.startswith(READY) else None)


def applied(table: Table, table_id: str, new: NewEntry, now: float) -> tuple[Entry, Table]:
    """The entry to store, and the table to show once it is stored."""
    entry = Entry(table_id, table.version + 1, new.seat, new.move, now, new.bot_version)
    try:
        return entry, table.after(entry)
    except IllegalMove as error:
        if table.setup.bot and new.seat == BOT_SEAT:
            raise  # a bug, which a refusal would hide
        raise Refusal.of(ErrorCode.ILLEGAL, error) from None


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
        # A cut is for the next deal, whose commitment has not changed since then.
        oldest = max(table.hand_ended_version, table.dealt_version)
    else:
        # A cut made during a hand changes no card, so it makes no other move stale.
        oldest = table.version - (table.early_cuts if table.status.is_open else 0)
    if oldest <= version <= table.version:
        return text
    raise stale()


def stale() -> Refusal:
    return Refusal(ErrorCode.STALE, _("The table has moved on since you chose that move."))


def _when_claims_are_allowed(table: Table) -> Message:
    if Allowance.IDLE_CLAIM in table.setup.allows:
        return ngettext(
            "This game can be claimed once your opponent has made no move for "
            "{count} minute on their turn.",
            "This game can be claimed once your opponent has made no move for "
            "{count} minutes on their turn.",
            clocks.CLAIM_SECONDS // 60,
        )
    return ngettext(
        "A game can be claimed at a table with no clock, once your opponent has been away "
        "for {count} minute on their turn.",
        "A game can be claimed at a table with no clock, once your opponent has been away "
        "for {count} minutes on their turn.",
        clocks.CLAIM_SECONDS // 60,
    )
