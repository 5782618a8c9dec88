"""Telling a player that an owner's link into their place was used.

Whoever used it is signed in as that player, so nothing that a player can do removes the record.
"""

import secrets
from collections.abc import Iterator
from typing import Any

from sqlalchemy import Connection, Row, bindparam, insert, literal, select

from ginrummy.features.owner.schema import ended_sessions, link_uses
from ginrummy.i18n import _
from ginrummy.store import heartbeat, players
from ginrummy.store.broadcast import emit
from ginrummy.store.events import AccessEnded
from ginrummy.store.hooks import Alert, Condition
from ginrummy.store.schema.people import tokens
from ginrummy.store.sweep import DAY, YEAR

SHOWN_SECONDS = 30 * DAY  # to the devices that are signed in

_THEIRS = (
    select(link_uses)
    .where(link_uses.c.player_id.in_(bindparam("ids")))
    .order_by(link_uses.c.site_time.desc())
)


def sign_out(connection: Connection, player_id: str, maker_name: str) -> None:
    """End the player's sessions, and note why for each."""
    use = {
        "id": secrets.token_hex(8),
        "player_id": player_id,
        "maker_name": maker_name,
        "at": heartbeat.wall_clock(connection),
        "site_time": heartbeat.site_time(connection),
    }
    connection.execute(insert(link_uses), use)
    theirs = select(tokens.c.hash, literal(use["id"])).where(tokens.c.player_id == player_id)
    connection.execute(insert(ended_sessions).from_select(["hash", "use_id"], theirs))
    players.end_tokens(connection, player_id)
    emit(connection, [AccessEnded(player_id)])


def alerts(connection: Connection, player_ids: list[str]) -> Iterator[tuple[str, Alert]]:
    for use in connection.execute(_THEIRS, {"ids": player_ids}).all():
        if use.site_time > heartbeat.site_time(connection) - SHOWN_SECONDS:
            yield use.player_id, _alert(use)


def why_signed_out(connection: Connection, token_hash: str) -> Alert | None:
    ending = select(link_uses).join(ended_sessions).where(ended_sessions.c.hash == token_hash)
    use = connection.execute(ending).first()
    return _alert(use) if use else None


def has_lapsed(now: float) -> Condition:
    return link_uses.c.site_time < now - YEAR


def _alert(use: Row[Any]) -> Alert:
    text = _(
        "Someone signed in as you with a link made by {name}, an owner of this site.",
        name=use.maker_name,
    )
    return Alert(f"link:{use.id}", _("An owner’s link was used"), text, use.at)
