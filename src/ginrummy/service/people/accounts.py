"""Accounts: a name and a password, and nothing else."""

import secrets
from contextlib import AbstractContextManager, suppress

from sqlalchemy import Connection

from ginrummy.service import limits
from ginrummy.service.errors import Code, Refusal
from ginrummy.service.people import guests, names, passwords
from ginrummy.service.people.guests import Caller, Welcome
from ginrummy.service.play import moves
from ginrummy.service.site import Site
from ginrummy.store import players, tables
from ginrummy.store.players import Player
from ginrummy.table.state import RESIGN


async def sign_up(
    site: Site, caller: Caller | None, name: str, password: str, code: str | None, address: str
) -> tuple[Welcome, str]:
    """The calling guest becomes the account. Returns its recovery code too."""
    name = names.player_name(name, for_account=True)
    if caller is None:
        guests.admit(site, code, address)
    site.limits.spend(limits.PASSWORDS_BY_ADDRESS, address)
    password_hash, recovery_code = await passwords.hash_of(password), passwords.random_code()

    def add(connection: Connection) -> Welcome:
        player = caller and players.by_id(connection, caller.id)
        if player is None:
            players.add(connection, player := guests.newcomer(name))
        elif player.has_account:
            raise Refusal(Code.NOT_NOW, "You have an account already. Sign out to make another.")
        player = guests.rename(connection, player._replace(password_hash=password_hash), name)
        return _new_keys(connection, player, password_hash, recovery_code)

    welcome = await site.database.write(add)
    site.rooms.doubt_name(welcome.player)
    return welcome, recovery_code


async def sign_in(
    site: Site, name: str, password: str, address: str, bringing: Caller | None
) -> Welcome:
    player = await _check_password(site, name, password, address)

    def start(connection: Connection) -> Welcome:
        return guests.bring_games(connection, bringing, _unchanged(connection, player))

    welcome = await site.database.write(start)
    if bringing:
        site.rooms.doubt_seats_of(bringing.id)
    return welcome


async def sign_out(site: Site, caller: Caller) -> None:
    await site.database.write(players.end_token, caller.token_hash)
    await site.presence.dismiss_signed_out()


async def change_password(site: Site, caller: Caller, old: str, new: str) -> Welcome:
    player = await _confirm(site, caller, old)
    return await _replace_password(site, player, new)


async def recover(site: Site, name: str, code: str, new: str, address: str) -> tuple[Welcome, str]:
    """A recovery code works once, so a new one is returned."""
    key = _account_key(name)
    with _throttled(site, key, address):
        player = await site.database.read(players.account, key)
        given = passwords.recovery_hash(code)
        if player is None or not secrets.compare_digest(player.recovery_hash or "", given):
            raise Refusal(Code.WRONG_PASSWORD, "That name and recovery code don't match.")
    next_code = passwords.random_code()
    return await _replace_password(site, player, new, next_code), next_code


async def delete(site: Site, caller: Caller, password: str) -> None:
    await _confirm(site, caller, password)
    for table_id in await site.database.read(tables.open_for, caller.id):
        with suppress(Refusal):  # it has just ended by itself
            await moves.move(site, *await moves.seated(site, caller, table_id), 0, RESIGN)
    await site.database.write(players.remove, caller.id)
    site.rooms.doubt_seats_of(caller.id)


async def _confirm(site: Site, caller: Caller, password: str) -> Player:
    if not caller.player.has_account:
        raise Refusal(Code.NEEDS_ACCOUNT, "A guest has no password.")
    return await _check_password(site, caller.player.name, password, caller.address)


async def _check_password(site: Site, name: str, password: str, address: str) -> Player:
    key = _account_key(name)
    site.limits.spend(limits.PASSWORDS_BY_ADDRESS, address)
    with _throttled(site, key, address):
        player = await site.database.read(players.account, key)
        right = await passwords.matches(player.password_hash if player else None, password)
        if player is None or not right:
            raise _mismatch()
    return player


def _account_key(name: str) -> str:
    return names.name_key(names.tidy(name, "A name", 2 * names.LONGEST_NAME))


def _mismatch() -> Refusal:
    return Refusal(Code.WRONG_PASSWORD, "That name and password don't match.")


def _throttled(site: Site, name_key: str, address: str) -> AbstractContextManager[None]:
    return site.limits.attempt(
        Code.WRONG_PASSWORD,
        (limits.SIGN_INS, f"{address} {name_key}"),
        (limits.SIGN_INS_BY_NAME, name_key),
        (limits.SIGN_INS_BY_ADDRESS, address),
    )


def _unchanged(connection: Connection, checked: Player) -> Player:
    """Hashing takes a while, and the password may have been changed meanwhile."""
    player = players.by_id(connection, checked.id)
    if player is None or player.password_hash != checked.password_hash:
        raise _mismatch()
    return player


async def _replace_password(
    site: Site, player: Player, password: str, recovery_code: str | None = None
) -> Welcome:
    password_hash = await passwords.hash_of(password)

    def replace(connection: Connection) -> Welcome:
        return _new_keys(connection, _unchanged(connection, player), password_hash, recovery_code)

    welcome = await site.database.write(replace)
    await site.presence.dismiss_signed_out()
    return welcome


def _new_keys(
    connection: Connection, player: Player, password_hash: str, recovery_code: str | None
) -> Welcome:
    passwords.put(connection, player.id, password_hash, recovery_code)
    return guests.start_session(connection, player)
