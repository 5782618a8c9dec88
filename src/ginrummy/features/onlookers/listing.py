"""The list of public games to watch."""

from typing_extensions import TypedDict

from ginrummy.engine.rules import RulesJson
from ginrummy.features.onlookers import queries
from ginrummy.service.caller import Caller, PlayerJson
from ginrummy.service.live.damaged_tables import setup_if_whole
from ginrummy.service.site import Site
from ginrummy.table.setup import Allowance, Counted

MOST_LISTED = 50
# With no clock, a game that both players have left would otherwise be listed for a year.
DESERTED_SECONDS = 300


class WatchableJson(TypedDict):
    id: str
    players: list[PlayerJson]
    rules: RulesJson
    move_seconds: int | None
    ranked: bool
    onlookers: int


class GamesToWatchJson(TypedDict):
    """`watchable` has the public games in play, the most watched first."""

    watchable: list[WatchableJson]


async def watchable(site: Site, caller: Caller | None) -> GamesToWatchJson:
    player_id, seen_since = caller.id if caller else None, site.clock.now() - DESERTED_SECONDS
    games = await site.database.read(queries.public_games, player_id, seen_since, MOST_LISTED)
    listed: list[WatchableJson] = [
        {
            "id": game.id,
            "players": game.players,
            "rules": setup.rules.to_json(),
            "move_seconds": setup.move_seconds,
            "ranked": Counted.RATING in setup.counts,
            "onlookers": game.onlookers,
        }
        for game in games
        if (setup := setup_if_whole(game.id, game.setup))
        and Allowance.WATCH in setup.allows
        and not setup.is_slow
    ]
    return {"watchable": listed}
