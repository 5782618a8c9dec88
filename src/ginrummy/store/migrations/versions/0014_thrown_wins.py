"""A ranked win that the opponent threw counts on the leaderboard, as it does on the profile."""

from alembic import op

revision = "0014"
down_revision = "0013"

_RATED = "FROM results WHERE rating_after IS NOT NULL"
_THEIRS = f"{_RATED} AND results.player_id = ratings.player_id"


def upgrade() -> None:
    # A player with no other ranked game has a new player's rating, which was never settled.
    op.execute(
        "INSERT INTO ratings "
        "(player_id, rating, deviation, volatility, at, settled_until, games, wins) "
        f"SELECT player_id, 1500, 350, 0.06, max(at), 0, 0, 0 {_RATED} "
        "AND player_id NOT IN (SELECT player_id FROM ratings) GROUP BY player_id"
    )
    op.execute(
        f"UPDATE ratings SET games = (SELECT count(*) {_THEIRS}), "
        f"wins = (SELECT sum(results.wins) {_THEIRS}) WHERE games < (SELECT count(*) {_THEIRS})"
    )
