"""Tables with a free seat: searching for them, and freeing a seat again."""

from typing import NamedTuple

from sqlalchemy import Connection, delete, select, true, update

from ginrummy.features.blocks import queries
from ginrummy.features.push.schema import push_claims
from ginrummy.store.schema.games import chat, entries, seats, tables
from ginrummy.store.schema.people import players
from ginrummy.store.tables import HAS_ACCOUNT, HAS_FEED, IS_HERE, IS_OPEN
from ginrummy.table.meta import Seating
from ginrummy.table.state import Status
from ginrummy.table.vacating import vacated_by


class Waiting(NamedTuple):
    id: str
    setup: str
    host_id: str
    host: str
    has_account: bool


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
    """Tables with a free seat, the longest-waiting first. A block hides one from `shown_to`."""
    is_present = IS_HERE | HAS_FEED | (seats.c.seen_at >= seen_since)
    found = connection.execute(
        select(tables.c.id, tables.c.setup, players.c.id, players.c.name, HAS_ACCOUNT)
        .select_from(tables.join(seats).join(players))
        .where(tables.c.status == Status.WAITING.value, tables.c.kind == seating.value)
        .where(is_present if host_present else ~is_present, ~players.c.banned)
        .where(~queries.between(shown_to, players.c.id) if shown_to else true())
        .order_by(tables.c.touched_at)
        .limit(most)
    )
    return [Waiting(*row) for row in found]


def left_by(connection: Connection, player_id: str, table_ids: list[str]) -> set[str]:
    left = select(entries.c.table_id).where(entries.c.move == vacated_by(player_id))
    return set(connection.scalars(left.where(entries.c.table_id.in_(table_ids))))


def free_seat(connection: Connection, table_id: str, seat: int) -> None:
    """The clock stops, and the next player is shown no chat and is news to the host."""
    connection.execute(delete(seats).filter_by(table_id=table_id, seat=seat))
    for earlier in (chat, push_claims):
        connection.execute(delete(earlier).filter_by(table_id=table_id))
    connection.execute(update(tables).filter_by(id=table_id).values(due=None))


def open_ranked(connection: Connection, player_id: str) -> str | None:
    ranked = select(seats.c.table_id).where(IS_OPEN, seats.c.player_id == player_id, seats.c.ranked)
    return connection.scalars(ranked).first()
