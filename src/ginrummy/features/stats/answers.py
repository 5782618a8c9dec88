"""Statistics as the API gives them. `at` is in seconds since 1970."""

from typing_extensions import TypedDict

from ginrummy.bots.analysis.grades import Grade
from ginrummy.engine.seats import Pair
from ginrummy.engine.tally import Reason
from ginrummy.table.answers import LabelsJson


class StatsJson(TypedDict):
    """A player's totals. `streak` counts wins in a row."""

    games: int
    wins: int
    streak: int
    best_streak: int
    hands: int
    hands_won: int
    gins: int
    big_gins: int
    undercuts: int
    undercut_by: int
    points_per_hand: float
    deadwood_at_knock: float


class StandingJson(TypedDict):
    """`rating` is null for a guest."""

    stats: StatsJson
    rating: int | None
    provisional: bool


class WinsJson(TypedDict):
    games: int
    wins: int


class WinsAgainstLevelJson(WinsJson):
    level: str


class WinsAgainstPersonJson(WinsJson):
    name: str


class PastRatingJson(TypedDict):
    at: float
    rating: int


class ProfileJson(TypedDict):
    levels: list[WinsAgainstLevelJson]
    people: list[WinsAgainstPersonJson]
    ratings: list[PastRatingJson]


class PastGameJson(LabelsJson):
    """`totals` has the caller's first. `grade` is null until it is graded, or if too short."""

    id: str
    at: float
    opponent: str
    opponent_id: str | None
    level: str | None
    won: bool
    reason: Reason
    totals: Pair[int]
    preset: str
    helped: bool
    grade: Grade | None
    rating: int | None


class PastGamesJson(TypedDict):
    """The newest first. `next` is the `before` of the following page, and null on the last."""

    games: list[PastGameJson]
    next: str | None


class LeaderJson(WinsJson):
    id: str
    name: str
    rating: int
    deviation: int
    provisional: bool


class LeaderboardJson(TypedDict):
    """The best first, and provisional players last."""

    players: list[LeaderJson]


class NumbersJson(TypedDict):
    """Over every finished game. `endings` is by kind. `hank` is by level, with his wins."""

    games: int
    hands: int
    endings: dict[str, int]
    mean_hands: float
    mean_minutes: float
    hank: dict[str, WinsJson]
