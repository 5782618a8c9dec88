"""What a commit changed. The function that writes a row emits the event, so no caller can forget.

Every process hears each event once, after its commit, except that another's `OfTable` comes
only for a table that it follows. An event names what changed, and a listener reads whatever else
it needs.
"""

from dataclasses import dataclass, field
from typing import TypeAlias

from ginrummy.table.log import Entry

KINDS: dict[str, type["Event"]] = {}  # a feature's own too, by the name that each travels under


@dataclass(frozen=True, slots=True)
class Event:
    """Its fields must be plain JSON values, since it travels between processes."""

    def __init_subclass__(cls) -> None:
        KINDS[cls.__name__] = cls


@dataclass(frozen=True, slots=True)
class Moved(Event):
    """A table's log has a new entry: a card move, or a join, a cut or an ending.

    It holds the whole entry, so that another process can follow a table without reading it.
    """

    table_id: str
    version: int
    seat: int
    move: str = field(repr=False)
    at: float
    bot_version: str | None

    @property
    def entry(self) -> Entry:
        return Entry(self.table_id, self.version, self.seat, self.move, self.at, self.bot_version)


@dataclass(frozen=True, slots=True)
class SeatFilled(Event):
    """A person has opened a table, in seat 0, or joined one."""

    table_id: str
    seat: int
    player_id: str


@dataclass(frozen=True, slots=True)
class KeptApart(Event):
    """One player has begun to avoid another."""

    player_id: str
    other_id: str


@dataclass(frozen=True, slots=True)
class GameEnded(Event):
    """Its results and ratings are stored already."""

    table_id: str


@dataclass(frozen=True, slots=True)
class TableChanged(Event):
    """Something that is not in the log: its status, chat, presence or rematch. Or it is deleted."""

    table_id: str


@dataclass(frozen=True, slots=True)
class TableTouched(Event):
    """A game between two people has a new time of its last move, as a slow game has at each."""

    table_id: str


OfTable: TypeAlias = Moved | TableChanged | TableTouched


@dataclass(frozen=True, slots=True)
class PlayerChanged(Event):
    """A player has a new name or an account, has lost their seats to another, or is deleted."""

    player_id: str


@dataclass(frozen=True, slots=True)
class GamesChanged(Event):
    """A player's open games, unseen endings, offers of a rematch or alerts may have changed."""

    player_id: str


@dataclass(frozen=True, slots=True)
class AccessEnded(Event):
    """A player is banned or was signed out by someone else, so their sockets must close."""

    player_id: str


@dataclass(frozen=True, slots=True)
class SettingsChanged(Event):
    player_id: str


@dataclass(frozen=True, slots=True)
class SiteSettingsStored(Event):
    """The site has another name, notice, entry code or set of rules."""


@dataclass(frozen=True, slots=True)
class EventsMissed(Event):
    """Anything may have changed: this process was cut off, or could not read an event."""
