"""Hank's turns: which one is due, and the move that he makes."""

from typing import NamedTuple

from ginrummy.bots import edition
from ginrummy.bots.levels import Level
from ginrummy.engine.view import View, view_of
from ginrummy.table.log import NewEntry
from ginrummy.table.setup import BOT_SEAT
from ginrummy.table.state import Table


class Turn(NamedTuple):
    """All that Hank is told of a table."""

    view: View
    level: Level
    scripted: NewEntry | None = None


def turn_due(table: Table) -> Turn | None:
    bot = table.setup.bot
    if bot is None or table.game.turn != BOT_SEAT:
        return None
    view, scripted = view_of(table.game, BOT_SEAT), None
    made = sum(seat == BOT_SEAT for seat, _ in view.history)
    if made < len(bot.script) and bot.script[made] in view.legal:
        scripted = NewEntry(BOT_SEAT, bot.script[made].text)
    return Turn(view, Level(bot.level), scripted)


def replies(turns: list[Turn]) -> list[NewEntry]:
    """His move in each. Turns at many tables take less time together than one by one."""
    from ginrummy.bots import hank

    moves = hank.choose_all([(turn.view, turn.level) for turn in turns])
    return [
        turn.scripted or NewEntry(BOT_SEAT, move.text, hanks_version())
        for turn, move in zip(turns, moves, strict=True)
    ]


def hanks_version() -> str:
    return edition.version()
