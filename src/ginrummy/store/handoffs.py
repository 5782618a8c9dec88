"""The single-use codes that carry a guest to another device."""

from sqlalchemy import ColumnElement, Connection, delete, exists, select

from ginrummy.store import heartbeat, players
from ginrummy.store.players import Player, Purpose
from ginrummy.store.schema.people import tokens

SECONDS = 600

_IS_HANDOFF = tokens.c.purpose == Purpose.HANDOFF.value


def take(connection: Connection, code_hash: str) -> Player | None:
    """Use the code up, and give its guest. None if it has been used, or has run out."""
    live = select(tokens.c.player_id).where(_IS_HANDOFF, _is_young(connection))
    player_id = connection.scalar(live.where(tokens.c.hash == code_hash))
    if player_id is None:
        return None
    players.end_token(connection, code_hash)
    return players.by_id(connection, player_id)


def has_old(connection: Connection) -> bool:
    return bool(connection.scalar(select(exists().where(_IS_HANDOFF, ~_is_young(connection)))))


def end_old(connection: Connection) -> None:
    connection.execute(delete(tokens).where(_IS_HANDOFF, ~_is_young(connection)))


def _is_young(connection: Connection) -> ColumnElement[bool]:
    return heartbeat.is_young(connection, tokens.c.made_at, tokens.c.used_at, SECONDS)
