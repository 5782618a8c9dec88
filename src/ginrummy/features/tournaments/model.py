"""A tournament as plain values. Within one, an entrant is known by a number."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal, NamedTuple, TypeAlias

from ginrummy.engine.rules import Rules
from ginrummy.engine.seats import Pair
from ginrummy.table.meta import PersonKind

EntrantKind: TypeAlias = PersonKind | Literal["typed"]


class Cards(StrEnum):
    SITE = "site"
    REAL = "real"


class Format(StrEnum):
    ROUND_ROBIN = "round-robin"
    SWISS = "swiss"
    KNOCKOUT = "knockout"


class TournamentStatus(StrEnum):
    OPEN = "open"
    PLAYING = "playing"
    FINISHED = "finished"
    CANCELLED = "cancelled"

    @property
    def is_over(self) -> bool:
        return self is TournamentStatus.FINISHED or self is TournamentStatus.CANCELLED


class Departure(StrEnum):
    WITHDREW = "withdrew"
    REMOVED = "removed"


class Outcome(StrEnum):
    """How a pairing was first decided."""

    PLAYED = "played"
    RESIGNED = "resigned"
    TIMEOUT = "timeout"
    BYE = "bye"
    NO_SHOW = "no-show"
    FORFEIT = "forfeit"
    SET = "set"  # by the organiser, before the game was over; with real cards, at any time
    CALLED_OFF = "called-off"  # with the whole tournament, so it counts for nobody


class Entrant(NamedTuple):
    number: int
    player_id: str
    name: str | None  # None once the account is deleted
    kind: EntrantKind
    departure: Departure | None

    @property
    def is_typed(self) -> bool:
        return self.kind == "typed"


class Report(NamedTuple):
    """The result of a game with real cards, as one of its players sent it."""

    by: int
    winner: int
    points: Pair[int] | None


class Pairing(NamedTuple):
    round: int  # from 1
    board: int  # from 1; in a knockout, its place in the bracket
    players: tuple[int, ...]  # by seat; one for a bye
    table_id: str | None = None
    outcome: Outcome | None = None
    winner: int | None = None  # None with an outcome: nobody won
    original_winner: int | None = None
    points: Pair[int] = (0, 0)
    reports: tuple[Report, ...] = ()

    @property
    def is_disputed(self) -> bool:
        return self.outcome is None and bool(self.reports)

    @property
    def is_walkover(self) -> bool:
        """Not if the organiser has changed it: their result stands for a game, played elsewhere."""
        is_unplayed = self.outcome in (Outcome.BYE, Outcome.NO_SHOW, Outcome.FORFEIT)
        return is_unplayed and self.winner == self.original_winner

    def decided(self, outcome: Outcome, winner: int | None) -> "Pairing":
        return self._replace(outcome=outcome, winner=winner, original_winner=winner)


Rounds: TypeAlias = tuple[tuple[Pairing, ...], ...]


class Standing(NamedTuple):
    number: int  # the entrant's
    place: int | None  # shared by those whom nothing separates
    games: int  # with byes and forfeits, as `wins` is
    wins: int
    tie_break: int
    points: int


class Terms(NamedTuple):
    rules: Rules
    move_seconds: int | None
    arrival_seconds: int
    cards: Cards = Cards.SITE


class Details(NamedTuple):
    """What the organiser tells people of it."""

    starts_at: float | None = None
    about: str = ""
    listed: bool = False


NO_DETAILS = Details()


@dataclass(frozen=True, kw_only=True)
class Tournament:
    id: str
    name: str
    organiser_id: str | None
    format: Format
    terms: Terms
    planned_rounds: int | None
    details: Details = NO_DETAILS
    organiser_name: str | None = None
    status: TournamentStatus = TournamentStatus.OPEN
    held: bool = False
    closed_rounds: int = 0  # with real cards, those that the organiser has gone on from
    version: int = 0
    entrants: tuple[Entrant, ...] = ()  # from the start, each number is its index here
    rounds: Rounds = ()
    final_standings: tuple[Standing, ...] = ()  # once it is finished

    @property
    def remaining(self) -> list[int]:
        """Those who have not withdrawn, been removed or deleted their accounts."""
        return [each.number for each in self.entrants if each.name and not each.departure]

    @property
    def pairings(self) -> list[Pairing]:
        return [pairing for pairings in self.rounds for pairing in pairings]

    @property
    def in_play(self) -> list[Pairing]:
        return [each for pairings in self.rounds[-1:] for each in pairings if each.outcome is None]

    @property
    def has_real_cards(self) -> bool:
        return self.terms.cards is Cards.REAL

    @property
    def awaits_organiser(self) -> bool:
        """With real cards, whether the latest round has all its results and is yet to be closed."""
        is_on = self.has_real_cards and self.status is TournamentStatus.PLAYING
        return is_on and not self.in_play and self.closed_rounds < len(self.rounds)

    @property
    def takes_entrants(self) -> bool:
        """A Swiss does for as long as it has a round to come."""
        if self.format is Format.SWISS and self.status is TournamentStatus.PLAYING:
            return len(self.rounds) != self.planned_rounds
        return self.status is TournamentStatus.OPEN

    @property
    def participants(self) -> list[Entrant]:
        """Whoever was removed before they were first paired never took part."""
        return [
            each
            for each in self.entrants
            if each.departure is not Departure.REMOVED
            or self.rounds_missed(each.number) < len(self.rounds)
        ]

    def rounds_missed(self, number: int) -> int:
        """Those that had opened before this entrant arrived."""
        for missed, pairings in enumerate(self.rounds):
            if any(number in each.players for each in pairings):
                return missed
        return len(self.rounds)

    def entrant(self, player_id: str) -> Entrant | None:
        return next((each for each in self.entrants if each.player_id == player_id), None)

    def pairing(self, round_number: int, board: int) -> Pairing | None:
        return next((each for each in self.round(round_number) if each.board == board), None)

    def round(self, number: int) -> tuple[Pairing, ...]:
        """Empty unless it has opened."""
        return self.rounds[number - 1] if 1 <= number <= len(self.rounds) else ()

    def is_overruled(self, pairing: Pairing) -> bool:
        """With real cards, it is usual for the organiser to enter a result."""
        was_stopped = pairing.outcome is Outcome.SET and not self.has_real_cards
        return was_stopped or pairing.winner != pairing.original_winner
