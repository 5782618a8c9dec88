"""A league as plain values."""

from hashlib import sha256
from typing import NamedTuple, TypeAlias

from ginrummy.features.tournaments.model import EntrantKind, TournamentStatus
from ginrummy.text import name_key

Merge: TypeAlias = tuple[str, str]  # the ids of two who are one person, the lower first


class League(NamedTuple):
    id: str
    name: str
    organiser_id: str | None  # None, as the name is, once the account is deleted
    organiser_name: str | None


class Night(NamedTuple):
    """One of a league's events."""

    id: str
    name: str
    status: TournamentStatus
    starts_at: float | None
    copy_of: str | None


class Player(NamedTuple):
    id: str
    name: str | None  # None once the account is deleted
    kind: EntrantKind

    @classmethod
    def typed(cls, name: str) -> "Player":
        """It has the same id on every night, whatever its case or spacing."""
        return cls(f"typed-{sha256(name_key(name).encode()).hexdigest()[:24]}", name, "typed")


class Score(NamedTuple):
    games: int
    wins: int
    points: int


class Placing(NamedTuple):
    """How a player who had a place did on a finished night."""

    night_id: str
    player: Player
    score: Score


def merge_of(one: str, other: str) -> Merge:
    return min(one, other), max(one, other)
