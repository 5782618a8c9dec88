"""Glicko-2, by the steps of Mark Glickman's "Example of the Glicko-2 system"."""

from collections.abc import Sequence
from math import exp, log, pi, sqrt
from typing import NamedTuple

TAU = 0.5
NEW_DEVIATION = 350.0
PROVISIONAL_ABOVE = 110.0
# Each game is a rating period, and so is each idle day.
PERIOD_SECONDS = 24 * 3600

_SCALE = 173.7178
_TOLERANCE = 1e-6


class Rating(NamedTuple):
    rating: float = 1500.0
    deviation: float = NEW_DEVIATION
    volatility: float = 0.06

    @property
    def provisional(self) -> bool:
        return self.deviation > PROVISIONAL_ABOVE

    def after_idling(self, seconds: float) -> "Rating":
        variance = self.deviation**2 + self._drift * max(seconds, 0)
        return self._replace(deviation=min(sqrt(variance), NEW_DEVIATION))

    def seconds_until_provisional(self) -> float:
        """Negative for one that is provisional now."""
        return (PROVISIONAL_ABOVE**2 - self.deviation**2) / self._drift

    @property
    def _drift(self) -> float:
        """The variance that an idle second adds."""
        return (self.volatility * _SCALE) ** 2 / PERIOD_SECONDS

    def after(self, games: Sequence[tuple["Rating", bool]]) -> "Rating":
        """After one rating period of games, each an opponent and whether it was won."""
        information = surprise = 0.0
        for opponent, won in games:
            weight = 1 / sqrt(1 + 3 * (opponent.deviation / _SCALE / pi) ** 2)
            expected = 1 / (1 + exp(-weight * (self.rating - opponent.rating) / _SCALE))
            information += weight**2 * expected * (1 - expected)
            surprise += weight * (won - expected)
        variance = (self.deviation / _SCALE) ** 2
        volatility = _volatility(
            self.volatility, variance + 1 / information, surprise / information
        )
        variance = 1 / (1 / (variance + volatility**2) + information)
        rating = self.rating + _SCALE * variance * surprise
        return Rating(rating, _SCALE * sqrt(variance), volatility)


def _volatility(old: float, spread: float, improvement: float) -> float:
    """Step 5: the root of `f`, by the Illinois method."""
    start = log(old**2)

    def f(x: float) -> float:
        total = spread + exp(x)
        return exp(x) * (improvement**2 - total) / (2 * total**2) - (x - start) / TAU**2

    a = start
    if improvement**2 > spread:
        b = log(improvement**2 - spread)
    else:
        b = start - TAU
        while f(b) < 0:
            b -= TAU
    at_a, at_b = f(a), f(b)
    while abs(b - a) > _TOLERANCE:
        c = a + (a - b) * at_a / (at_b - at_a)
        at_c = f(c)
        a, at_a = (b, at_b) if at_c * at_b <= 0 else (a, at_a / 2)
        b, at_b = c, at_c
    return exp(a / 2)
