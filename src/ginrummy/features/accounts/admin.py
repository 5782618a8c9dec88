"""What the host may do to players, straight on the database, while the site runs or not."""

from sqlalchemy import Connection

from ginrummy.engine.errors import GinError
from ginrummy.service.players import passwords
from ginrummy.store import players
from ginrummy.store.players import Player
from ginrummy.text import PLAYER_NAME, name_key


def find(connection: Connection, name_or_id: str) -> Player:
    typed = PLAYER_NAME.clean_search(name_or_id)
    if player := players.by_id(connection, typed.lower()):
        return player
    found = players.by_name(connection, name_key(typed))
    if not found:
        raise GinError(f"No player has the name or id “{typed}”.")
    if len(found) > 1:
        ids = ", ".join(player.id for player in found[:10])
        raise GinError(f"{len(found)} guests are called “{typed}”. Give an id: {ids}.")
    return found[0]


def reset_password(connection: Connection, player: Player) -> tuple[str, str]:
    """A new password and a new recovery code, for the host to pass on."""
    if not player.has_account:
        raise GinError(f"{player.name} is a guest, and has no password.")
    password, code = passwords.random_code(3).lower(), passwords.random_code()
    passwords.put(connection, player.id, passwords.hash_now(password), code)
    return password, code
