"""Accounts: a name and a password, and nothing else."""

import secrets
from contextlib import suppress

from sqlalchemy import Connection

from ginrummy.i18n import _
from ginrummy.refusals import ErrorCode, Refusal
from ginrummy.service.caller import Caller
from ginrummy.service.limits import Rate
from ginrummy.service.play import moves, seats
from ginrummy.service.players import credentials, guests, names, passwords, sessions
from ginrummy.service.players.sessions import BelongingsJson, Session
from ginrummy.service.site import Site
from ginrummy.store import open_games, players
from ginrummy.store.players import Player
from ginrummy.table.log import DECLINE, LEAVE, RESIGN
from ginrummy.text import name_key

# It counts only tries that fail.
RECOVERIES = Rate(_("Too many wrong recovery codes from your network."), 20, 2)


async def sign_up(
    site: Site,
    caller: Caller | None,
    name: str,
    password: str,
    code: str | None,
    address: str,
    is_bot: bool = False,
) -> tuple[Session, str]:
    """The calling guest becomes the account. Returns its recovery code too."""
    name = names.player_name(name, for_account=True)
    if caller is None:
        guests.admit(site, code, address)
    elif is_bot:
        message = _("A bot’s account starts afresh. Ask for it without a player’s token or cookie.")
        raise Refusal(ErrorCode.NOT_ALLOWED, message)
    site.limits.spend(credentials.PASSWORDS_BY_ADDRESS, address)
    password_hash, recovery_code = await passwords.hash_of(password), passwords.random_code()

    def add(connection: Connection) -> Session:
        player = caller and players.by_id(connection, caller.id)
        if player is None:
            players.add(connection, player := guests.new_player(name))
        elif player.has_account:
            raise Refusal(
                ErrorCode.NOT_NOW, _("You have an account already. Sign out to make another.")
            )
        player = names.rename(
            connection, player._replace(kind="bot" if is_bot else "account"), name
        )
        players.change(connection, player.id, kind=player.kind)
        return credentials.put(connection, player, password_hash, recovery_code)

    return await site.database.write(add), recovery_code


def would_bring(connection: Connection, player: Player, account_name: str) -> BelongingsJson:
    """An account has nothing to bring. A name that is no account's is as good as none."""
    account = players.account(connection, name_key(account_name))
    guest_id = "" if player.has_account else player.id
    return sessions.belongings_of(connection, guest_id, account.id if account else "")


async def sign_in(
    site: Site, name: str, password: str, address: str, bringing: Caller | None
) -> Session:
    player = await credentials.check(site, name, password, address)

    def start(connection: Connection) -> Session:
        return sessions.start(connection, credentials.unchanged(connection, player), bringing)

    return await site.database.write(start)


async def sign_out(site: Site, caller: Caller) -> None:
    await site.database.write(players.end_token, caller.token_hash)
    await site.presence.disconnect_signed_out()


async def change_password(site: Site, caller: Caller, old: str, new: str) -> Session:
    player = await credentials.confirm(site, caller, old)
    return await credentials.replace(site, player, new)


async def recover(
    site: Site, name: str, code: str, new: str, address: str, bringing: Caller | None = None
) -> tuple[Session, str]:
    """A recovery code works once, so a new one is returned."""
    key = credentials.account_key(name)
    # Apart from the limit on passwords, which whoever needs the code has often just used up.
    with site.limits.attempt(ErrorCode.WRONG_PASSWORD, (RECOVERIES, address)):
        player = await site.database.read(players.account, key)
        given = passwords.recovery_hash(code)
        if player is None or not secrets.compare_digest(player.recovery_hash or "", given):
            raise Refusal(ErrorCode.WRONG_PASSWORD, _("That name and recovery code don't match."))
    next_code = passwords.random_code()
    session = await credentials.replace(site, player, new, next_code, bringing)
    site.limits.refill(credentials.SIGN_INS, f"{address} {key}")
    return session, next_code


async def new_recovery_code(site: Site, caller: Caller, password: str) -> str:
    """The old one stops working. No device is signed out."""
    player, code = await credentials.confirm(site, caller, password), passwords.random_code()

    def replace(connection: Connection) -> None:
        player_id = credentials.unchanged(connection, player).id
        players.change(connection, player_id, recovery_hash=passwords.recovery_hash(code))

    await site.database.write(replace)
    return code


async def delete(site: Site, caller: Caller, password: str | None) -> None:
    """An account or a guest. Whoever gives a password means an account, so no guest goes then."""
    if caller.player.has_account and password is None:
        raise Refusal(ErrorCode.MALFORMED, _("To delete an account, give its password."))
    if caller.player.has_account or password:
        await credentials.confirm(site, caller, password or "")
    for table_id, *_details in (await site.database.read(open_games.of, caller.id)).tables:
        # Leaving is refused after a deal, and resigning once the seat or the game has gone.
        for move in (LEAVE, RESIGN):
            with suppress(Refusal):
                await moves.move(site, *await seats.seated(site, caller, table_id), 0, move)
    waiting = await site.database.read(open_games.of, caller.id)
    for offer in waiting.offers:
        await moves.call_off_if_waiting(site, offer.id)
    for table_id in waiting.kept:
        await moves.call_off_if_waiting(site, table_id, DECLINE)
    await site.database.write(players.remove, caller.id)
    await site.presence.disconnect_signed_out()
