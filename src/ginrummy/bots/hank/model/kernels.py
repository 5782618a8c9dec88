"""Hank's inner loops are plain Python, and run as such unless `compiler.py` has compiled them.

Compiled or not they give the same numbers, as long as they keep to two rules: read integers out
of arrays with int(), and do their sums in double precision.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, Generic, ParamSpec, TypeVar, cast

from ginrummy.engine import cards, layoffs, melds

P = ParamSpec("P")
T = TypeVar("T")

JITABLES: list[Callable[..., Any]] = [
    *(cards.rank_of, cards.suit_of, cards.value_of),
    *(melds.deadwood, melds.deadwood_with_sets, melds.in_runs),
    *(layoffs.extensions, layoffs.layable, layoffs.best_layoffs),
]
KERNELS: list["Kernel[..., Any]"] = []


def jitable(function: Callable[P, T]) -> Callable[P, T]:
    """Mark a function that kernels call."""
    JITABLES.append(function)
    return function


def memoised(function: Callable[P, int]) -> Callable[P, int]:
    """Like `jitable`, for a function of integers alone. Only plain Python keeps its answers.

    A search asks the same of the same cards again and again, and this saves it a fifth of its time.
    """
    return jitable(cast(Callable[P, int], lru_cache(maxsize=4096)(function)))


class Kernel(Generic[P, T]):
    """A loop over arrays that Python calls."""

    def __init__(self, plain: Callable[P, T], arrays: tuple[Any, ...], inputs: int = 0) -> None:
        self.plain = self.run = plain
        self.arrays, self.inputs = arrays, inputs

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> T:
        run: Callable[..., T] = self.run  # once, since another thread may be compiling it
        if run is self.plain:
            return run(*map(_as_dicts, args[: self.inputs]), *args[self.inputs :])
        return run(*args)


def _as_dicts(rows: Any) -> list[dict[str, Any]]:
    """Plain Python reads these far faster than it reads NumPy's records."""
    names = rows.dtype.names
    columns = (rows[name].tolist() for name in names)
    return [dict(zip(names, row, strict=True)) for row in zip(*columns, strict=True)]


def kernel(*arrays: Any, inputs: int = 0) -> Callable[[Callable[P, T]], Kernel[P, T]]:
    """Mark a kernel, with the dtype of each array it takes, or (dtype, dimensions).

    The first so many may be named as `inputs`: records that it reads often, and never writes.
    """

    def mark(function: Callable[P, T]) -> Kernel[P, T]:
        marked = Kernel(function, arrays, inputs)
        KERNELS.append(marked)
        return marked

    return mark
