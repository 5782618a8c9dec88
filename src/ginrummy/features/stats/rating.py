"""Ratings, as they stood after each player's last ranked game, and the leaderboard."""

import time
from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select, update
from typing_extensions import TypedDict

from ginrummy.engine.game import Game
from ginrummy.engine.moves import DRAW, PASS, TAKE
from ginrummy.engine.tally import Final, Reason
from ginrummy.features.stats.glicko import Rating
from ginrummy.features.stats.schema import ratings
from ginrummy.store import metas
from ginrummy.store.schema.people import players
from ginrummy.store.schema.results import results

MOST_LEADERS = 100


class RatingRow(NamedTuple):
    player_id: str
    rating: float
    deviation: float
    volatility: float
    at: float
    settled_until: float
    games: int
    wins: int


class LeaderJson(TypedDict):
    id: str
    name: str
    rating: int
    deviation: int
    provisional: bool
    games: int
    wins: int


class LeaderboardJson(TypedDict):
    """The best first, and provisional players last."""

    players: list[LeaderJson]


def stored_rating(connection: Connection, player_id: str) -> RatingRow | None:
    row = connection.execute(select(ratings).where(ratings.c.player_id == player_id)).first()
    return RatingRow(*row) if row else None


def rating_at(row: RatingRow | None, now: float) -> Rating:
    if row is None:
        return Rating()
    stored = Rating(row.rating, row.deviation, row.volatility)
    return stored.after_idling(now - row.at)


def rate(connection: Connection, table_id: str, game: Game, final: Final, at: float) -> None:
    """Unless a player has been deleted."""
    ids = [each.player_id for each in metas.occupants(connection, table_id) if each.player_id]
    if len(ids) < 2:
        return
    rows = [stored_rating(connection, player_id) for player_id in ids]
    before = [rating_at(row, at) for row in rows]
    for seat, old in enumerate(rows):
        won = seat == final.winner
        gains_nothing = won and _given_up_at_once(game, final)
        new = before[seat] if gains_nothing else before[seat].after([(before[1 - seat], won)])
        games, wins = (old.games, old.wins) if old else (0, 0)
        settled_until = at + new.seconds_until_provisional()
        row = RatingRow(ids[seat], *new, at, settled_until, games + 1, wins + won)
        connection.execute(delete(ratings).filter_by(player_id=row.player_id))
        connection.execute(insert(ratings), row._asdict())
        result = update(results).filter_by(table_id=table_id, seat=seat)
        connection.execute(
            result.values(rating_before=before[seat].rating, rating_after=new.rating)
        )


def _given_up_at_once(game: Game, final: Final) -> bool:
    """Before each player had finished a turn. It costs the loser, and the winner gains nothing."""
    moves = (made for hand in game.hands for made in hand.history)
    finished = {seat for seat, move in moves if move not in (PASS, TAKE, DRAW)}
    return final.reason is not Reason.TARGET and len(finished) < 2


def leaderboard(connection: Connection) -> LeaderboardJson:
    best = select(players.c.name, ratings).join(players).where(~players.c.banned)
    best, now = best.order_by(ratings.c.rating.desc()), time.time()
    settled = ratings.c.settled_until >= now
    rows = list(connection.execute(best.where(settled).limit(MOST_LEADERS)))
    rows += connection.execute(best.where(~settled).limit(MOST_LEADERS - len(rows)))
    return {"players": [_leader(name, RatingRow(*values), now) for name, *values in rows]}


def _leader(name: str, row: RatingRow, now: float) -> LeaderJson:
    rating = rating_at(row, now)
    return {
        "id": row.player_id,
        "name": name,
        "rating": round(rating.rating),
        "deviation": round(rating.deviation),
        "provisional": rating.provisional,
        "games": row.games,
        "wins": row.wins,
    }
