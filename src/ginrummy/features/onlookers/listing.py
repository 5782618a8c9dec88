"""The list of public games to watch."""

from typing_extensions import TypedDict

from ginrummy.engine.rules import RulesJson
from ginrummy.features.onlookers import queries as onlookers
from ginrummy.service.caller import Caller, PlayerJson
from ginrummy.service.live.damaged_tables import setup_if_whole
from ginrummy.service.site import Site
from ginrummy.table.answers import person_kind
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


async def watchable(site: Site, caller: Caller | None) -> list[WatchableJson]:
    player_id, seen_since = caller.id if caller else None, site.clock.now() - DESERTED_SECONDS
    games = await site.database.read(onlookers.public_games, player_id, seen_since, MOST_LISTED)
    return [
        {
            "id": game.id,
            "players": [
                {"id": id, "name": name, "kind": person_kind(has_account)}
                for id, name, has_account in game.players
            ],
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
