"""A table's reads and writes, each as one transaction."""

import time
from collections.abc import Callable, Sequence
from functools import reduce
from typing import NamedTuple, TypeAlias

from sqlalchemy import Connection

from ginrummy.i18n import _
from ginrummy.service.errors import ErrorCode, Refusal
from ginrummy.store import chat, lobby, log, metas, tables
from ginrummy.store.events import SlowGameMoved
from ginrummy.store.notifications import emit
from ginrummy.store.sweep import HOUR
from ginrummy.table import clocks
from ginrummy.table.log import VACATE, Entry
from ginrummy.table.meta import TableMeta
from ginrummy.table.setup import parse_setup
from ginrummy.table.state import Table

# Runs inside the transaction of a table's last move, given its id and the time, so exactly once.
# The table is finished, or has been called off.
FinishHook: TypeAlias = Callable[[Connection, str, Table, float], None]
Loaded: TypeAlias = tuple[Table, TableMeta]


class Wanted(NamedTuple):
    table_id: str
    known: Table | None = None  # as last read, so that only later moves need be


def no_such_table() -> Refusal:
    return Refusal(ErrorCode.NOT_FOUND, _("There is no such table."))


def load(connection: Connection, table_id: str) -> Loaded:
    [loaded] = load_many(connection, [Wanted(table_id)])
    if isinstance(loaded, Exception):
        raise loaded
    return loaded


def load_many(connection: Connection, wanted: list[Wanted]) -> list[Loaded | Exception]:
    stored = metas.of(connection, {table_id for table_id, _known in wanted})
    unknown = {id: stored[id].setup for id, known in wanted if known is None and id in stored}
    read = _read_anew(connection, unknown) if unknown else {}

    def loaded(table_id: str, known: Table | None) -> Loaded | Exception:
        if table_id not in stored:
            return no_such_table()
        table, (_setup, version, meta) = known or read[table_id], stored[table_id]
        if isinstance(table, Table) and table.version < version:
            table = _replayed(table, log.since(connection, table_id, table.version))
        return table if isinstance(table, Exception) else (table, meta)

    return [loaded(*each) for each in wanted]


def _read_anew(connection: Connection, setups: dict[str, str]) -> dict[str, Table | Exception]:
    read: dict[str, Table | Exception] = {}
    parsed = {}
    for table_id, setup in setups.items():
        try:
            parsed[table_id] = parse_setup(setup)
        except Exception as error:
            read[table_id] = error
    logs = log.of(connection, parsed)
    for table_id, each in parsed.items():
        read[table_id] = _replayed(Table.opened(each), logs.get(table_id, []))
    return read


def _replayed(table: Table, entries: list[Entry]) -> Table | Exception:
    """One that is damaged must not fail those that are read with it."""
    try:
        return reduce(Table.after, entries, table)
    except Exception as error:
        return error


def changes_only_the_log(before: Table, after: Table, meta: TableMeta) -> bool:
    """True of nearly every move. The row's time of the last move is renewed once an hour."""
    same_summary = after.status is before.status and after.played is before.played
    return same_summary and not after.setup.is_slow and abs(time.time() - meta.touched_at) < HOUR


def store_with_summary(
    connection: Connection,
    meta: TableMeta,
    entry: Entry,
    after: Table,
    joiner_id: str | None,
    finish_hooks: Sequence[FinishHook],
) -> None:
    """An entry, and everything else that it changes."""
    wall = time.time()
    log.append(connection, [entry])
    tables.summarise(connection, meta, after.status, after.played, wall)
    if joiner_id:
        tables.seat_player(connection, meta.id, meta.seating, entry.seat, joiner_id, entry.at)
        if meta.previous_id:
            _carry_chat_over(connection, meta.previous_id, meta.id, joiner_id)
    if entry.move.startswith(VACATE):
        lobby.free_seat(connection, meta.id, entry.seat)
    if due := clocks.next_check(after, entry.at):
        tables.set_due(connection, {meta.id: due})
    if after.setup.is_slow:
        emit(connection, [SlowGameMoved(meta.id)])
    if not after.status.is_open:
        for hook in finish_hooks:
            hook(connection, meta.id, after, wall)


def _carry_chat_over(connection: Connection, old_id: str, new_id: str, joiner_id: str) -> None:
    """The talk goes on at a rematch, where whoever accepted it has seat 1."""
    swapped = metas.occupants(connection, old_id)[0].player_id == joiner_id
    if lines := [
        line._replace(seat=line.seat ^ swapped) for line in chat.lines(connection, old_id)
    ]:
        chat.add(connection, new_id, *lines)
