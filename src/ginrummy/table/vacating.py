"""A stranger who goes before the first deal frees the seat, and the host goes on waiting."""

from ginrummy.engine.seats import Seat
from ginrummy.table.log import RESIGN, VACATE
from ginrummy.table.meta import OPEN_TO_STRANGERS, TableMeta
from ginrummy.table.state import CalledOff, Status, Table


def vacated_by(player_id: str | None) -> str:
    return f"{VACATE} {player_id or ''}".rstrip()


def departure(table: Table, meta: TableMeta, seat: Seat, otherwise: str) -> str:
    """The log's entry for a player who leaves, or whose time runs out."""
    is_undealt = table.status is Status.PLAYING and table.game.hand is None
    if is_undealt and seat == 1 and meta.seating in OPEN_TO_STRANGERS:
        return vacated_by(meta.player_at(seat))
    return otherwise


def for_leaver(undealt: Table, seat: Seat) -> Table:
    """What the player who left is shown: a table called off, and nothing of who sits next."""
    why = CalledOff(seat, RESIGN)
    return undealt._replace(version=undealt.version + 1, status=Status.CANCELLED, called_off=why)
