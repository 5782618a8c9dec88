"""How many watch each table, in all processes together."""

from collections.abc import Mapping

from sqlalchemy import Connection, bindparam, delete, func, insert, select

from ginrummy.features.onlookers.schema import onlookers
from ginrummy.store.broadcast import emit
from ginrummy.store.events import TableChanged
from ginrummy.store.hooks import Metas
from ginrummy.store.schema.site import processes
from ginrummy.table.meta import ONE_PLAYER

# A process answers for its own counts, and for those that a dead one has left behind.
_OWN_OR_ORPHANED = select(onlookers).where(
    (onlookers.c.process_id == bindparam("id"))
    | onlookers.c.process_id.not_in(select(processes.c.id))
)


def miscounted(connection: Connection, process_id: str, counts: Mapping[str, int]) -> set[str]:
    """The tables whose rows are out of date, given how many watch each in this process."""
    stored = set(map(tuple, connection.execute(_OWN_OR_ORPHANED, {"id": process_id})))
    true = {(table_id, process_id, count) for table_id, count in counts.items()}
    return {table_id for table_id, *_ in stored ^ true}


def recount(connection: Connection, process_id: str, counts: Mapping[str, int]) -> None:
    wrong = miscounted(connection, process_id, counts)
    others = select(processes.c.id).where(processes.c.id != process_id)
    connection.execute(
        delete(onlookers).where(
            onlookers.c.table_id.in_(wrong), onlookers.c.process_id.not_in(others)
        )
    )
    if rows := [(table_id, process_id, counts[table_id]) for table_id in wrong & counts.keys()]:
        connection.execute(insert(onlookers).values(rows))
    emit(connection, map(TableChanged, wrong))


_COUNTS = (
    select(onlookers.c.table_id, func.sum(onlookers.c.count))
    .where(onlookers.c.table_id.in_(bindparam("ids")))
    .group_by(onlookers.c.table_id)
)


def with_counts(connection: Connection, metas: Metas) -> Metas:
    ids = [id for id, meta in metas.items() if meta.seating not in ONE_PLAYER]
    counts = connection.execute(_COUNTS, {"ids": ids}).all() if ids else ()
    return {id: metas[id]._replace(onlookers=count) for id, count in counts}
