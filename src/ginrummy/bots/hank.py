"""Hank: a view goes in, a move comes out."""

from ginrummy.bots import simple
from ginrummy.bots.levels import Level
from ginrummy.engine.moves import Move
from ginrummy.engine.view import View


def choose(view: View, level: Level) -> Move:
    return simple.choose(view)


def version() -> str:
    return "0"


def warm_up() -> None:
    """Start getting ready to think fast. Returns at once."""


def compile_now() -> None:
    """Get ready to think fast, and wait for it."""
