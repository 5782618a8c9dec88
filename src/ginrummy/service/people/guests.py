"""Who is calling; new guests; and carrying a guest's seats to another device."""

import hashlib
import json
import secrets
import time
from typing import Any, NamedTuple

from sqlalchemy import Connection

from ginrummy.engine.text import parse_json
from ginrummy.service import limits
from ginrummy.service.errors import Code, Refusal
from ginrummy.service.people import names
from ginrummy.service.site import Site
from ginrummy.store import players
from ginrummy.store.players import Player, Purpose, Token
from ginrummy.store.sweep import HOUR, YEAR

HANDOFF_SECONDS = 600
LARGEST_SETTINGS = 4096


class Caller(NamedTuple):
    player: Player
    token_hash: str
    address: str

    @property
    def id(self) -> str:
        return self.player.id


class Welcome(NamedTuple):
    player: Player
    token: str


def hashed(token: str) -> str:
    """A token is long and random, so a quick hash is enough to keep it out of the database."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def shown(player: Player) -> dict[str, str]:
    return {"id": player.id, "name": player.name, "kind": names.kind_of(player.has_account)}


def newcomer(name: str) -> Player:
    return Player(
        secrets.token_hex(8), name, names.name_key(name), None, None, None, False, time.time()
    )


def _check_not_banned(player: Player) -> None:
    if player.banned:
        raise Refusal(Code.BANNED, "The host has barred this player from the site.")


def start_session(connection: Connection, player: Player) -> Welcome:
    _check_not_banned(player)
    token = secrets.token_urlsafe(32)
    players.issue(connection, Token(hashed(token), player.id, Purpose.SESSION, time.time() + YEAR))
    return Welcome(player, token)


async def identify(site: Site, token: str, address: str) -> Caller | None:
    token_hash, now = hashed(token), time.time()
    found = await site.database.read(players.holder, token_hash, Purpose.SESSION)
    if found is None or found[1] < now:
        return None
    player, expires_at = found
    _check_not_banned(player)
    if expires_at < now + YEAR - HOUR:
        site.chores.start(site.database.write(_seen, player.id, token_hash, now))
    return Caller(player, token_hash, address)


def _seen(connection: Connection, player_id: str, token_hash: str, now: float) -> None:
    players.prolong(connection, token_hash, now + YEAR)
    players.amend(connection, player_id, seen_at=now)


def admit(site: Site, code: str | None, address: str) -> None:
    """Let one more player onto the site, or refuse."""
    if wanted := site.policy.entry_code:
        if not code:
            raise Refusal(Code.ENTRY_CODE, "This site is for members. Please give its entry code.")
        with site.limits.attempt(Code.ENTRY_CODE, (limits.GUESSES_BY_ADDRESS, address)):
            keys = (hashed(names.spoken_key(text)) for text in (code, wanted))
            if not secrets.compare_digest(*keys):
                raise Refusal(Code.ENTRY_CODE, "That is not the entry code.")
    site.limits.spend(limits.GUESTS_BY_ADDRESS, address)


async def welcome_guest(site: Site, typed: str | None, code: str | None, address: str) -> Welcome:
    name = names.guest_name() if typed is None else names.player_name(typed, for_account=False)
    admit(site, code, address)

    def add(connection: Connection) -> Welcome:
        player = newcomer(name)
        if players.account(connection, player.name_key):
            raise names.name_taken(name)
        players.add(connection, player)
        return start_session(connection, player)

    return await site.database.write(add)


def rename(connection: Connection, player: Player, typed: str) -> Player:
    """Give a player a name that no account has. An account takes it from any guest who has it."""
    name = names.player_name(typed, player.has_account)
    key = names.name_key(name)
    owner = players.account(connection, key)
    if owner and owner.id != player.id:
        raise names.name_taken(name)
    for guest in players.called(connection, key) if player.has_account else ():
        if guest.id != player.id:
            marked = names.marked_as_guest(guest.name)
            players.amend(connection, guest.id, name=marked, name_key=names.name_key(marked))
    players.amend(connection, player.id, name=name, name_key=key)
    return player._replace(name=name, name_key=key)


async def amend(site: Site, caller: Caller, name: str | None, settings: Any) -> Player:
    site.limits.spend(limits.CHANGES, caller.id)
    stored = None if settings is None else _storable(settings)

    def change(connection: Connection) -> Player:
        if stored:
            players.amend(connection, caller.id, settings=stored)
        return caller.player if name is None else rename(connection, caller.player, name)

    player = await site.database.write(change)
    if name is not None:
        site.rooms.doubt_name(player)
    return player


def _storable(settings: Any) -> str:
    try:
        text = json.dumps(settings, allow_nan=False, ensure_ascii=False)
        size = len(text.encode())
    except (ValueError, RecursionError):
        raise Refusal(Code.MALFORMED, "Settings must be plain JSON.") from None
    if size > LARGEST_SETTINGS:
        raise Refusal(Code.TOO_LARGE, f"Settings may take up {LARGEST_SETTINGS} bytes.")
    parse_json(text)
    return text


async def offer_handoff(site: Site, caller: Caller) -> str:
    if caller.player.has_account:
        raise Refusal(Code.NOT_ALLOWED, "With an account, just sign in on the other device.")
    site.limits.spend(limits.CHANGES, caller.id)
    code = secrets.token_urlsafe(16)
    token = Token(hashed(code), caller.id, Purpose.HANDOFF, time.time() + HANDOFF_SECONDS)
    await site.database.write(players.issue, token)
    return code


async def redeem_handoff(site: Site, code: str, caller: Caller | None, address: str) -> Welcome:
    def redeem(connection: Connection) -> Welcome:
        found = players.holder(connection, hashed(code), Purpose.HANDOFF)
        if found is None or found[1] < time.time():
            raise Refusal(Code.NOT_FOUND, "This link has been used or has run out. Make a new one.")
        players.end_token(connection, hashed(code))
        return bring_games(connection, caller, found[0])

    with site.limits.attempt(Code.NOT_FOUND, (limits.GUESSES_BY_ADDRESS, address)):
        welcome = await site.database.write(redeem)
    if caller:
        site.rooms.doubt_seats_of(caller.id)
    return welcome


def bring_games(connection: Connection, caller: Caller | None, heir: Player) -> Welcome:
    """Start a session for the heir, who gets the games of the guest that was on this device."""
    guest = caller and players.by_id(connection, caller.id)
    if guest and not guest.has_account and guest.id != heir.id:
        players.hand_over(connection, guest.id, heir.id)
    return start_session(connection, heir)
