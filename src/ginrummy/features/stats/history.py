"""A player's past games, a page at a time."""

import math
from collections.abc import Sequence
from contextlib import suppress

from sqlalchemy import Connection, RowMapping, select, tuple_
from typing_extensions import TypedDict

from ginrummy.bots.analysis.grades import Grade, Performance
from ginrummy.engine.seats import Pair
from ginrummy.engine.tally import Reason
from ginrummy.features.stats.profile import LEVELS
from ginrummy.i18n import _
from ginrummy.refusals import ErrorCode, Refusal
from ginrummy.service.live.damaged_tables import reason_if_whole, setup_if_whole
from ginrummy.store.schema.games import tables
from ginrummy.store.schema.people import players
from ginrummy.store.schema.results import results
from ginrummy.table.answers import LabelsJson, OriginJson
from ginrummy.table.meta import FORMER_PLAYER, HANK, PersonKind
from ginrummy.table.payload import labels_json, origin_json

PAGE = 20


class PastGameJson(LabelsJson, OriginJson):
    """`totals` has the caller's first. `grade` is null until it is graded, or if too short."""

    id: str
    at: float
    opponent: str
    opponent_id: str | None
    opponent_kind: PersonKind | None
    level: str | None
    won: bool
    reason: Reason
    totals: Pair[int]
    preset: str
    helped: bool
    grade: Grade | None
    rating: int | None


class PastGamesJson(TypedDict):
    """The newest first. `next` is the `before` of the following page, and null on the last."""

    games: list[PastGameJson]
    next: str | None


def rows_before(
    connection: Connection, player_id: str, before: tuple[float, str] | None, most: int
) -> Sequence[RowMapping]:
    """The newest first."""
    page = (
        select(results, players.c.name, players.c.kind, tables.c.setup)
        .select_from(results.join(tables).outerjoin(players, players.c.id == results.c.opponent))
        .where(results.c.player_id == player_id)
        .order_by(results.c.at.desc(), results.c.table_id.desc())
        .limit(most)
    )
    if before:
        page = page.where(tuple_(results.c.at, results.c.table_id) < before)
    return connection.execute(page).mappings().all()


def past_games(connection: Connection, player_id: str, before: str | None) -> PastGamesJson:
    rows = rows_before(connection, player_id, _parse_cursor(before) if before else None, PAGE + 1)
    last = rows[PAGE - 1] if rows[PAGE:] else None
    whole = (row for row in rows[:PAGE] if reason_if_whole(row["table_id"], row["reason"]))
    return {
        "games": [_past_game(row) for row in whole],
        "next": f"{last['at']!r}~{last['table_id']}" if last else None,
    }


def _parse_cursor(cursor: str) -> tuple[float, str]:
    at, _tilde, table_id = cursor.partition("~")
    with suppress(ValueError):
        if math.isfinite(float(at)) and table_id.isprintable():
            return float(at), table_id
    raise Refusal(ErrorCode.MALFORMED, _('"before" takes the "next" of an earlier page.'))


def _past_game(row: RowMapping) -> PastGameJson:
    level = row["opponent"] if row["opponent"] in LEVELS else None
    setup = setup_if_whole(row["table_id"], row["setup"])
    return {
        "id": row["table_id"],
        "at": row["at"],
        "opponent": HANK if level else row["name"] or FORMER_PLAYER,
        "opponent_id": row["opponent"] if row["name"] else None,
        "opponent_kind": row["kind"],
        "level": level,
        "won": bool(row["wins"]),
        "reason": Reason(row["reason"]),
        "totals": (row["total"], row["opponent_total"]),
        "preset": row["preset"],
        **labels_json(setup),
        **origin_json(setup),
        "helped": row["helped"],
        "grade": Performance.of_result(row).grade,
        "rating": row["rating_after"] and round(row["rating_after"]),
    }
