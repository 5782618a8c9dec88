"""A player's past games and rivals, and the site's numbers."""

from collections import Counter

from sqlalchemy import Connection, RowMapping, select, tuple_

from ginrummy.features.stats.schema import numbers
from ginrummy.store.schema.games import tables
from ginrummy.store.schema.people import players
from ginrummy.store.schema.results import results, rivalries

_WITH_NAMES = select(results, players.c.name).select_from(
    results.outerjoin(players, players.c.id == results.c.opponent)
)


def site_numbers(connection: Connection) -> Counter[str]:
    return Counter({row.name: row.value for row in connection.execute(select(numbers))})


def against(connection: Connection, player_id: str, opponents: list[str]) -> list[RowMapping]:
    chosen = select(rivalries).filter_by(player_id=player_id)
    return list(connection.execute(chosen.where(rivalries.c.opponent.in_(opponents))).mappings())


def rivals(
    connection: Connection, player_id: str, without: list[str], most: int
) -> list[RowMapping]:
    """The people met most often."""
    return list(
        connection.execute(
            select(players.c.name, rivalries.c.games, rivalries.c.wins)
            .select_from(rivalries.outerjoin(players, players.c.id == rivalries.c.opponent))
            .where(rivalries.c.player_id == player_id, rivalries.c.opponent.not_in(without))
            .order_by(rivalries.c.games.desc(), rivalries.c.opponent)
            .limit(most)
        ).mappings()
    )


def history(
    connection: Connection, player_id: str, before: tuple[float, str] | None, most: int
) -> list[RowMapping]:
    """A page of past games, the newest first."""
    page = (
        _WITH_NAMES.add_columns(tables.c.setup)
        .join(tables, tables.c.id == results.c.table_id)
        .where(results.c.player_id == player_id)
        .order_by(results.c.at.desc(), results.c.table_id.desc())
        .limit(most)
    )
    if before:
        page = page.where(tuple_(results.c.at, results.c.table_id) < before)
    return list(connection.execute(page).mappings())


def rating_history(connection: Connection, player_id: str, most: int) -> list[tuple[float, float]]:
    latest = (
        select(results.c.at, results.c.rating_after)
        .where(results.c.player_id == player_id, results.c.rating_after.is_not(None))
        .order_by(results.c.at.desc())
        .limit(most)
    )
    return [(at, rating) for at, rating in connection.execute(latest)][::-1]
