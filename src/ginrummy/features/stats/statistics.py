"""A player's history, the leaderboard and the site's numbers. Each is read from running sums."""

import math
import time
from typing import cast

from sqlalchemy import Connection, RowMapping

from ginrummy.bots.analysis.grades import Performance
from ginrummy.bots.levels import Level
from ginrummy.engine.showdown import Ending
from ginrummy.engine.tally import Reason
from ginrummy.features.stats import queries
from ginrummy.features.stats.answers import (
    LeaderboardJson,
    LeaderJson,
    NumbersJson,
    PastGameJson,
    PastGamesJson,
    ProfileJson,
    StandingJson,
    StatsJson,
    WinsJson,
)
from ginrummy.features.stats.rating import best_rated, rating_at, stored_rating
from ginrummy.i18n import _
from ginrummy.refusals import ErrorCode, Refusal
from ginrummy.service.live.damaged_tables import reason_if_whole, setup_if_whole
from ginrummy.store import results
from ginrummy.store.players import Player
from ginrummy.table.meta import FORMER_PLAYER, HANK
from ginrummy.table.payload import labels_json
from ginrummy.table.setup import Setup

PAGE = 20
MOST_LEADERS = 100
MOST_RIVALS = 50
MOST_RATINGS = 500
_LEVELS = [level.value for level in Level]


def _mean(total: float, count: int) -> float:
    return round(total / count, 2) if count else 0


def standing(connection: Connection, player: Player) -> StandingJson:
    totals = results.totals_of(connection, player.id)
    means = {
        "points_per_hand": _mean(totals.pop("points"), totals["hands"]),
        "deadwood_at_knock": _mean(totals.pop("knock_deadwood"), totals.pop("knocks")),
    }
    rating = rating_at(stored_rating(connection, player.id), time.time())
    return {
        "stats": cast(StatsJson, totals | means),
        "rating": round(rating.rating) if player.has_account else None,
        "provisional": rating.provisional,
    }


def profile(connection: Connection, player_id: str) -> ProfileJson:
    played = {row["opponent"]: row for row in queries.against(connection, player_id, _LEVELS)}
    rivals = queries.rivals(connection, player_id, _LEVELS, MOST_RIVALS)
    chart = queries.rating_history(connection, player_id, MOST_RATINGS)
    return {
        "levels": [{"level": level, **_won_of(played.get(level))} for level in _LEVELS],
        "people": [{"name": row["name"] or FORMER_PLAYER, **_won_of(row)} for row in rivals],
        "ratings": [{"at": at, "rating": round(rating)} for at, rating in chart],
    }


def _won_of(row: RowMapping | None) -> WinsJson:
    return {"games": row["games"], "wins": row["wins"]} if row else {"games": 0, "wins": 0}


def past_games(connection: Connection, player_id: str, before: str | None) -> PastGamesJson:
    rows = queries.history(
        connection, player_id, _parse_cursor(before) if before else None, PAGE + 1
    )
    last = rows[PAGE - 1] if rows[PAGE:] else None
    return {
        "games": [
            _past_game(row, setup)
            for row in rows[:PAGE]
            if reason_if_whole(row["table_id"], row["reason"])
            and (setup := setup_if_whole(row["table_id"], row["setup"]))
        ],
        "next": f"{last['at']!r}~{last['table_id']}" if last else None,
    }


def _parse_cursor(cursor: str) -> tuple[float, str]:
    at, _tilde, table_id = cursor.partition("~")
    try:
        if math.isfinite(float(at)) and table_id.isprintable():
            return float(at), table_id
    except ValueError:
        pass
    raise Refusal(ErrorCode.MALFORMED, _('"before" takes the "next" of an earlier page.'))


def _past_game(row: RowMapping, setup: Setup) -> PastGameJson:
    level = row["opponent"] if row["opponent"] in _LEVELS else None
    return {
        "id": row["table_id"],
        "at": row["at"],
        "opponent": HANK if level else row["name"] or FORMER_PLAYER,
        "opponent_id": row["opponent"] if row["name"] else None,
        "level": level,
        "won": bool(row["wins"]),
        "reason": Reason(row["reason"]),
        "totals": (row["total"], row["opponent_total"]),
        "preset": row["preset"],
        **labels_json(setup),
        "helped": row["helped"],
        "grade": Performance.of_result(row).grade,
        "rating": row["rating_after"] and round(row["rating_after"]),
    }


def leaderboard(connection: Connection) -> LeaderboardJson:
    now = time.time()
    leaders: list[LeaderJson] = []
    for name, row in best_rated(connection, now, MOST_LEADERS):
        rating = rating_at(row, now)
        leaders.append(
            {
                "id": row.player_id,
                "name": name,
                "rating": round(rating.rating),
                "deviation": round(rating.deviation),
                "provisional": rating.provisional,
                "games": row.games,
                "wins": row.wins,
            }
        )
    return {"players": leaders}


def numbers(connection: Connection) -> NumbersJson:
    count = queries.site_numbers(connection)
    return {
        "games": count["games"],
        "hands": count["hands"],
        "endings": {kind.value: count[f"ending.{kind}"] for kind in Ending},
        "mean_hands": _mean(count["hands"], count["games"]),
        "mean_minutes": _mean(count["seconds"] / 60, count["games"]),
        "hank": {
            level: {"games": count[f"{level}.games"], "wins": count[f"{level}.wins"]}
            for level in _LEVELS
        },
    }
