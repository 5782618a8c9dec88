"""Ratings as they stood after each player's last ranked game."""

from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from ginrummy.features.stats.schema import ratings
from ginrummy.store.schema.people import players
from ginrummy.store.schema.results import results


class RatingRow(NamedTuple):
    player_id: str
    rating: float
    deviation: float
    volatility: float
    at: float
    settled_until: float
    games: int
    wins: int


def of(connection: Connection, player_id: str) -> RatingRow | None:
    row = connection.execute(select(ratings).where(ratings.c.player_id == player_id)).first()
    return RatingRow(*row) if row else None


def put(connection: Connection, row: RatingRow) -> None:
    connection.execute(delete(ratings).where(ratings.c.player_id == row.player_id))
    connection.execute(insert(ratings), row._asdict())


def note_change(connection: Connection, table_id: str, seat: int, old: float, new: float) -> None:
    result = update(results).filter_by(table_id=table_id, seat=seat)
    connection.execute(result.values(rating_before=old, rating_after=new))


def leaders(connection: Connection, now: float, most: int) -> list[tuple[str, RatingRow]]:
    """The best by name, with the provisional ones below all others."""
    best = select(players.c.name, ratings).join(players).where(~players.c.banned)
    best = best.order_by(ratings.c.rating.desc())
    settled = ratings.c.settled_until >= now
    rows = list(connection.execute(best.where(settled).limit(most)))
    rows += connection.execute(best.where(~settled).limit(most - len(rows)))
    return [(name, RatingRow(*values)) for name, *values in rows]
