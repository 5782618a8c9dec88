"""Opening a table: against Hank, for two on one device, or for a person."""

import secrets
import time
from collections.abc import Sequence

from sqlalchemy import Connection

from ginrummy import solo
from ginrummy.bots.levels import Level
from ginrummy.engine.rules import Rules
from ginrummy.engine.seats import Pair
from ginrummy.refusals import ErrorCode
from ginrummy.service import limits
from ginrummy.service.caller import Caller
from ginrummy.service.live.room import Room
from ginrummy.service.site import Site
from ginrummy.service.tables import setups
from ginrummy.store import log, tables
from ginrummy.store.errors import Conflict
from ginrummy.store.tables import TableRow
from ginrummy.table import clocks
from ginrummy.table.log import JOIN, Entry
from ginrummy.table.meta import Seating, TableMeta
from ginrummy.table.setup import Person, Setup
from ginrummy.table.state import Table
from ginrummy.text import name_taken, spoken_key


def limit_new_tables(site: Site, caller: Caller) -> None:
    site.limits.spend(limits.TABLES, caller.id)
    site.limits.spend(limits.TABLES_BY_ADDRESS, caller.address)


def add_table(
    connection: Connection,
    seating: Seating,
    setup: Setup,
    host_id: str,
    now: float,
    previous: TableMeta | None = None,
) -> str:
    row = _new_row(seating, Table.opened(setup), now, previous)
    tables.create(connection, row, host_id, now)
    return row.id


def add_full_tables(
    connection: Connection, seating: Seating, games: Sequence[tuple[Setup, Pair[str]]], now: float
) -> list[str]:
    """With both players seated, so that their time to be ready for the deal has started.

    It takes the same few statements for any number, since every move on the site waits for it.
    """
    seated, joins, due = [], [], {}
    for setup, player_ids in games:
        opened = Table.opened(setup)
        row = _new_row(seating, opened, now)
        joins.append(join := Entry(row.id, 1, 1, JOIN, now))
        table = opened.after(join)
        seated.append((row._replace(status=table.status.value), player_ids))
        due[row.id] = clocks.next_check(table, now)
    if games:
        tables.create_full(connection, seated, now)
        log.append(connection, joins)
        tables.set_due(connection, due)
    return [row.id for row, _player_ids in seated]


def _new_row(
    seating: Seating, table: Table, now: float, previous: TableMeta | None = None
) -> TableRow:
    table_id, setup = secrets.token_urlsafe(12), table.setup
    name = setup.opponent.table_name if isinstance(setup.opponent, Person) else None
    return TableRow(
        id=table_id,
        setup=setup.stored(),
        kind=seating.value,
        status=table.status.value,
        name_key=spoken_key(name) if name and seating is Seating.PRIVATE else None,
        previous=previous.id if previous else None,
        series=previous.series_id if previous else table_id,
        played=False,
        touched_at=time.time(),
        due=None,
        opened_at=now,
        first_commitment=table.next_commitment,
    )


async def open_table(
    site: Site, caller: Caller, seating: Seating, setup: Setup, previous: TableMeta | None = None
) -> Room:
    limit_new_tables(site, caller)
    now = site.clock.now()
    table_id = await site.database.write(add_table, seating, setup, caller.id, now, previous)
    return await site.rooms.get(table_id)


async def against_hank(site: Site, caller: Caller, rules: Rules, level: Level) -> Room:
    setup = solo.against_hank(rules, level, setups.new_seed())
    return await open_table(site, caller, Seating.HANK, setup)


async def on_same_device(
    site: Site, caller: Caller, rules: Rules, names: Sequence[str | None] | None
) -> Room:
    setup = solo.on_same_device(rules, names, setups.new_seed())
    return await open_table(site, caller, Seating.SAME_DEVICE, setup)


async def public(site: Site, caller: Caller, rules: Rules, move_seconds: int | None) -> Room:
    return await open_table(site, caller, Seating.PUBLIC, setups.public(rules, move_seconds))


async def private(
    site: Site,
    caller: Caller,
    rules: Rules,
    move_seconds: int | None,
    typed: str | None,
    watchable: bool = False,
) -> Room:
    name = setups.TABLE_NAME.clean(typed or setups.three_words())
    setup = setups.private(rules, move_seconds, name, watchable)
    with site.limit_guesses(caller, ErrorCode.NAME_TAKEN):
        try:
            return await open_table(site, caller, Seating.PRIVATE, setup)
        except Conflict:
            raise name_taken(name) from None


async def tutorial(site: Site, caller: Caller) -> Room:
    return await open_table(site, caller, Seating.PRACTICE, solo.tutorial())
