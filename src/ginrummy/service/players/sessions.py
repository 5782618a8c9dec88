"""Tokens, and knowing a player by one."""

import hashlib
import secrets
import time
from typing import NamedTuple

from sqlalchemy import Connection
from typing_extensions import TypedDict

from ginrummy.i18n import _
from ginrummy.refusals import ErrorCode, Refusal
from ginrummy.service.caller import Caller
from ginrummy.service.site import Site
from ginrummy.store import belongings, players
from ginrummy.store.players import Player, Purpose
from ginrummy.store.sweep import HOUR


class BelongingsJson(TypedDict):
    """How many of a guest's things come along to an account, and how many stay behind.

    - `brought` counts the `games` that are finished or under way, `entries` in tournaments,
      `challenges` that wait for the guest, `blocks` that the guest made, and `puzzles` tried.
    - `left` counts the `games` against that account, since nobody can hold both seats, and the
      `entries` in tournaments that both have entered, where the account keeps one.
    - `games_against_accounts` counts the games against any account, which is the most that could be
      left.
    """

    brought: dict[str, int]
    left: dict[str, int]
    games_against_accounts: int


def belongings_of(connection: Connection, guest_id: str, owner_id: str) -> BelongingsJson:
    brought, left = belongings.count(connection, guest_id, owner_id)
    at_risk = belongings.games_against_accounts(connection, guest_id)
    return {"brought": dict(brought), "left": dict(left), "games_against_accounts": at_risk}


class Session(NamedTuple):
    player: Player
    token: str
    brought: BelongingsJson | None = None


def hashed(token: str) -> str:
    """A token is long and random, so a quick hash is enough to keep it out of the database."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def start(connection: Connection, player: Player, bringing: Caller | None = None) -> Session:
    """`bringing` is whoever was on this device. If a guest, the player gets all they have."""
    _check_not_banned(player)
    guest, brought = bringing and players.by_id(connection, bringing.id), None
    if guest and not guest.has_account and guest.id != player.id:
        brought = belongings_of(connection, guest.id, player.id)
        if not player.is_bot:
            belongings.transfer(connection, guest.id, player.id)
        elif any(brought["brought"].values()):
            message = _("{name} is a bot, so a guest’s games can’t come along.", name=player.name)
            raise Refusal(ErrorCode.NOT_ALLOWED, message)
    token = secrets.token_urlsafe(32)
    players.add_token(connection, hashed(token), player.id, Purpose.SESSION)
    return Session(player, token, brought)


async def identify(site: Site, token: str, address: str) -> Caller | None:
    """A session is good for as long as it is stored. Only the sweep judges its age."""
    token_hash = hashed(token)
    found = await site.database.read_batched(players.by_tokens, token_hash)
    if found is None:
        return None
    (player, used_at), now = found, site.clock.now()
    _check_not_banned(player)
    if now - used_at > HOUR or abs(time.time() - player.seen_at) > HOUR:
        site.tasks.start(site.database.write(_note_use, player.id, token_hash, now))
    return Caller(player, token_hash, address)


def _note_use(connection: Connection, player_id: str, token_hash: str, now: float) -> None:
    players.note_token_used(connection, token_hash, now)
    players.change(connection, player_id, seen_at=time.time())


def _check_not_banned(player: Player) -> None:
    if player.banned:
        raise Refusal(ErrorCode.BANNED, _("This player has been banned from the site."))
