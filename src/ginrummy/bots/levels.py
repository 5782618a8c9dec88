"""Hank's levels. The server imports this, so it must stay free of NumPy and Numba."""

from enum import StrEnum


class Level(StrEnum):
    BEGINNER = "beginner"
    CASUAL = "casual"
    STRONG = "strong"
    EXPERT = "expert"


DEFAULT_LEVEL = Level.CASUAL
