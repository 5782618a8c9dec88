"""Players' names. No guest may pass for an account, and nobody for Hank."""

import re
import secrets

from sqlalchemy import Connection

from ginrummy.i18n import _
from ginrummy.i18n.languages import Language
from ginrummy.store import players
from ginrummy.store.players import Player
from ginrummy.table.meta import FORMER_PLAYER, HANK
from ginrummy.text import PLAYER_NAME, name_key, name_taken

_GUEST_MARK = " (guest)"


def player_name(typed: str, for_account: bool) -> str:
    name = PLAYER_NAME.clean(typed)
    key = name_key(name)
    like_a_guest = re.fullmatch(r"guest\d*|.*\(guest\)", key)
    if key in (name_key(HANK), name_key(FORMER_PLAYER)) or (for_account and like_a_guest):
        raise name_taken(name)
    return name


def guest_name(connection: Connection, language: Language) -> str:
    """An account may have one of these names in another language, but never in English."""
    # Translators: the name of a player who has chosen none. {number} has four digits.
    english = _("Guest {number}", number=1000 + secrets.randbelow(9000))
    name = language.translate(english)
    return str(english) if players.account(connection, name_key(name)) else name


def rename(connection: Connection, player: Player, typed: str) -> Player:
    """Give a player a name that no account has. An account takes it from any guest who has it."""
    name = player_name(typed, player.has_account)
    key = name_key(name)
    owner = players.account(connection, key)
    if owner and owner.id != player.id:
        raise name_taken(name)
    for guest in players.by_name(connection, key) if player.has_account else ():
        if guest.id != player.id:
            marked = guest.name[: PLAYER_NAME.longest - len(_GUEST_MARK)].rstrip() + _GUEST_MARK
            players.change(connection, guest.id, name=marked, name_key=name_key(marked))
    players.change(connection, player.id, name=name, name_key=key, chose_name=True)
    return player._replace(name=name, name_key=key, chose_name=True)
