"""The two seats, 0 and 1, and values that come one for each."""

from typing import TypeAlias, TypeVar

T = TypeVar("T")
Seat: TypeAlias = int
Pair: TypeAlias = tuple[T, T]


def by_seat(seat: Seat, theirs: T, others: T) -> Pair[T]:
    """A pair with `theirs` at `seat`."""
    return (others, theirs) if seat else (theirs, others)
