"""Expert's review of a game."""

from dataclasses import dataclass, field

from ginrummy.engine.errors import GinError, quoted
from ginrummy.values.game import Game, checked_seat, record_of
from ginrummy.values.move import Move


@dataclass(frozen=True, slots=True)
class Mistake:
    """`hand` and `move` count from 1. `cost` is in percentage points of the chance to win."""

    hand: int
    move: int
    played: Move
    best: Move
    cost: float
    why: str
    theme: str


@dataclass(frozen=True, slots=True)
class Review:
    """One seat's play. `grade` is None after too few decisions. `error_rate` is in points of a hand
    for each decision, and `luck` is what the cards gave this seat over the other, in percentage
    points of the chance to win. `mistakes` are in the order played. `verdict` also counts what
    nobody could see, and `summary` follows it.
    """

    summary: str
    grade: str | None
    error_rate: float
    luck: float
    mistakes: tuple[Mistake, ...] = field(repr=False)
    verdict: str


def review(game: Game, seat: int) -> Review:
    """Each of that seat's decisions is judged from its own view, with no hindsight."""
    from ginrummy.bots.analysis.review import review as review_record

    if not isinstance(game, Game):
        raise GinError(f"This takes a Game, such as load_game gives, not {quoted(game)}.")
    seat = checked_seat(seat)
    found = review_record(record_of(game), seat)
    mistakes = tuple(
        Mistake(
            number,
            made["move"],
            Move(made["played"]),
            Move(made["best"]),
            made["shrunk_cost"],
            str(made["why"]),
            str(made["theme"]),
        )
        for number, hand in enumerate(found["hands"], 1)
        for made in hand["decisions"]
        if made["mistake"]
    )
    grade, luck = found["grade"][seat], found["ledger"]["cards"]
    summary, error_rate = str(found["summary"]), found["error_rate"][seat]
    return Review(summary, grade and str(grade), error_rate, luck, mistakes, found["verdict"])
