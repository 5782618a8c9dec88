"""Hank: a view goes in, a move comes out, and the same view always gives the same move."""

from ginrummy.bots.edition import version
from ginrummy.bots.hank.player import choose, choose_all, preferences, shipped_model

__all__ = ["choose", "choose_all", "compile_now", "preferences", "shipped_model", "version"]


def compile_now() -> None:
    """Imported only here, so that he can play where there are no threads and no Numba."""
    from ginrummy.bots.hank import compiler

    compiler.compile_now()
