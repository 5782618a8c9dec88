"""Storing a new table, inside the caller's transaction."""

import secrets
import time

from sqlalchemy import Connection

from ginrummy.service import limits
from ginrummy.service.caller import Caller
from ginrummy.service.site import Site
from ginrummy.service.text import spoken_key
from ginrummy.store import tables
from ginrummy.store.tables import TableRow
from ginrummy.table.meta import Seating, TableMeta
from ginrummy.table.setup import Person, Setup
from ginrummy.table.state import Table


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
    table_id = secrets.token_urlsafe(12)
    name = setup.opponent.table_name if isinstance(setup.opponent, Person) else None
    row = TableRow(
        id=table_id,
        setup=setup.stored(),
        kind=seating.value,
        status=Table.opened(setup).status.value,
        name_key=spoken_key(name) if name and seating is Seating.PRIVATE else None,
        previous=previous.id if previous else None,
        series=previous.series_id if previous else table_id,
        played=False,
        touched_at=time.time(),
        due=None,
        opened_at=now,
    )
    tables.create(connection, row, host_id, now)
    return table_id
