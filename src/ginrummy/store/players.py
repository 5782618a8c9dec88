"""Guests, accounts and their tokens."""

import json
from collections.abc import Collection
from contextlib import suppress
from enum import StrEnum
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, bindparam, delete, insert, select, update

from ginrummy.i18n import _
from ginrummy.refusals import ErrorCode, Refusal
from ginrummy.store import damage, heartbeat, hooks
from ginrummy.store.broadcast import emit
from ginrummy.store.events import AccessEnded, PlayerChanged, SettingsChanged
from ginrummy.store.schema.games import chat, seats
from ginrummy.store.schema.people import players, tokens
from ginrummy.table.meta import PersonKind
from ginrummy.table.replaying import MISREAD


class Purpose(StrEnum):
    SESSION = "session"
    HANDOFF = "handoff"


class Player(NamedTuple):
    id: str
    name: str
    name_key: str
    password_hash: str | None
    recovery_hash: str | None
    settings: str | None
    banned: bool
    seen_at: float
    chose_name: bool = False
    kind: PersonKind = "guest"

    @property
    def parsed_settings(self) -> dict[str, Any] | None:
        """None if there are none, or if they are damaged: the player then has the defaults."""
        if self.settings is None:
            return None
        with suppress(*MISREAD):
            if isinstance(parsed := json.loads(self.settings), dict):
                return parsed
        damage.report(f"Player {self.id}", "their settings can't be read")
        return None

    @property
    def language(self) -> str:
        """The tag that the player has chosen, or "" to follow the browser."""
        chosen = (self.parsed_settings or {}).get("language")
        return chosen if isinstance(chosen, str) else ""

    @property
    def has_account(self) -> bool:
        return self.kind != "guest"

    @property
    def is_bot(self) -> bool:
        return self.kind == "bot"

    def __repr__(self) -> str:
        return f"Player({self.id})"


HAS_ACCOUNT = players.c.kind != "guest"
_BY_TOKEN = (
    select(tokens.c.hash, players, tokens.c.used_at)
    .join(tokens)
    .where(tokens.c.hash.in_(bindparam("hashes")), tokens.c.purpose == bindparam("purpose"))
)


def by_token(
    connection: Connection, token_hash: str, purpose: Purpose
) -> tuple[Player, float] | None:
    """Whose token this is, and the site time of its last use."""
    return by_tokens(connection, [token_hash], purpose)[0]


def by_tokens(
    connection: Connection, hashes: list[str], purpose: Purpose = Purpose.SESSION
) -> list[tuple[Player, float] | None]:
    rows = connection.execute(_BY_TOKEN, {"hashes": hashes, "purpose": purpose.value}).all()
    found = {hash: (Player(*player), used_at) for hash, *player, used_at in rows}
    return [found.get(hash) for hash in hashes]


def _all(connection: Connection, *conditions: ColumnElement[bool]) -> list[Player]:
    return [Player(*row) for row in connection.execute(select(players).where(*conditions))]


def by_id(connection: Connection, player_id: str) -> Player | None:
    return next(iter(_all(connection, players.c.id == player_id)), None)


def existing(connection: Connection, player_id: str) -> Player:
    if player := by_id(connection, player_id):
        return player
    raise Refusal(ErrorCode.NOT_FOUND, _("There is no such player."))


def account(connection: Connection, name_key: str) -> Player | None:
    found = _all(connection, players.c.name_key == name_key, HAS_ACCOUNT)
    return next(iter(found), None)


def by_name(connection: Connection, name_key: str) -> list[Player]:
    return _all(connection, players.c.name_key == name_key)


def latest(connection: Connection, name_part: str, most: int) -> list[Player]:
    matching = select(players).where(players.c.name_key.contains(name_part, autoescape=True))
    rows = connection.execute(matching.order_by(players.c.seen_at.desc()).limit(most))
    return [Player(*row) for row in rows]


def is_nobody(connection: Connection) -> bool:
    return connection.scalar(select(players.c.id).limit(1)) is None


def add(connection: Connection, player: Player) -> None:
    connection.execute(insert(players), player._asdict())


def change(connection: Connection, player_id: str, **fields: Any) -> None:
    connection.execute(update(players).where(players.c.id == player_id).values(fields))
    if "name" in fields:
        for each in hooks.for_players(connection):
            each.rename(connection, player_id)
        emit(connection, [PlayerChanged(player_id)])
    if "settings" in fields:
        emit(connection, [SettingsChanged(player_id)])
    if fields.get("banned"):
        emit(connection, [AccessEnded(player_id)])


def add_token(connection: Connection, token_hash: str, player_id: str, purpose: Purpose) -> None:
    row = {
        "hash": token_hash,
        "player_id": player_id,
        "purpose": purpose.value,
        "made_at": heartbeat.wall_clock(connection),
        "used_at": heartbeat.site_time(connection),
    }
    connection.execute(insert(tokens), row)


def note_token_used(connection: Connection, token_hash: str, now: float) -> None:
    connection.execute(update(tokens).where(tokens.c.hash == token_hash), {"used_at": now})


def end_token(connection: Connection, token_hash: str) -> None:
    connection.execute(delete(tokens).where(tokens.c.hash == token_hash))


def end_tokens(connection: Connection, player_id: str) -> None:
    connection.execute(delete(tokens).where(tokens.c.player_id == player_id))


def remove(connection: Connection, player_id: str) -> None:
    """The seats stay, empty, so that the opponents' histories are whole."""
    theirs = select(seats.c.table_id).where(seats.c.player_id == player_id)
    connection.execute(delete(chat).where(chat.c.table_id.in_(theirs)))
    for each in hooks.for_players(connection):
        each.delete(connection, player_id)
    connection.execute(delete(players).where(players.c.id == player_id))
    emit(connection, [PlayerChanged(player_id)])


def signed_out(connection: Connection, token_hashes: Collection[str]) -> set[str]:
    """Those of the tokens that have ended, or whose player is banned."""
    valid = select(tokens.c.hash).join(players).where(~players.c.banned)
    return set(token_hashes) - set(connection.scalars(valid.where(tokens.c.hash.in_(token_hashes))))
