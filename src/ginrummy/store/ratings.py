"""Ratings as they stood after each player's last ranked game."""

from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select

from ginrummy.store.schema import players, ratings


class Standing(NamedTuple):
    player_id: str
    rating: float
    deviation: float
    volatility: float
    at: float
    settled_until: float
    games: int
    wins: int


def of(connection: Connection, player_id: str) -> Standing | None:
    row = connection.execute(select(ratings).where(ratings.c.player_id == player_id)).first()
    return Standing(*row) if row else None


def put(connection: Connection, standing: Standing) -> None:
    connection.execute(delete(ratings).where(ratings.c.player_id == standing.player_id))
    connection.execute(insert(ratings), standing._asdict())


def leaders(connection: Connection, now: float, most: int) -> list[tuple[str, Standing]]:
    """The best by name, with the provisional ones below all others."""
    best = select(players.c.name, ratings).join(players).where(~players.c.banned)
    best = best.order_by(ratings.c.rating.desc())
    settled = ratings.c.settled_until >= now
    rows = list(connection.execute(best.where(settled).limit(most)))
    rows += connection.execute(best.where(~settled).limit(most - len(rows)))
    return [(name, Standing(*standing)) for name, *standing in rows]
