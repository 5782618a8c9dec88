"""Players who must be kept apart. Whatever brings two people together asks here first."""

from collections.abc import Callable, Collection
from functools import cache

from sqlalchemy import Connection, Select, bindparam, false, or_, select

from ginrummy.store import hooks
from ginrummy.store.hooks import Condition, PlayerId
from ginrummy.store.schema.people import players
from ginrummy.table.meta import FIXTURES, TableMeta


def avoids(connection: Connection, one: PlayerId, other: PlayerId) -> Condition:
    return or_(false(), *(each.avoids(one, other) for each in hooks.of(connection)))


def between(connection: Connection, one: PlayerId, other: PlayerId) -> Condition:
    """Either one's wish is enough."""
    return avoids(connection, one, other) | avoids(connection, other, one)


def is_avoiding(connection: Connection, player_id: str, other_id: str) -> bool:
    query = _any_of(*(each.avoids for each in hooks.of(connection)))
    return bool(connection.scalar(query, {"one": player_id, "other": other_id}))


@cache
def _any_of(*wishes: Callable[[PlayerId, PlayerId], Condition]) -> Select[bool]:
    """Built once: every arrival asks, and each `exists` leaves a reference cycle."""
    return select(or_(false(), *(wish(bindparam("one"), bindparam("other")) for wish in wishes)))


def are_apart(connection: Connection, one_id: str, other_id: str) -> bool:
    return is_avoiding(connection, one_id, other_id) or is_avoiding(connection, other_id, one_id)


def is_apart_at(connection: Connection, player_id: str, meta: TableMeta) -> bool:
    """From anyone else who is seated at that table."""
    return any(are_apart(connection, player_id, other) for other in meta.player_ids - {player_id})


def shut_out(connection: Connection, meta: TableMeta, player_ids: Collection[str]) -> set[str]:
    """Those of these players who may not look at a table. Anyone may look at a fixture."""
    outsiders = set(player_ids) - meta.player_ids
    if not outsiders or meta.seating in FIXTURES:
        return set()
    is_apart = or_(false(), *(between(connection, id, players.c.id) for id in meta.player_ids))
    return set(
        connection.scalars(select(players.c.id).where(players.c.id.in_(outsiders), is_apart))
    )
