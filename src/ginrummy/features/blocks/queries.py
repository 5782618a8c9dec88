"""Who has blocked whom."""

from sqlalchemy import Connection, delete, exists, func, insert, select

from ginrummy.features.blocks.schema import blocks
from ginrummy.service.caller import PlayerJson
from ginrummy.store.broadcast import emit
from ginrummy.store.events import KeptApart
from ginrummy.store.hooks import Belongings, Condition, PlayerId
from ginrummy.store.schema.people import players
from ginrummy.store.tables import KIND


def has_blocked(player_id: PlayerId, blocked_id: PlayerId) -> Condition:
    return exists().where(blocks.c.player_id == player_id, blocks.c.blocked_id == blocked_id)


def made_by(connection: Connection, player_id: str) -> list[PlayerJson]:
    """In order of name."""
    found = connection.execute(
        select(players.c.id, players.c.name, KIND)
        .join(blocks, blocks.c.blocked_id == players.c.id)
        .where(blocks.c.player_id == player_id)
        .order_by(players.c.name_key)
    )
    return [{"id": id, "name": name, "kind": kind} for id, name, kind in found]


def add(connection: Connection, player_id: str, blocked_id: str) -> None:
    if player_id != blocked_id and not connection.scalar(
        select(has_blocked(player_id, blocked_id))
    ):
        connection.execute(insert(blocks), {"player_id": player_id, "blocked_id": blocked_id})
        emit(connection, [KeptApart(player_id, blocked_id)])


def lift(connection: Connection, player_id: str, blocked_id: str) -> None:
    connection.execute(delete(blocks).filter_by(player_id=player_id, blocked_id=blocked_id))


def count(connection: Connection, guest_id: str, owner_id: str) -> Belongings:
    made = select(func.count()).where(
        blocks.c.player_id == guest_id, blocks.c.blocked_id != owner_id
    )
    return Belongings({"blocks": connection.scalar(made) or 0})


def transfer(connection: Connection, guest_id: str, owner_id: str) -> None:
    """Blocks against the guest too, or signing in would get round them."""
    theirs = (blocks.c.player_id == guest_id) | (blocks.c.blocked_id == guest_id)
    for pair in connection.execute(delete(blocks).where(theirs).returning(blocks)).all():
        add(connection, *(owner_id if id == guest_id else id for id in pair))
