"""The tables of a day's deal, and their results.

A guest's games may bring an account a second table of the same day. The first to finish stands.
"""

from sqlalchemy import Connection, RowMapping, select

from ginrummy.store.schema.games import seats, tables
from ginrummy.store.schema.people import players
from ginrummy.store.schema.results import results
from ginrummy.store.tables import HAS_ACCOUNT
from ginrummy.table.state import Status


def table_of(connection: Connection, player_id: str, date: str) -> str | None:
    """One that was called off showed no card, so it was no try."""
    theirs = (
        select(tables.c.id)
        .select_from(tables.join(seats).outerjoin(results))
        .where(tables.c.daily == date, seats.c.player_id == player_id)
        .where(tables.c.status != Status.CANCELLED.value)
    )
    return connection.scalars(theirs.order_by(results.c.at.nulls_last(), tables.c.id)).first()


def results_of(connection: Connection, date: str) -> list[RowMapping]:
    """One for each player who has finished, with their name."""
    newest_first = connection.execute(
        select(results, players.c.name, players.c.banned, HAS_ACCOUNT.label("has_account"))
        .select_from(tables.join(results).join(players))
        .where(tables.c.daily == date)
        .order_by(results.c.at.desc())
    ).mappings()
    return list({row["player_id"]: row for row in newest_first if not row["banned"]}.values())
