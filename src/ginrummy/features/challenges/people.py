"""The people whom a player has played, and whether the player can be challenged."""

from sqlalchemy import Connection
from typing_extensions import TypedDict

from ginrummy.features.challenges import acquaintances, queries
from ginrummy.service.caller import PlayerJson

MOST_PEOPLE = 500


class OpponentJson(PlayerJson):
    """`wins` are the caller's."""

    games: int
    wins: int
    online: bool


class PeopleJson(TypedDict):
    """`people` has those met most often first."""

    people: list[OpponentJson]
    takes_challenges: bool


def known_to(connection: Connection, player_id: str) -> PeopleJson:
    return {
        "people": [
            {
                "id": other.id,
                "name": other.name,
                "kind": other.kind,
                "games": other.games,
                "wins": other.wins,
                "online": other.is_online,
            }
            for other in acquaintances.of(connection, player_id, MOST_PEOPLE)
        ],
        "takes_challenges": not queries.refuses(connection, player_id),
    }
