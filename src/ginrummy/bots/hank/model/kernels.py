"""Hank's inner loops are plain Python, and run as such unless `compiler.py` has compiled them.

Compiled or not they give the same numbers, as long as they keep to two rules: read integers out
of arrays with int(), and do their sums in double precision.
"""

from collections.abc import Callable
from typing import Any, Generic, ParamSpec, TypeVar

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


class Kernel(Generic[P, T]):
    """A loop over arrays that Python calls."""

    def __init__(self, plain: Callable[P, T], arrays: tuple[Any, ...]) -> None:
        self.plain = self.run = plain
        self.arrays = arrays

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> T:
        return self.run(*args, **kwargs)


def kernel(*arrays: Any) -> Callable[[Callable[P, T]], Kernel[P, T]]:
    """Mark a kernel, with the dtype of each array it takes, or (dtype, dimensions)."""

    def mark(function: Callable[P, T]) -> Kernel[P, T]:
        marked = Kernel(function, arrays)
        KERNELS.append(marked)
        return marked

    return mark
