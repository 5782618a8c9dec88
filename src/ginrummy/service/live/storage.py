"""A table's reads and writes, each as one transaction."""

import time
from typing import NamedTuple

from sqlalchemy import Connection

from ginrummy.i18n import _
from ginrummy.refusals import ErrorCode, Refusal
from ginrummy.service.live import results
from ginrummy.service.live.damaged_tables import DamagedTable, Loaded, checked
from ginrummy.store import chat, damage, hooks, log, metas, tables
from ginrummy.store.metas import Stored
from ginrummy.store.sweep import HOUR
from ginrummy.table import clocks
from ginrummy.table.log import VACATE, Entry
from ginrummy.table.meta import TableMeta
from ginrummy.table.state import Status, Table


class Wanted(NamedTuple):
    table_id: str
    known: Table | None = None  # as last read, so that only later moves need be


def no_such_table() -> Refusal:
    return Refusal(ErrorCode.NOT_FOUND, _("There is no such table."))


def load(connection: Connection, table_id: str) -> Loaded:
    [loaded] = load_many(connection, [Wanted(table_id)])
    if isinstance(loaded, Refusal):
        raise loaded
    return loaded


def load_many(connection: Connection, wanted: list[Wanted]) -> list[Loaded | Refusal]:
    """One that is damaged fails none of those that are read with it."""
    stored = metas.of(connection, {table_id for table_id, _known in wanted})
    unknown = {id for id, known in wanted if id in stored and not _leads_to(known, stored[id])}
    logs = log.of(connection, unknown)
    read = {id: checked(id, stored[id], None, logs.get(id, ())) for id in unknown}

    def loaded(table_id: str, known: Table | None) -> Loaded | Refusal:
        if table_id not in stored:
            return no_such_table()
        if known is None or not _leads_to(known, row := stored[table_id]):
            return read[table_id]
        is_behind = known.version < row.version
        later = log.since(connection, table_id, known.version) if is_behind else ()
        return checked(table_id, row, known, later)

    return [loaded(*each) for each in wanted]


def _leads_to(known: Table | None, row: Stored) -> bool:
    """The copy in memory is never trusted over the store."""
    return known is not None and known.version <= row.version and row.status != damage.SET_ASIDE


def reassess(connection: Connection, table_id: str, now: float) -> bool:
    """Set a damaged table aside, or put one that has been mended back. True if it can be read."""
    [loaded] = load_many(connection, [Wanted(table_id)])
    if not isinstance(loaded, DamagedTable):
        return True
    if loaded.mended is None:
        damage.set_aside(connection, table_id)
        return False
    table, meta = loaded.mended
    if clocks.overdue(table, now):  # nobody must lose on time for it
        return False
    damage.reopen_seats(connection, table_id)
    tables.summarise(connection, meta, table.status, table.played, time.time())
    tables.set_due(connection, {table_id: clocks.next_check(table, now)})
    return True


def changes_only_the_log(before: Table, after: Table, meta: TableMeta) -> bool:
    """True of nearly every move. The row's time of the last move is renewed once an hour."""
    same_summary = after.status is before.status and after.played is before.played
    return same_summary and not after.setup.is_slow and abs(time.time() - meta.touched_at) < HOUR


def store_with_summary(
    connection: Connection,
    meta: TableMeta,
    entry: Entry,
    after: Table,
    joiner_id: str | None = None,
) -> None:
    """An entry, and everything else that it changes."""
    wall = time.time()
    log.append(connection, [entry])
    # A game with Hank is left out: a move there decides which of his other tables are listed.
    if after.status is Status.PLAYING and not (joiner_id or after.setup.has_one_player):
        tables.touch(connection, meta.id, after.played, wall)
    else:
        tables.summarise(connection, meta, after.status, after.played, wall)
    if joiner_id:
        tables.seat_player(connection, meta.id, meta.seating, entry.seat, joiner_id, entry.at)
        if meta.previous_id:
            _carry_chat_over(connection, meta.previous_id, meta.id, joiner_id)
    if entry.move.startswith(VACATE):
        tables.free_seat(connection, meta.id, entry.seat)
    if due := clocks.next_check(after, entry.at):
        tables.set_due(connection, {meta.id: due})
    if not after.status.is_open:
        finish(connection, meta.id, after, wall)


def finish(connection: Connection, table_id: str, table: Table, wall: float) -> None:
    """Once for each table, as it is finished or called off."""
    results.record(connection, table_id, table, wall)
    for each in hooks.of(connection):
        each.finish_table(connection, table_id, table, wall)


def _carry_chat_over(connection: Connection, old_id: str, new_id: str, joiner_id: str) -> None:
    """The talk goes on at a rematch, where whoever accepted it has seat 1."""
    swapped = metas.occupants(connection, old_id)[0].player_id == joiner_id
    if lines := [
        line._replace(seat=line.seat ^ swapped) for line in chat.lines(connection, old_id)
    ]:
        chat.add(connection, new_id, *lines)
