"""The shapes of what is sent to a tournament."""

from datetime import UTC, datetime
from typing import Annotated, Any, TypeAlias

from pydantic import AwareDatetime, Field, StrictBool, StrictInt

from ginrummy.features.tournaments.entering import MOST_PLAYERS
from ginrummy.features.tournaments.model import Cards, Details, Format
from ginrummy.features.tournaments.sent import Sent
from ginrummy.web.api.bodies import AnyCase, Body, Terms

Points: TypeAlias = Annotated[StrictInt, Field(ge=0, le=9999)]
Date: TypeAlias = Annotated[
    AwareDatetime, Field(ge=datetime(2000, 1, 1, tzinfo=UTC), lt=datetime(2200, 1, 1, tzinfo=UTC))
]


class _WithDetails(Body):
    starts_at: Date | None = Field(None, description="ISO 8601 with a zone, or seconds since 1970")
    about: str | None = None
    listed: StrictBool = Field(False, description="Whether the Tournaments page shows it")

    @property
    def details(self) -> Details:
        starts_at = self.starts_at.timestamp() if self.starts_at else None
        return Details(starts_at, self.about or "", self.listed)


class NewTournament(Terms, _WithDetails):
    name: str
    format: Annotated[Format, AnyCase]
    cards: Annotated[Cards, AnyCase] = Cards.SITE
    league: str | None = Field(None, description="The id of a league that the caller runs")
    rounds: Annotated[StrictInt, Field(ge=1, le=20)] | None = Field(
        None, description="Of a Swiss; the other formats have as many as they need"
    )
    arrival_seconds: Annotated[StrictInt, Field(ge=30, le=604_800)] | None = Field(
        None, description="How long a game waits for a player before they forfeit"
    )


class TournamentChanges(_WithDetails):
    """What is left out stays as it is."""

    name: str = ""
    format: Annotated[Format, AnyCase] = Field(Format.SWISS, description="Until the start")

    @property
    def changes(self) -> dict[str, Any]:
        fields = {"name": self.name, "format": self.format, **self.details._asdict()}
        return {name: fields[name] for name in self.model_fields_set}


class Removal(Body):
    player: str


class Withdrawal(Body):
    player: str | None = Field(None, description="With real cards, whom the organiser withdraws")


class PastedNames(Body):
    names: str = Field(description="A name a line, as pasted from a spreadsheet or an email")


class Spelling(Body):
    name: str


class BoardResult(Body):
    board: StrictInt
    winner: str | None = Field(
        None, description="Null if both lose. If left out, the points decide"
    )
    points: tuple[Points, Points] | None = Field(None, description="By seat, without bonuses")

    @property
    def sent(self) -> Sent:
        return Sent(self.board, self.winner, self.points, "winner" in self.model_fields_set)


class NewResult(BoardResult):
    round: StrictInt


class RoundResults(Body):
    results: list[BoardResult] = Field(max_length=MOST_PLAYERS // 2)
