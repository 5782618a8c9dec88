"""The tables of a day's deal, and their results.

A guest's games may bring an account a second table of the same day. The first to finish stands.
"""

from sqlalchemy import Connection, RowMapping, insert, select

from ginrummy.features.daily.schema import daily_tables
from ginrummy.store.schema.games import seats, tables
from ginrummy.store.schema.people import players
from ginrummy.store.schema.results import results
from ginrummy.table.state import Status


def add(connection: Connection, table_id: str, date: str) -> None:
    connection.execute(insert(daily_tables), {"table_id": table_id, "date": date})


def table_of(connection: Connection, player_id: str, date: str) -> str | None:
    """One that was called off showed no card, so it was no try."""
    theirs = (
        select(tables.c.id)
        .select_from(daily_tables.join(tables).join(seats).outerjoin(results))
        .where(daily_tables.c.date == date, seats.c.player_id == player_id)
        .where(tables.c.status != Status.CANCELLED.value)
    )
    return connection.scalars(theirs.order_by(results.c.at.nulls_last(), tables.c.id)).first()


def results_of(connection: Connection, date: str) -> list[RowMapping]:
    """One for each player who has finished, with their name."""
    newest_first = connection.execute(
        select(results, players.c.name, players.c.banned, players.c.kind)
        .select_from(daily_tables.join(tables).join(results).join(players))
        .where(daily_tables.c.date == date)
        .order_by(results.c.at.desc())
    ).mappings()
    return list({row["player_id"]: row for row in newest_first if not row["banned"]}.values())
