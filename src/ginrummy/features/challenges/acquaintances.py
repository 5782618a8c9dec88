"""The people whom a player has played."""

from typing import NamedTuple

from sqlalchemy import Connection, exists, select

from ginrummy.store import avoidance
from ginrummy.store.schema.games import seats
from ginrummy.store.schema.people import players
from ginrummy.store.schema.results import rivalries
from ginrummy.store.schema.site import visits
from ginrummy.store.tables import IS_OPEN, KIND
from ginrummy.table.meta import PersonKind


class Acquaintance(NamedTuple):
    id: str
    name: str
    kind: PersonKind
    is_online: bool
    games: int
    wins: int


def of(connection: Connection, player_id: str, most: int) -> list[Acquaintance]:
    """Without those whom the player avoids. One who avoids the player is never online."""
    is_avoided = avoidance.avoids(connection, player_id, players.c.id)
    is_hiding = avoidance.avoids(connection, players.c.id, player_id)
    is_online = exists().where(visits.c.player_id == players.c.id) & ~is_hiding
    record = rivalries.c.games, rivalries.c.wins
    found = connection.execute(
        select(players.c.id, players.c.name, KIND, is_online, *record)
        .join(rivalries, rivalries.c.opponent == players.c.id)
        .where(rivalries.c.player_id == player_id, ~is_avoided)
        .order_by(rivalries.c.games.desc(), players.c.name_key)
        .limit(most)
    )
    return [Acquaintance(*row) for row in found]


def have_met(connection: Connection, player_id: str, other_id: str) -> bool:
    """In a finished game, or one that is still open."""
    own = seats.alias()
    own_tables = select(own.c.table_id).where(own.c.player_id == player_id, own.c.open)
    playing = exists().where(
        IS_OPEN, seats.c.player_id == other_id, seats.c.table_id.in_(own_tables)
    )
    played = exists().where(rivalries.c.player_id == player_id, rivalries.c.opponent == other_id)
    return bool(connection.scalar(select(played | playing)))
