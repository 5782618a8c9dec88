"""The arena's players: Hank at a level, `simple`, a Python function, or an outside program."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import TypeAlias

from ginrummy.bots.arena import simple
from ginrummy.bots.arena.function import ImportedBot
from ginrummy.bots.arena.outside import OutsideBot
from ginrummy.bots.levels import Level
from ginrummy.engine.errors import GinError, quoted
from ginrummy.engine.moves import Move
from ginrummy.engine.view import View

OUTSIDE = "exec:"
FUNCTION = "py:"
SIMPLE = "simple"

# A move for each view. The views come from different games.
Player: TypeAlias = Callable[[Sequence[View]], list[Move]]


def player_name(typed: str) -> str:
    """The name in its usual spelling. Raises GinError if there is no such player."""
    name = typed.strip()
    if name.lower().startswith(OUTSIDE) and (command := name[len(OUTSIDE) :].strip()):
        return OUTSIDE + command
    if name.lower().startswith(FUNCTION):
        module, _, function = (part.strip() for part in name[len(FUNCTION) :].partition(":"))
        if not (module and function):
            raise GinError(f"Write py:MODULE:FUNCTION, like py:mine:choose; not {quoted(typed)}.")
        return f"{FUNCTION}{module.removesuffix('.py')}:{function}"
    if name.lower() in (*Level, SIMPLE):
        return name.lower()
    choices = ", ".join((*Level, SIMPLE, "py:MODULE:FUNCTION"))
    raise GinError(f"There is no player {quoted(typed)}. Choose {choices} or exec:COMMAND.")


def open_player(name: str, timeout: float) -> AbstractContextManager[Player]:
    if name.startswith(OUTSIDE):
        return OutsideBot(name.removeprefix(OUTSIDE), timeout)
    if name.startswith(FUNCTION):
        return nullcontext(ImportedBot(name.removeprefix(FUNCTION)))
    if name == SIMPLE:
        return nullcontext(lambda views: [simple.choose(view) for view in views])
    return nullcontext(hank_player(Level(name)))


def hank_player(level: Level) -> Player:
    from ginrummy.bots import hank

    hank.compile_now()
    return lambda views: [moves[0].move for moves in hank.preferences(views, level)]
