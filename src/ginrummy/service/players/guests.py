"""New guests, and carrying a guest's seats to another device."""

import secrets
import time

from sqlalchemy import Connection

from ginrummy.i18n import _
from ginrummy.i18n.languages import ENGLISH, Language
from ginrummy.refusals import ErrorCode, Refusal
from ginrummy.service import limits
from ginrummy.service.caller import Caller
from ginrummy.service.players import names, sessions
from ginrummy.service.players.sessions import Session, hashed
from ginrummy.service.site import Site
from ginrummy.store import handoffs, players
from ginrummy.store.players import Player, Purpose
from ginrummy.text import name_key, name_taken, spoken_key


def new_player(name: str) -> Player:
    return Player(secrets.token_hex(8), name, name_key(name), None, None, None, False, time.time())


def admit(site: Site, code: str | None, address: str) -> None:
    """Let one more player onto the site, or refuse."""
    check_entry_code(site, code, address)
    site.limits.spend(limits.GUESTS_BY_ADDRESS, address)


def check_entry_code(site: Site, code: str | None, address: str) -> None:
    if wanted := site.settings.entry_code:
        if not code:
            raise Refusal(
                ErrorCode.ENTRY_CODE, _("This site is for members. Please give its entry code.")
            )
        with site.limits.attempt(ErrorCode.ENTRY_CODE, (limits.GUESSES_BY_ADDRESS, address)):
            keys = (hashed(spoken_key(text)) for text in (code, wanted))
            if not secrets.compare_digest(*keys):
                raise Refusal(ErrorCode.ENTRY_CODE, _("That is not the entry code."))


async def create(
    site: Site, typed: str | None, code: str | None, address: str, language: Language = ENGLISH
) -> Session:
    chosen = None if typed is None else names.player_name(typed, for_account=False)
    admit(site, code, address)

    def add(connection: Connection) -> Session:
        name = chosen or names.guest_name(connection, language)
        player = new_player(name)._replace(chose_name=chosen is not None)
        if players.account(connection, player.name_key):
            raise name_taken(name)
        players.add(connection, player)
        return sessions.start(connection, player)

    return await site.database.write(add)


async def offer_handoff(site: Site, caller: Caller) -> str:
    if caller.player.has_account:
        raise Refusal(
            ErrorCode.NOT_ALLOWED, _("With an account, just sign in on the other device.")
        )
    site.limits.spend(limits.CHANGES, caller.id)
    code = secrets.token_urlsafe(16)
    await site.database.write(players.add_token, hashed(code), caller.id, Purpose.HANDOFF)
    return code


async def redeem_handoff(site: Site, code: str, caller: Caller | None, address: str) -> Session:
    def redeem(connection: Connection) -> Session:
        guest = handoffs.take(connection, hashed(code))
        if guest is None:
            raise Refusal(
                ErrorCode.NOT_FOUND, _("This link has been used or has run out. Make a new one.")
            )
        return sessions.start(connection, guest, bringing=caller)

    with site.limits.attempt(ErrorCode.NOT_FOUND, (limits.GUESSES_BY_ADDRESS, address)):
        return await site.database.write(redeem)
