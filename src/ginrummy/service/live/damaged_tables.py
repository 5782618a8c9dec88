"""Telling a whole table from a damaged one, as it is read."""

from collections.abc import Iterable
from typing import TypeAlias

from ginrummy.bots.levels import Level
from ginrummy.engine.errors import IllegalMove
from ginrummy.engine.tally import Reason
from ginrummy.i18n import _
from ginrummy.refusals import ErrorCode, Refusal
from ginrummy.store import damage
from ginrummy.store.metas import Stored
from ginrummy.table.log import Entry
from ginrummy.table.meta import FIXTURES, TableMeta
from ginrummy.table.replaying import Damaged, replayed, setup_from
from ginrummy.table.setup import Setup
from ginrummy.table.state import Status, Table

Loaded: TypeAlias = tuple[Table, TableMeta]

_LEVELS = [level.value for level in Level]


class DamagedTable(Refusal):
    def __init__(self, is_set_aside: bool, mended: Loaded | None = None) -> None:
        message = _("This game can’t be opened, because the site’s copy of it is damaged.")
        super().__init__(ErrorCode.DAMAGED, message)
        self.is_set_aside = is_set_aside
        self.mended = mended  # if it was set aside, and now reads as a game that can go on


def report(table_id: str, error: Damaged) -> None:
    damage.report(f"Table {table_id}", str(error))


def setup_if_whole(table_id: str, stored: str) -> Setup | None:
    """For a list of tables, which leaves a damaged one out."""
    try:
        return setup_from(stored)
    except Damaged as error:
        report(table_id, error)
        return None


def reason_if_whole(table_id: str, stored: str) -> Reason | None:
    """Likewise, for a list of results."""
    try:
        return Reason(stored)
    except ValueError:
        report(table_id, Damaged("its result can't be read"))
        return None


def checked(
    table_id: str, row: Stored, known: Table | None, entries: Iterable[Entry]
) -> Loaded | DamagedTable:
    is_set_aside = row.status == damage.SET_ASIDE
    try:
        table = replayed(known or _opened(row.setup), entries)
        if row.played and not table.played:
            raise Damaged("the moves of its log are missing")
        if table.status != row.status and not (is_set_aside and table.status.is_open):
            raise Damaged(f"its log leaves it {table.status}, which is not what was stored")
        if row.meta is None or not _seats_fit(table, len(row.meta.occupants)):
            raise Damaged("its kind or its seats can't be read")
    except Damaged as error:
        report(table_id, error)
        return DamagedTable(is_set_aside)
    if is_set_aside:  # a fixture's round has gone on without it
        can_go_on = row.meta.seating not in FIXTURES
        return DamagedTable(is_set_aside, (table, row.meta) if can_go_on else None)
    return table, row.meta


def _opened(stored: str) -> Table:
    setup = setup_from(stored)
    if setup.bot and setup.bot.level not in _LEVELS:
        raise Damaged("its set-up names no level of Hank's")
    try:
        return Table.opened(setup)
    except IllegalMove as error:
        raise Damaged(f"its set-up has a move that can't be played ({error})") from None


def _seats_fit(table: Table, people: int) -> bool:
    if table.status is Status.CANCELLED:
        return people > 0
    return people == (1 if table.setup.has_one_player or table.status is Status.WAITING else 2)
