"""A player's totals and rivals. Each is read from running sums."""

import time
from typing import Any, cast

from sqlalchemy import Connection, Row, select
from typing_extensions import TypedDict

from ginrummy.bots.levels import Level
from ginrummy.features.stats.rating import rating_at, stored_rating
from ginrummy.store.players import Player
from ginrummy.store.results import totals_of
from ginrummy.store.schema.people import players
from ginrummy.store.schema.results import results, rivalries
from ginrummy.table.meta import FORMER_PLAYER, PersonKind

MOST_RIVALS = 50
MOST_RATINGS = 500
LEVELS = [level.value for level in Level]


class StatsJson(TypedDict):
    """A player's totals. `streak` counts wins in a row."""

    games: int
    wins: int
    streak: int
    best_streak: int
    hands: int
    hands_won: int
    gins: int
    big_gins: int
    undercuts: int
    undercut_by: int
    points_per_hand: float
    deadwood_at_knock: float


class StandingJson(TypedDict):
    """`rating` is null for a guest or a bot."""

    stats: StatsJson
    rating: int | None
    provisional: bool


class WinsJson(TypedDict):
    games: int
    wins: int


class WinsAgainstLevelJson(WinsJson):
    level: str


class WinsAgainstPersonJson(WinsJson):
    name: str
    kind: PersonKind | None


class PastRatingJson(TypedDict):
    at: float
    rating: int


class ProfileJson(TypedDict):
    levels: list[WinsAgainstLevelJson]
    people: list[WinsAgainstPersonJson]
    ratings: list[PastRatingJson]


def mean(total: float, count: int) -> float:
    return round(total / count, 2) if count else 0


def standing(connection: Connection, player: Player) -> StandingJson:
    totals = totals_of(connection, player.id)
    means = {
        "points_per_hand": mean(totals.pop("points"), totals["hands"]),
        "deadwood_at_knock": mean(totals.pop("knock_deadwood"), totals.pop("knocks")),
    }
    rating = rating_at(stored_rating(connection, player.id), time.time())
    return {
        "stats": cast(StatsJson, totals | means),
        "rating": round(rating.rating) if player.kind == "account" else None,
        "provisional": rating.provisional,
    }


def profile(connection: Connection, player_id: str) -> ProfileJson:
    theirs = select(rivalries).filter_by(player_id=player_id)
    is_hank = rivalries.c.opponent.in_(LEVELS)
    played = {row.opponent: _won_of(row) for row in connection.execute(theirs.where(is_hank))}
    rivals = connection.execute(
        theirs.add_columns(players.c.name, players.c.kind)
        .outerjoin(players, players.c.id == rivalries.c.opponent)
        .where(~is_hank)
        .order_by(rivalries.c.games.desc(), rivalries.c.opponent)
        .limit(MOST_RIVALS)
    ).all()
    chart = connection.execute(
        select(results.c.at, results.c.rating_after)
        .where(results.c.player_id == player_id, results.c.rating_after.is_not(None))
        .order_by(results.c.at.desc())
        .limit(MOST_RATINGS)
    ).all()
    unplayed = WinsJson(games=0, wins=0)
    return {
        "levels": [{"level": level, **played.get(level, unplayed)} for level in LEVELS],
        "people": [
            {"name": row.name or FORMER_PLAYER, "kind": row.kind, **_won_of(row)} for row in rivals
        ],
        "ratings": [{"at": at, "rating": round(rating)} for at, rating in reversed(chart)],
    }


def _won_of(row: Row[*tuple[Any, ...]]) -> WinsJson:
    return {"games": row.games, "wins": row.wins}
