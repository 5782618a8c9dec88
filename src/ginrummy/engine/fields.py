"""Checking a number or a switch as it was written, in the rules or on a score pad."""

from numbers import Real
from typing import cast

from ginrummy.engine.errors import GinError, quoted
from ginrummy.i18n import _


def whole_number(
    name: str, value: object, low: int, high: int, error: type[GinError] = GinError
) -> int:
    """It may be 50.0, or one of NumPy's."""
    if isinstance(value, Real) and not isinstance(value, bool) and value % 1 == 0:
        value = int(cast(float, value))
    if type(value) is int and low <= value <= high:
        return value
    raise error(
        _(
            "{rule} must be a whole number from {low} to {high}, not {value}.",
            rule=name,
            low=low,
            high=high,
            value=quoted(value),
        )
    )


def switch(name: str, value: object, error: type[GinError] = GinError) -> bool:
    if isinstance(value, bool):
        return value
    raise error(_("{rule} must be true or false, not {value}.", rule=name, value=quoted(value)))
