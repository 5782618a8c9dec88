"""The people whom a player has played or blocked, and whether the player can be challenged."""

from sqlalchemy import Connection
from typing_extensions import TypedDict

from ginrummy.features.blocks import queries
from ginrummy.features.challenges import acquaintances
from ginrummy.service import limits
from ginrummy.service.caller import Caller, PlayerJson
from ginrummy.service.site import Site
from ginrummy.store import players
from ginrummy.store.players import Player
from ginrummy.table.answers import person_kind

MOST_PEOPLE = 500


class OpponentJson(PlayerJson):
    """`wins` are the caller's."""

    games: int
    wins: int
    online: bool


class PeopleJson(TypedDict):
    """`people` has those met most often first, and none that are in `blocked`."""

    people: list[OpponentJson]
    blocked: list[PlayerJson]
    takes_challenges: bool


def known_to(connection: Connection, player: Player) -> PeopleJson:
    return {
        "people": [
            {
                "id": other.id,
                "name": other.name,
                "kind": person_kind(other.has_account),
                "games": other.games,
                "wins": other.wins,
                "online": other.is_online,
            }
            for other in acquaintances.of(connection, player.id, MOST_PEOPLE)
        ],
        "blocked": [
            {"id": player_id, "name": name, "kind": person_kind(has_account)}
            for player_id, name, has_account in queries.made_by(connection, player.id)
        ],
        "takes_challenges": not player.refuses_challenges,
    }


async def take_challenges(site: Site, caller: Caller, takes_them: bool) -> None:
    """Those that are waiting already can still be accepted."""
    site.limits.spend(limits.CHANGES, caller.id)
    await site.database.write(
        lambda connection: players.change(connection, caller.id, refuses_challenges=not takes_them)
    )
