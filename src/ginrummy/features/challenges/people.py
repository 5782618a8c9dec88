"""Whom a player may challenge: the people that they have played, and the bots that are online."""

from sqlalchemy import Connection, exists, select
from typing_extensions import TypedDict

from ginrummy.features.challenges import queries
from ginrummy.features.challenges.schema import refusers
from ginrummy.service.caller import PlayerJson
from ginrummy.store import avoidance
from ginrummy.store.schema.games import seats
from ginrummy.store.schema.people import players
from ginrummy.store.schema.results import rivalries
from ginrummy.store.schema.site import visits
from ginrummy.store.tables import IS_OPEN

MOST_PEOPLE = 500
MOST_BOTS = 100


class OpponentJson(PlayerJson):
    """`wins` are the caller's."""

    games: int
    wins: int
    online: bool


class PeopleJson(TypedDict):
    """`people` has those met most often first. `bots` are online and take challenges."""

    people: list[OpponentJson]
    bots: list[PlayerJson]
    takes_challenges: bool


def known_to(connection: Connection, player_id: str) -> PeopleJson:
    """Without those whom the player avoids. One who avoids the player is never online."""
    is_hiding = avoidance.avoids(connection, players.c.id, player_id)
    online = (exists().where(visits.c.player_id == players.c.id) & ~is_hiding).label("online")
    found = connection.execute(
        select(*players.c["id", "name", "kind"], *rivalries.c["games", "wins"], online)
        .join(rivalries, rivalries.c.opponent == players.c.id)
        .where(rivalries.c.player_id == player_id)
        .where(~avoidance.avoids(connection, player_id, players.c.id))
        .order_by(rivalries.c.games.desc(), players.c.name_key)
        .limit(MOST_PEOPLE)
    )
    people = [
        OpponentJson(
            id=row.id,
            name=row.name,
            kind=row.kind,
            games=row.games,
            wins=row.wins,
            online=row.online,
        )
        for row in found
    ]
    return {
        "people": people,
        "bots": _bots_online(connection, player_id),
        "takes_challenges": not queries.refuses(connection, player_id),
    }


def _bots_online(connection: Connection, player_id: str) -> list[PlayerJson]:
    found = connection.execute(
        select(players.c.id, players.c.name)
        .where(players.c.id.in_(select(visits.c.player_id)), players.c.id != player_id)
        .where(players.c.kind == "bot", ~players.c.banned)
        .where(~exists().where(refusers.c.player_id == players.c.id))
        .where(~avoidance.between(connection, player_id, players.c.id))
        .order_by(players.c.name_key)
        .limit(MOST_BOTS)
    )
    return [{"id": id, "name": name, "kind": "bot"} for id, name in found]


def have_met(connection: Connection, player_id: str, other_id: str) -> bool:
    """In a finished game, or one that is still open."""
    own = seats.alias()
    own_tables = select(own.c.table_id).where(own.c.player_id == player_id, own.c.open)
    playing = exists().where(
        IS_OPEN, seats.c.player_id == other_id, seats.c.table_id.in_(own_tables)
    )
    played = exists().where(rivalries.c.player_id == player_id, rivalries.c.opponent == other_id)
    return bool(connection.scalar(select(played | playing)))
