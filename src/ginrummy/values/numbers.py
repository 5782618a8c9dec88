"""Whole numbers, as a caller of the library gives them."""

from operator import index
from typing import Any

from ginrummy.engine.errors import GinError, quoted

MOST_BITS = 14_000  # Python won't print an integer that is much longer


def whole(value: Any, what: str, least: int | None = None) -> int:
    """It may be one of NumPy's. `what` begins the error's sentence."""
    try:
        number = index(value)
    except TypeError:
        raise GinError(f"{what} is a whole number, not {quoted(value)}.") from None
    if number.bit_length() > MOST_BITS:
        raise GinError(f"{what} has {MOST_BITS:,} bits at most.")
    if least is not None and number < least:
        raise GinError(f"{what} is a whole number from {least}, not {quoted(value)}.")
    return number
