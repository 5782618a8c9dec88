"""A tournament as plain values. Within one, an entrant is known by a number."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from ginrummy.engine.rules import Rules
from ginrummy.engine.seats import Pair
from ginrummy.table.meta import PersonKind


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
    SET = "set"  # by the organiser, before the game was over
    CALLED_OFF = "called-off"  # with the whole tournament, so it counts for nobody


class Entrant(NamedTuple):
    number: int
    player_id: str
    name: str | None  # None once the account is deleted
    kind: PersonKind
    departure: Departure | None


class Pairing(NamedTuple):
    round: int  # from 1
    board: int  # from 1; in a knockout, its place in the bracket
    players: tuple[int, ...]  # by seat; one for a bye
    table_id: str | None = None
    outcome: Outcome | None = None
    winner: int | None = None  # None with an outcome: nobody won
    original_winner: int | None = None
    points: Pair[int] = (0, 0)

    @property
    def is_walkover(self) -> bool:
        """Not if the organiser has changed it: their result stands for a game, played elsewhere."""
        is_unplayed = self.outcome in (Outcome.BYE, Outcome.NO_SHOW, Outcome.FORFEIT)
        return is_unplayed and self.winner == self.original_winner

    def decided(self, outcome: Outcome, winner: int | None) -> "Pairing":
        return self._replace(outcome=outcome, winner=winner, original_winner=winner)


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


@dataclass(frozen=True, kw_only=True)
class Tournament:
    id: str
    name: str
    organiser_id: str | None
    format: Format
    terms: Terms
    planned_rounds: int | None
    organiser_name: str | None = None
    status: TournamentStatus = TournamentStatus.OPEN
    held: bool = False
    version: int = 0
    entrants: tuple[Entrant, ...] = ()  # from the start, each number is its index here
    rounds: tuple[tuple[Pairing, ...], ...] = ()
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

    def entrant(self, player_id: str) -> Entrant | None:
        return next((each for each in self.entrants if each.player_id == player_id), None)

    def pairing(self, round_number: int, board: int) -> Pairing | None:
        place = round_number, board
        return next((each for each in self.pairings if (each.round, each.board) == place), None)
