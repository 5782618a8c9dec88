"""Each game's themes, and a record of puzzles. Earlier games are graded again for their themes."""

import sqlalchemy as sa
from alembic import op

revision = "0023"
down_revision = "0022"


def upgrade() -> None:
    op.add_column("results", sa.Column("themes", sa.Text()))
    op.drop_index("ungraded_results", "results")
    op.execute("CREATE INDEX ungraded_results ON results (at) WHERE themes IS NULL")

    op.add_column("mistakes", sa.Column("theme", sa.Text()))
    for column in (
        sa.Column("theme", sa.Text()),
        sa.Column("missed", sa.Boolean(), nullable=False, server_default=sa.false()),
        sa.Column("answers", sa.Integer(), nullable=False, server_default="0"),
        sa.Column("right_answers", sa.Integer(), nullable=False, server_default="0"),
    ):
        op.add_column("puzzles_tried", column)
    owner = sa.ForeignKey("players.id", ondelete="CASCADE")
    op.create_table(
        "puzzle_runs",
        sa.Column("player_id", sa.Text(), owner, primary_key=True),
        sa.Column("run", sa.Integer(), nullable=False),
        sa.Column("best_run", sa.Integer(), nullable=False),
    )
