"""Checking an account's password, within the limits on guessing, and replacing it."""

from contextlib import AbstractContextManager

from sqlalchemy import Connection

from ginrummy.i18n import _
from ginrummy.refusals import ErrorCode, Refusal
from ginrummy.service.caller import Caller
from ginrummy.service.limits import Rate
from ginrummy.service.players import passwords, sessions
from ginrummy.service.players.sessions import Session
from ginrummy.service.site import Site
from ginrummy.store import players
from ginrummy.store.players import Player
from ginrummy.text import PLAYER_NAME, name_key

PASSWORDS_BY_ADDRESS = Rate(_("Too many password checks from your network."), 120, 60)
# These count only tries that fail.
SIGN_INS = Rate(_("Too many failed sign-ins."), 8, 1)  # to one name from one address
SIGN_INS_BY_NAME = Rate(_("Too many failed sign-ins to this name."), 30, 2)
SIGN_INS_BY_ADDRESS = Rate(_("Too many failed sign-ins from your network."), 60, 5)


async def confirm(site: Site, caller: Caller, password: str) -> Player:
    """For what a device that was left signed in must not be able to do."""
    if not caller.player.has_account:
        raise Refusal(ErrorCode.NEEDS_ACCOUNT, _("A guest has no password."))
    return await check(site, caller.player.name, password, caller.address)


async def check(site: Site, name: str, password: str, address: str) -> Player:
    key = account_key(name)
    site.limits.spend(PASSWORDS_BY_ADDRESS, address)
    with _throttled(site, key, address):
        player = await site.database.read(players.account, key)
        right = await passwords.matches(player.password_hash if player else None, password)
        if player is None or not right:
            raise _mismatch()
    return player


def account_key(name: str) -> str:
    return name_key(PLAYER_NAME.clean_search(name))


def _mismatch() -> Refusal:
    return Refusal(ErrorCode.WRONG_PASSWORD, _("That name and password don't match."))


def _throttled(site: Site, key: str, address: str) -> AbstractContextManager[None]:
    return site.limits.attempt(
        ErrorCode.WRONG_PASSWORD,
        (SIGN_INS, f"{address} {key}"),
        (SIGN_INS_BY_NAME, key),
        (SIGN_INS_BY_ADDRESS, address),
    )


def unchanged(connection: Connection, checked: Player) -> Player:
    """Hashing takes a while, and the password may have been changed meanwhile."""
    player = players.by_id(connection, checked.id)
    if player is None or player.password_hash != checked.password_hash:
        raise _mismatch()
    return player


async def replace(
    site: Site,
    player: Player,
    password: str,
    recovery_code: str | None = None,
    bringing: Caller | None = None,
) -> Session:
    password_hash = await passwords.hash_of(password)

    def write(connection: Connection) -> Session:
        return put(
            connection, unchanged(connection, player), password_hash, recovery_code, bringing
        )

    session = await site.database.write(write)
    await site.presence.disconnect_signed_out()
    return session


def put(
    connection: Connection,
    player: Player,
    password_hash: str,
    recovery_code: str | None,
    bringing: Caller | None = None,
) -> Session:
    passwords.put(connection, player.id, password_hash, recovery_code)
    return sessions.start(connection, player, bringing)
