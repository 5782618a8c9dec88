"""A player's history, the leaderboard and the site's numbers. Each is read from running sums."""

import json
import math
import time
from typing import Any

from sqlalchemy import Connection, RowMapping

from ginrummy.bots.levels import Level
from ginrummy.engine.showdown import Ending
from ginrummy.service.errors import Code, Refusal
from ginrummy.service.people import guests
from ginrummy.service.people.names import FORMER_PLAYER, HANK
from ginrummy.service.stats.results import rating_at
from ginrummy.store import ratings, results
from ginrummy.store.players import Player

PAGE = 20
MOST_LEADERS = 100
MOST_RIVALS = 50
MOST_RATINGS = 500
_LEVELS = [level.value for level in Level]


def _mean(total: float, count: int) -> float:
    return round(total / count, 2) if count else 0


def me(connection: Connection, player: Player) -> dict[str, Any]:
    totals = results.totals_of(connection, player.id)
    means = {
        "points_per_hand": _mean(totals.pop("points"), totals["hands"]),
        "deadwood_at_knock": _mean(totals.pop("knock_deadwood"), totals.pop("knocks")),
    }
    rating = rating_at(ratings.of(connection, player.id), time.time())
    return {
        "player": guests.shown(player),
        "settings": json.loads(player.settings or "null"),
        "stats": totals | means,
        "rating": round(rating.rating) if player.has_account else None,
        "provisional": rating.provisional,
    }


def profile(connection: Connection, player_id: str) -> dict[str, Any]:
    played = {row["opponent"]: row for row in results.against(connection, player_id, _LEVELS)}
    rivals = results.rivals(connection, player_id, _LEVELS, MOST_RIVALS)
    chart = results.rating_history(connection, player_id, MOST_RATINGS)
    return {
        "levels": [{"level": level, **_won_of(played.get(level))} for level in _LEVELS],
        "people": [{"name": row["name"] or FORMER_PLAYER, **_won_of(row)} for row in rivals],
        "ratings": [{"at": at, "rating": round(rating)} for at, rating in chart],
    }


def _won_of(row: RowMapping | None) -> dict[str, int]:
    return {"games": row["games"], "wins": row["wins"]} if row else {"games": 0, "wins": 0}


def past_games(connection: Connection, player_id: str, before: str | None) -> dict[str, Any]:
    rows = results.history(connection, player_id, _place(before) if before else None, PAGE + 1)
    last = rows[PAGE - 1] if rows[PAGE:] else None
    return {
        "games": [_past_game(row) for row in rows[:PAGE]],
        "next": last and f"{last['at']!r}~{last['table_id']}",
    }


def _place(cursor: str) -> tuple[float, str]:
    at, _, table_id = cursor.partition("~")
    try:
        if math.isfinite(float(at)) and table_id.isprintable():
            return float(at), table_id
    except ValueError:
        pass
    raise Refusal(Code.MALFORMED, '"before" takes the "next" of an earlier page.')


def _past_game(row: RowMapping) -> dict[str, Any]:
    level = row["opponent"] if row["opponent"] in _LEVELS else None
    return {
        "id": row["table_id"],
        "at": row["at"],
        "opponent": HANK if level else row["name"] or FORMER_PLAYER,
        "level": level,
        "won": bool(row["wins"]),
        "reason": row["reason"],
        "totals": [row["total"], row["opponent_total"]],
        "preset": row["preset"],
        "rating": row["rating_after"] and round(row["rating_after"]),
    }


def leaderboard(connection: Connection) -> dict[str, Any]:
    now, leaders = time.time(), []
    for name, standing in ratings.leaders(connection, now, MOST_LEADERS):
        rating = rating_at(standing, now)
        leaders.append(
            {
                "name": name,
                "rating": round(rating.rating),
                "deviation": round(rating.deviation),
                "provisional": rating.provisional,
                "games": standing.games,
                "wins": standing.wins,
            }
        )
    return {"players": leaders}


def numbers(connection: Connection) -> dict[str, Any]:
    count = results.site_numbers(connection)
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
