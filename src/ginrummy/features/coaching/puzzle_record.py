"""What a player has answered: each puzzle's tries, the record by theme, and the run."""

from typing import NamedTuple

from sqlalchemy import Connection, Table, delete, func, insert, select
from typing_extensions import TypedDict

from ginrummy.bots.analysis.themes import Theme
from ginrummy.features.coaching.schema import puzzle_runs, puzzles_tried
from ginrummy.store.hooks import Belongings

# Until then an answer may just be remembered, so it doesn't count, and a missed puzzle stays away.
FORGOTTEN_AFTER_SECONDS = 3 * 24 * 3600


class Tries(NamedTuple):
    """One player's, at one puzzle."""

    at: float = 0
    theme: Theme | None = None
    missed: bool = False
    answers: int = 0
    right_answers: int = 0

    def is_forgotten(self, now: float) -> bool:
        return now - self.at >= FORGOTTEN_AFTER_SECONDS

    def joined(self, other: "Tries") -> "Tries":
        latest = max(self, other, key=lambda tries: tries.at)
        return latest._replace(
            theme=self.theme or other.theme,
            answers=self.answers + other.answers,
            right_answers=self.right_answers + other.right_answers,
        )


class _Run(NamedTuple):
    run: int = 0
    best_run: int = 0


class ThemeRecordJson(TypedDict):
    theme: Theme
    answers: int
    right: int


class PuzzleRecordJson(TypedDict):
    """`run` is the right answers in a row. `themes` has those with an answer that counted."""

    run: int
    best_run: int
    themes: list[ThemeRecordJson]


class CountedJson(TypedDict):
    """An answer is not `counted` within three days of the last one to the same puzzle."""

    counted: bool
    record: PuzzleRecordJson


def record(connection: Connection, player_id: str) -> PuzzleRecordJson:
    theme, answers, right = puzzles_tried.c["theme", "answers", "right_answers"]
    sums = select(theme, func.sum(answers), func.sum(right)).filter_by(player_id=player_id)
    rows = connection.execute(sums.where(theme.is_not(None), answers > 0).group_by(theme))
    run, best_run = _run(connection, player_id)
    return {
        "run": run,
        "best_run": best_run,
        "themes": [{"theme": row[0], "answers": row[1], "right": row[2]} for row in sorted(rows)],
    }


def tried(connection: Connection, player_id: str, puzzle_id: str = "") -> dict[str, Tries]:
    """By the puzzle's id: all of them, or just that one."""
    query = select(*puzzles_tried.c["puzzle_id", *Tries._fields]).filter_by(player_id=player_id)
    rows = connection.execute(query.filter_by(puzzle_id=puzzle_id) if puzzle_id else query)
    return {row.puzzle_id: Tries(*row[1:]) for row in rows}


def add_answer(
    connection: Connection,
    player_id: str,
    puzzle_id: str,
    theme: Theme | None,
    *,
    is_right: bool,
    at: float,
) -> CountedJson:
    before = tried(connection, player_id, puzzle_id).get(puzzle_id, Tries())
    if is_counted := before.is_forgotten(at):
        after = before.joined(Tries(at, theme, not is_right, 1, is_right))
        run, best_run = _run(connection, player_id)
        run = run + 1 if is_right else 0
        _put(connection, puzzle_runs, _Run(run, max(run, best_run)), player_id=player_id)
    else:
        after = before._replace(at=at, theme=theme, missed=before.missed or not is_right)
    _put(connection, puzzles_tried, after, player_id=player_id, puzzle_id=puzzle_id)
    return {"counted": is_counted, "record": record(connection, player_id)}


def count(connection: Connection, guest_id: str, _owner_id: str) -> Belongings:
    return Belongings({"puzzles": len(tried(connection, guest_id))})


def transfer(connection: Connection, guest_id: str, owner_id: str) -> None:
    """The answers add up, and the longer of the two runs goes on."""
    owners = tried(connection, owner_id)
    for puzzle_id, tries in tried(connection, guest_id).items():
        both = tries.joined(owners.get(puzzle_id, Tries()))
        _put(connection, puzzles_tried, both, player_id=owner_id, puzzle_id=puzzle_id)
    if any(guests := _run(connection, guest_id)):
        longer = _Run(*map(max, guests, _run(connection, owner_id)))
        _put(connection, puzzle_runs, longer, player_id=owner_id)
    for table in (puzzles_tried, puzzle_runs):
        connection.execute(delete(table).filter_by(player_id=guest_id))


def _run(connection: Connection, player_id: str) -> _Run:
    query = select(*puzzle_runs.c[_Run._fields]).filter_by(player_id=player_id)
    return _Run(*connection.execute(query).first() or ())


def _put(connection: Connection, table: Table, row: Tries | _Run, **key: str) -> None:
    connection.execute(delete(table).filter_by(**key))
    connection.execute(insert(table), {**key, **row._asdict()})
