"""Tables with a free seat, and how often two players have met for a rating."""

from typing import NamedTuple

from sqlalchemy import Connection, func, select, true

from ginrummy.store import avoidance
from ginrummy.store.schema.games import entries, seats, tables
from ginrummy.store.schema.people import players
from ginrummy.store.schema.results import results
from ginrummy.store.tables import HAS_FEED, IS_HERE, IS_OPEN, KIND
from ginrummy.table.meta import PersonKind, Seating
from ginrummy.table.state import Status
from ginrummy.table.vacating import vacated_by


class Waiting(NamedTuple):
    id: str
    setup: str
    host_id: str
    host: str
    kind: PersonKind


def named(connection: Connection, name_key: str) -> str | None:
    return connection.scalars(select(tables.c.id).where(tables.c.name_key == name_key)).first()


def waiting(
    connection: Connection,
    seating: Seating,
    seen_since: float,
    host_present: bool = True,
    most: int | None = None,
    shown_to: str | None = None,
) -> list[Waiting]:
    """Tables with a free seat, the longest-waiting first. None is kept apart from `shown_to`."""
    is_present = IS_HERE | HAS_FEED | (seats.c.seen_at >= seen_since)
    found = connection.execute(
        select(tables.c.id, tables.c.setup, players.c.id, players.c.name, KIND)
        .select_from(tables.join(seats).join(players))
        .where(tables.c.status == Status.WAITING.value, tables.c.kind == seating.value)
        .where(is_present if host_present else ~is_present, ~players.c.banned)
        .where(~avoidance.between(connection, shown_to, players.c.id) if shown_to else true())
        .order_by(tables.c.touched_at)
        .limit(most)
    )
    return [Waiting(*row) for row in found]


def waiting_ranked(connection: Connection) -> list[tuple[str, str]]:
    """Each table's id and set-up, whether or not its host is there."""
    every = select(tables.c.id, tables.c.setup).filter_by(
        status=Status.WAITING.value, kind=Seating.RANKED.value
    )
    return [(row.id, row.setup) for row in connection.execute(every)]


def left_by(connection: Connection, player_id: str, table_ids: list[str]) -> set[str]:
    left = select(entries.c.table_id).where(entries.c.move == vacated_by(player_id))
    return set(connection.scalars(left.where(entries.c.table_id.in_(table_ids))))


def open_ranked(connection: Connection, player_id: str) -> str | None:
    ranked = select(seats.c.table_id).where(IS_OPEN, seats.c.player_id == player_id, seats.c.ranked)
    return connection.scalars(ranked).first()


def rated_between(
    connection: Connection, player_id: str, opponent_id: str, start: float, end: float
) -> int:
    between = (
        select(func.count())
        .select_from(results)
        .filter_by(player_id=player_id, opponent=opponent_id)
    )
    rated = between.where(results.c.rating_after.is_not(None), results.c.at.between(start, end))
    return connection.scalar(rated) or 0
