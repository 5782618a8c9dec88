"""The list of public games to watch."""

from sqlalchemy import Connection, bindparam, exists, func, select, union
from typing_extensions import TypedDict

from ginrummy.engine.rules import RulesJson
from ginrummy.features.onlookers.schema import onlookers
from ginrummy.service.caller import Caller, PlayerJson
from ginrummy.service.live.damaged_tables import setup_if_whole
from ginrummy.service.site import Site
from ginrummy.store import avoidance
from ginrummy.store.schema.games import seats, tables
from ginrummy.store.schema.people import players
from ginrummy.store.tables import IS_HERE, seating_in
from ginrummy.table.meta import OPEN_TO_STRANGERS, Seating
from ginrummy.table.setup import Allowance, Counted
from ginrummy.table.state import Status

MOST_LISTED = 50
# With no clock, a game that both players have left would otherwise be listed for a year.
DESERTED_SECONDS = 300

_FIRST = tables.alias("first_of_series")
_AT_TABLE = seats.c.table_id == tables.c.id
_WATCHERS = select(func.sum(onlookers.c.count)).where(onlookers.c.table_id == tables.c.id)
_WATCHING = func.coalesce(_WATCHERS.scalar_subquery(), 0).label("watching")
_IS_ATTENDED = exists().where(_AT_TABLE, IS_HERE | (seats.c.seen_at >= bindparam("seen_since")))
_IS_PLAYING = tables.c.status == Status.PLAYING.value
_MAY_BE_PUBLIC = _IS_PLAYING & seating_in({*OPEN_TO_STRANGERS, Seating.REMATCH})
# Only the newest games and the watched ones are looked into, however busy the site is.
_NEWEST = select(tables.c.id).where(_MAY_BE_PUBLIC).order_by(tables.c.touched_at.desc()).limit(200)
_WATCHED = select(onlookers.c.table_id).join(tables, tables.c.id == onlookers.c.table_id)
_CANDIDATES = union(_NEWEST.subquery().select(), _WATCHED.where(_MAY_BE_PUBLIC)).subquery()
_IN_PLAY = (
    select(tables.c.id, tables.c.setup, _WATCHING)
    .select_from(_CANDIDATES.join(tables, tables.c.id == _CANDIDATES.c.id))
    .join(_FIRST, _FIRST.c.id == tables.c.series)
    .where(_FIRST.c.kind.in_(sorted(map(str, OPEN_TO_STRANGERS))), _IS_ATTENDED)
    .order_by(_WATCHING.desc(), tables.c.touched_at.desc())
)


class WatchableJson(TypedDict):
    id: str
    players: list[PlayerJson]
    rules: RulesJson
    move_seconds: int | None
    ranked: bool
    onlookers: int


class GamesToWatchJson(TypedDict):
    """`watchable` has up to 50 public games in play, the most watched first. It leaves out any that
    both players have been away from for five minutes.
    """

    watchable: list[WatchableJson]


async def watchable(site: Site, caller: Caller | None) -> GamesToWatchJson:
    player_id, seen_since = caller.id if caller else "", site.clock.now() - DESERTED_SECONDS
    return {"watchable": await site.database.read(_public_games, player_id, seen_since)}


def _public_games(connection: Connection, player_id: str, seen_since: float) -> list[WatchableJson]:
    """With their rematches. None has a player who is deleted, banned or apart from this one."""
    is_apart = avoidance.between(connection, player_id, players.c.id)
    is_unwelcome = players.c.id.is_(None) | players.c.banned | is_apart
    unwelcome = select(seats.c.seat).outerjoin(players).where(_AT_TABLE, is_unwelcome)
    listed = _IN_PLAY.where(~unwelcome.exists()).limit(MOST_LISTED)
    games = {
        id: WatchableJson(
            id=id,
            players=[],
            rules=setup.rules.to_json(),
            move_seconds=setup.move_seconds,
            ranked=Counted.RATING in setup.counts,
            onlookers=watching,
        )
        for id, stored, watching in connection.execute(listed, {"seen_since": seen_since})
        if (setup := setup_if_whole(id, stored))
        and Allowance.WATCH in setup.allows
        and not setup.is_slow
    }
    seated = select(seats.c.table_id, *players.c["id", "name", "kind"]).join(players)
    in_order = seated.where(seats.c.table_id.in_(games)).order_by(seats.c.seat)
    for table_id, id, name, kind in connection.execute(in_order):
        games[table_id]["players"].append({"id": id, "name": name, "kind": kind})
    return list(games.values())
