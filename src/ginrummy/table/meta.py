"""What is known of a table besides its log: who sits there, the chat, and related tables."""

from enum import StrEnum
from typing import Literal, NamedTuple, TypeAlias

from ginrummy.engine.seats import Pair, Seat
from ginrummy.i18n import _
from ginrummy.table.setup import Setup
from ginrummy.table.state import Status

HANK = "Hank"
FORMER_PLAYER = _("A former player")


class Seating(StrEnum):
    """How the second seat is filled. All are here, so that any stored table can be read."""

    HANK = "hank"
    PRACTICE = "practice"  # by Hank, at a table that is kept for a week only
    SAME_DEVICE = "same-device"  # by someone beside the player, who needs no seat of their own
    PUBLIC = "public"
    PRIVATE = "private"
    RANKED = "ranked"
    REMATCH = "rematch"
    DAILY = "daily"  # by Hank, once a day
    CHALLENGE = "challenge"
    TOURNAMENT = "event"  # by its pairing, as the table opens


# Outside the feature that opens a table, code asks which of these its seating is in.
FREELY_DEALT = frozenset({Seating.HANK, Seating.PRACTICE, Seating.SAME_DEVICE})  # any number open
ONE_PLAYER = FREELY_DEALT | {Seating.DAILY}
OPEN_TO_STRANGERS = frozenset({Seating.PUBLIC, Seating.RANKED})
PAIRED = frozenset({Seating.RANKED})  # by the site and never by a link, and one at a time
KEPT_BY_NAME = frozenset({Seating.CHALLENGE})  # for the player in `kept_seats`
OPEN_TO_BOTS = frozenset({Seating.CHALLENGE, Seating.REMATCH})  # to a member's bot
FIXTURES = frozenset({Seating.TOURNAMENT})  # part of a `Round`, which outlasts the table

PersonKind: TypeAlias = Literal["guest", "account", "bot"]


class Occupant(NamedTuple):
    """A person in a seat, or a member's bot."""

    player_id: str | None  # None once the account is deleted
    name: str | None
    kind: PersonKind
    here: bool
    seen_at: float  # site time


class Rematch(NamedTuple):
    id: str
    status: Status
    asked_by: str | None


class ChatLine(NamedTuple):
    seat: Seat
    text: str
    at: float
    withheld: bool = False  # only its sender is shown it


class Ruling(NamedTuple):
    """The result that is given to a fixture which was not played out."""

    reason: Literal["no-show", "forfeit", "set"]
    winner: Seat | None


class Round(NamedTuple):
    """Of the competition that a fixture belongs to, whose id and name these are."""

    id: str
    name: str
    number: int
    ruling: Ruling | None = None


class TableMeta(NamedTuple):
    id: str
    seating: Seating
    previous_id: str | None  # the table that this is the rematch of
    series_id: str  # the first table in this run of rematches
    touched_at: float
    occupants: list[Occupant]  # by seat; Hank is not among them
    kept_for: Occupant | None  # the other player, while the second seat waits for them
    chat: list[ChatLine]
    rematch: Rematch | None
    series: dict[str, tuple[int, int]]  # each player's wins and games in this run of rematches
    ratings: list[tuple[float, float]]  # before and after, by seat
    advised: bool  # whether Hank has been asked for a hint, or as a tutor
    # Features add these, by the hook `describe_tables`.
    onlookers: int = 0
    round: Round | None = None

    @property
    def player_ids(self) -> set[str]:
        return {occupant.player_id for occupant in self.occupants if occupant.player_id}

    def seat_of(self, player_id: str) -> Seat | None:
        for seat, occupant in enumerate(self.occupants):
            if occupant.player_id == player_id:
                return seat
        return None

    def player_at(self, seat: Seat) -> str | None:
        return self.occupants[seat].player_id if seat < len(self.occupants) else None

    def mentions(self, player_id: str) -> bool:
        is_invited = self.kept_for is not None and self.kept_for.player_id == player_id
        return is_invited or self.seat_of(player_id) is not None

    def names(self, setup: Setup) -> Pair[str]:
        """An empty seat has an empty name."""
        if setup.same_device:
            return setup.same_device.names
        first, *others = (occupant.name or FORMER_PLAYER for occupant in self.occupants)
        return first, others[0] if others else HANK if setup.bot else ""
