"""How a day's deal went: for the caller, for the others who played it, and for Expert."""

from typing import Literal

from sqlalchemy import Connection, RowMapping, select
from typing_extensions import TypedDict

from ginrummy.bots.analysis import jobs
from ginrummy.bots.analysis.grades import Grade, Performance
from ginrummy.engine.seats import Pair
from ginrummy.engine.tally import Final, Reason
from ginrummy.features.daily.dealing import table_of
from ginrummy.features.daily.schema import daily_tables
from ginrummy.service.caller import Caller
from ginrummy.service.site import Site
from ginrummy.store.schema.games import tables
from ginrummy.store.schema.people import players
from ginrummy.store.schema.results import results
from ginrummy.table.meta import PersonKind
from ginrummy.table.setup import Setup

MOST_LISTED = 20
_DAYS_KEPT = 8

# By the day's set-up, which is the same at all of its tables.
_experts_results: dict[Setup, Final] = {}


class DailyResultJson(TypedDict):
    """`totals` has the player's first, and then Hank's."""

    won: bool
    totals: Pair[int]


class DailyPlayerJson(DailyResultJson):
    """`place` is by the margin, from 1, with those who resigned last. `grade` is null while the
    game waits to be `graded`, and if it was too short.
    """

    id: str
    name: str
    kind: PersonKind
    place: int
    resigned: bool
    graded: bool
    grade: Grade | None


class StandingsJson(TypedDict):
    """`players` has the best twenty, and the caller. `expert` is his result with the same cards."""

    players: list[DailyPlayerJson]
    games: int
    wins: int
    expert: DailyResultJson


class DailyJson(TypedDict):
    """`table` is the caller's for that day. `standings` is null until they have finished it."""

    table: str | None
    status: Literal["new", "playing", "finished"]
    standings: StandingsJson | None


async def day(site: Site, caller: Caller, date: str) -> DailyJson:
    table_id = await site.database.read(table_of, caller.id, date)
    if table_id is None:
        return {"table": None, "status": "new", "standings": None}
    table = (await site.rooms.get(table_id)).table
    if table.status.is_open:
        return {"table": table_id, "status": "playing", "standings": None}
    ranked = _ranked(await site.database.read(_results_of, date))
    expert = await _experts_result(site, caller, table.setup)
    standings: StandingsJson = {
        "players": [
            player
            for order, player in enumerate(ranked)
            if order < MOST_LISTED or player["id"] == caller.id
        ],
        "games": len(ranked),
        "wins": sum(player["won"] for player in ranked),
        "expert": {"won": expert.winner == 0, "totals": expert.totals},
    }
    return {"table": table_id, "status": "finished", "standings": standings}


def _ranked(rows: list[RowMapping]) -> list[DailyPlayerJson]:
    def standing(row: RowMapping) -> tuple[bool, int]:
        return row["reason"] != Reason.TARGET, row["opponent_total"] - row["total"]

    places: dict[tuple[bool, int], int] = {}
    return [
        {
            "id": row["player_id"],
            "name": row["name"],
            "kind": row["kind"],
            "place": places.setdefault(standing(row), place),
            "won": bool(row["wins"]),
            "totals": (row["total"], row["opponent_total"]),
            "resigned": row["reason"] != Reason.TARGET,
            "graded": row["choices"] is not None,
            "grade": Performance.of_result(row).grade,
        }
        for place, row in enumerate(sorted(rows, key=standing), 1)
    ]


async def _experts_result(site: Site, caller: Caller, setup: Setup) -> Final:
    if setup not in _experts_results:
        result = await site.hank.ask_at_low_priority(caller.id, jobs.experts_result, setup)
        if len(_experts_results) >= _DAYS_KEPT:
            _experts_results.clear()
        _experts_results[setup] = result
    return _experts_results[setup]


def _results_of(connection: Connection, date: str) -> list[RowMapping]:
    """One for each player who has finished, with their name. A guest's games may bring an account a
    second table of the same day, and then the first to finish stands.
    """
    newest_first = connection.execute(
        select(results, players.c.name, players.c.banned, players.c.kind)
        .select_from(daily_tables.join(tables).join(results).join(players))
        .where(daily_tables.c.date == date)
        .order_by(results.c.at.desc())
    ).mappings()
    return list({row["player_id"]: row for row in newest_first if not row["banned"]}.values())
