"""Who has blocked whom. Either one's block keeps the two apart."""

from sqlalchemy import ColumnElement, Connection, delete, exists, insert, select

from ginrummy.store.broadcast import emit
from ginrummy.store.events import Blocked
from ginrummy.store.schema.people import blocks, players
from ginrummy.store.tables import HAS_ACCOUNT
from ginrummy.table.meta import Seating, TableMeta


def between(one: str | ColumnElement[str], other: ColumnElement[str]) -> ColumnElement[bool]:
    """A condition for a query of players or seats."""
    made = exists().where(blocks.c.player_id == one, blocks.c.blocked_id == other)
    received = exists().where(blocks.c.player_id == other, blocks.c.blocked_id == one)
    return made | received


def has_blocked(connection: Connection, player_id: str, other_id: str) -> bool:
    found = select(blocks).filter_by(player_id=player_id, blocked_id=other_id)
    return connection.execute(found).first() is not None


def are_apart(connection: Connection, one_id: str, other_id: str) -> bool:
    return has_blocked(connection, one_id, other_id) or has_blocked(connection, other_id, one_id)


def is_apart_at(connection: Connection, player_id: str, meta: TableMeta) -> bool:
    """From anyone else who is seated at that table."""
    others = {each.player_id for each in meta.occupants if each.player_id} - {player_id}
    return any(are_apart(connection, player_id, other) for other in others)


def hidden_from(connection: Connection, meta: TableMeta) -> set[str]:
    """Those who may not look on at this table. Its own players may, and anyone at a tournament."""
    if meta.seating is Seating.EVENT:
        return set()
    seated = {each.player_id for each in meta.occupants if each.player_id}
    blocked = select(blocks.c.blocked_id).where(blocks.c.player_id.in_(seated))
    blockers = select(blocks.c.player_id).where(blocks.c.blocked_id.in_(seated))
    return set(connection.scalars(blocked.union(blockers))) - seated


def made_by(connection: Connection, player_id: str) -> list[tuple[str, str, bool]]:
    """Each blocked player's id and name, and whether they have an account; in order of name."""
    found = connection.execute(
        select(players.c.id, players.c.name, HAS_ACCOUNT)
        .join(blocks, blocks.c.blocked_id == players.c.id)
        .where(blocks.c.player_id == player_id)
        .order_by(players.c.name_key)
    )
    return [(id, name, has_account) for id, name, has_account in found]


def add(connection: Connection, player_id: str, blocked_id: str) -> None:
    if player_id != blocked_id and not has_blocked(connection, player_id, blocked_id):
        connection.execute(insert(blocks), {"player_id": player_id, "blocked_id": blocked_id})
        emit(connection, [Blocked(player_id, blocked_id)])


def lift(connection: Connection, player_id: str, blocked_id: str) -> None:
    connection.execute(delete(blocks).filter_by(player_id=player_id, blocked_id=blocked_id))


def transfer(connection: Connection, guest_id: str, owner_id: str) -> None:
    """Blocks against the guest too, or signing in would get round them."""
    theirs = (blocks.c.player_id == guest_id) | (blocks.c.blocked_id == guest_id)
    for pair in connection.execute(delete(blocks).where(theirs).returning(blocks)).all():
        add(connection, *(owner_id if id == guest_id else id for id in pair))
