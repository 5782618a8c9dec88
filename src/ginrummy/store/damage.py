"""Damaged rows. They are left as they are, so that a host can still mend them."""

import logging

from sqlalchemy import Connection, select, update

from ginrummy.store.broadcast import emit
from ginrummy.store.events import GamesChanged, TableChanged
from ginrummy.store.schema.games import kept_seats, seats, tables
from ginrummy.table.state import Status

log = logging.getLogger(__name__)

# In place of an unfinished table's `Status`, so that no search for tables finds it.
SET_ASIDE = "damaged"

_CLOSED = [status.value for status in Status if not status.is_open]
_reported: set[str] = set()


def report(what: str, why: str) -> None:
    """Once in each process, however often it is met."""
    if what not in _reported:
        _reported.add(what)
        log.error("%s is damaged, and its rows are left as they are: %s", what, why)


def set_aside(connection: Connection, table_id: str) -> None:
    """It gives up whatever only one table can have: a name, a rematch, a player's ranked game."""
    connection.execute(update(seats).filter_by(table_id=table_id, open=True).values(ranked=False))
    unfinished = update(tables).where(
        tables.c.id == table_id, tables.c.status.not_in([*_CLOSED, SET_ASIDE])
    )
    previous_id = connection.scalar(select(tables.c.previous).filter_by(id=table_id))
    freed = {"status": SET_ASIDE, "name_key": None, "previous": None, "due": None}
    if connection.execute(unfinished.values(freed)).rowcount:
        table_ids = [table_id, previous_id] if previous_id else [table_id]
        emit(connection, map(TableChanged, table_ids))
        emit(connection, map(GamesChanged, _concerned(connection, table_ids)))


def _concerned(connection: Connection, table_ids: list[str]) -> list[str]:
    seated = select(seats.c.player_id).where(seats.c.table_id.in_(table_ids))
    invited = select(kept_seats.c.player_id).where(kept_seats.c.table_id.in_(table_ids))
    return [player_id for player_id in connection.scalars(seated.union(invited)) if player_id]


def reopen_seats(connection: Connection, table_id: str) -> None:
    connection.execute(update(seats).filter_by(table_id=table_id).values(open=True))


def dismiss(connection: Connection, table_id: str, player_id: str) -> None:
    """Take it off this player's list."""
    theirs = update(seats).filter_by(table_id=table_id, player_id=player_id)
    connection.execute(theirs.values(open=False))
    emit(connection, [GamesChanged(player_id)])
