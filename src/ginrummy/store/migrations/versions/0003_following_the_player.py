"""Note which endings are unseen, and let a socket follow a player rather than a table."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column(
        "results", sa.Column("unseen", sa.Boolean(), nullable=False, server_default=sa.false())
    )
    unseen = sa.text("unseen")
    op.create_index(
        "unseen_results", "results", ["player_id"], sqlite_where=unseen, postgresql_where=unseen
    )
    with op.batch_alter_table("visits") as visits:
        visits.alter_column("table_id", existing_type=sa.Text(), nullable=True)
        visits.alter_column("seat", existing_type=sa.Integer(), nullable=True)
        visits.add_column(
            sa.Column("has_feed", sa.Boolean(), nullable=False, server_default=sa.false())
        )
    op.create_index("visits_by_player", "visits", ["player_id"])
