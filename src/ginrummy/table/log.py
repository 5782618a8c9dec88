"""The entries of a table's log. Beside the card moves, there are the table's own."""

from typing import NamedTuple

from ginrummy.engine.moves import parse_move
from ginrummy.engine.seats import Seat
from ginrummy.engine.shuffle import check_cut

JOIN, READY, RESIGN, CLAIM, TIMEOUT = "join", "ready", "resign", "claim", "timeout"
UNDO = "undo"
LEAVE = "leave"  # a resignation that is refused once there has been a deal; logged as one
DECLINE, LAPSE = "decline", "lapse"  # by the seat that was kept for a player
STOP = "stop"  # a fixture, whose result has been settled without it
VACATE = "vacate"  # with a player's id: they gave up the second seat, and the table waits again
JOIN_UNRATED = "join unrated"  # whatever the set-up says, this game moves no rating


class Entry(NamedTuple):
    table_id: str
    number: int  # from 1; the table's version once it is applied
    seat: Seat
    move: str
    at: float  # site time
    bot_version: str | None = None


class NewEntry(NamedTuple):
    """A log entry that has no number or time yet."""

    seat: Seat
    move: str
    bot_version: str | None = None
    joiner_id: str | None = None  # the player who sits down with it


def parse_table_move(text: str) -> str:
    """A player's move as the log writes it. Raises GinError."""
    word, *rest = text.split(maxsplit=1) or [""]
    word, cut = word.lower(), "".join(rest).strip()
    if word == READY:
        check_cut(cut)
        return f"{READY} {cut}".rstrip()
    return word if word in (RESIGN, CLAIM, LEAVE, UNDO) and not cut else parse_move(text).text
