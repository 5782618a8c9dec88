"""How well each finished game was played. A grade is kept with its result."""

from sqlalchemy import Connection, RowMapping, select, update

from ginrummy.store.schema.results import results

_UNGRADED = results.c.choices.is_(None)


def newest_ungraded(connection: Connection, most: int) -> list[str]:
    """The ids of tables, the newest first."""
    newest = select(results.c.table_id).where(_UNGRADED).order_by(results.c.at.desc())
    return list(dict.fromkeys(connection.scalars(newest.limit(2 * most))))[:most]


def seats_at(connection: Connection, table_id: str) -> list[int]:
    """Those that have a result to grade."""
    return list(connection.scalars(select(results.c.seat).filter_by(table_id=table_id)))


def put(connection: Connection, table_id: str, seat: int, points_lost: float, choices: int) -> bool:
    """False if another process has graded it meanwhile, or the result has been deleted."""
    ungraded = update(results).filter_by(table_id=table_id, seat=seat).where(_UNGRADED)
    return (
        connection.execute(ungraded.values(points_lost=points_lost, choices=choices)).rowcount > 0
    )


def latest(connection: Connection, player_id: str, most: int) -> list[RowMapping]:
    """The player's graded results, the newest first."""
    graded = select(results).where(results.c.player_id == player_id, ~_UNGRADED)
    newest = graded.order_by(results.c.at.desc(), results.c.table_id.desc()).limit(most)
    return list(connection.execute(newest).mappings())
