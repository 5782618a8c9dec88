"""A player's grades: for each game and over the last several, and what to work on."""

from sqlalchemy import Connection, select
from typing_extensions import TypedDict

from ginrummy.bots.analysis.grades import HIGHEST_ERROR_RATE, Grade, Performance
from ginrummy.features.coaching import trend, work_on
from ginrummy.features.coaching.work_on import CostlyThemeJson, ThemedGame
from ginrummy.store.schema.results import results

MOST_GAMES = 500
RECENT_GAMES = 5


class GradeJson(TypedDict):
    """`error_rate` is in points of a hand lost for each decision that had a choice.

    `grade` is null after too few of those.
    """

    error_rate: float
    grade: Grade | None


class GradedGameJson(GradeJson):
    id: str
    at: float
    helped: bool


class RecentJson(GradeJson):
    games: int


class ProgressJson(TypedDict):
    """`games` has the newest first. `recent` is over the last five that have a grade and had no
    help, and is null if there is none. `limits` has each grade's highest error rate. `themes`
    has what the last `theme_games` such games are enough to name, the costliest first.
    """

    games: list[GradedGameJson]
    recent: RecentJson | None
    limits: dict[str, float]
    themes: list[CostlyThemeJson]
    theme_games: int


def progress(connection: Connection, player_id: str) -> ProgressJson:
    graded = select(results).where(results.c.player_id == player_id, results.c.choices.is_not(None))
    newest = graded.order_by(results.c.at.desc(), results.c.table_id.desc()).limit(MOST_GAMES)
    rows = connection.execute(newest).mappings()
    games = [(row, Performance.of_result(row)) for row in rows]
    counted = [row for row, played in games if played.grade and not row["helped"]]
    recent = [Performance.of_result(row) for row in counted[:RECENT_GAMES]]
    themed = [ThemedGame.of_result(row) for row in counted[: trend.MOST_GAMES] if row["themes"]]
    return {
        "games": [
            {"id": row["table_id"], "at": row["at"], "helped": row["helped"], **_json(played)}
            for row, played in games
        ],
        "recent": {"games": len(recent), **_json(Performance.over(recent))} if recent else None,
        "limits": {grade.value: most for grade, most in HIGHEST_ERROR_RATE.items()},
        "themes": work_on.themes(themed),
        "theme_games": min(len(themed), work_on.RECENT_GAMES),
    }


def _json(performance: Performance) -> GradeJson:
    return {"error_rate": performance.error_rate, "grade": performance.grade}
