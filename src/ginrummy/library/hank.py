"""Hank, as a bot."""

from dataclasses import dataclass

from ginrummy.bots.levels import Level
from ginrummy.engine.errors import GinError, quoted
from ginrummy.values.move import Move, move_from
from ginrummy.values.view import View, view_to_move


@dataclass(frozen=True, slots=True, repr=False)
class Hank:
    """The site's bot, as beginner, casual, strong or expert. A view always gets the same move.

    For exactly the site's moves, set OPENBLAS_NUM_THREADS=1 (or MKL_NUM_THREADS, or
    VECLIB_MAXIMUM_THREADS) before NumPy is imported. More threads round differently, which can
    decide a tie.
    """

    level: str = Level.EXPERT.value

    def __post_init__(self) -> None:
        level = self.level.strip().lower() if isinstance(self.level, str) else None
        if level not in tuple(Level):
            raise GinError(f"Hank's levels are {', '.join(Level)}; not {quoted(self.level)}.")
        object.__setattr__(self, "level", level)

    def choose(self, view: View) -> Move:
        """His move. A knock names its layout where that is not the usual one."""
        to_move = view_to_move(view)
        from ginrummy.bots import hank

        hank.compile_now()
        return move_from(hank.choose(to_move, Level(self.level)))

    def __call__(self, view: View) -> Move:
        return self.choose(view)

    def __repr__(self) -> str:
        return f"Hank('{self.level}')"
