"""A tournament has a date, a few words and a listing, and may be played with real cards."""

import sqlalchemy as sa
from alembic import op

revision = "0019"
down_revision = "0018"


def upgrade() -> None:
    for column in (
        sa.Column("cards", sa.Text(), nullable=False, server_default="site"),
        sa.Column("starts_at", sa.Double()),
        sa.Column("about", sa.Text(), nullable=False, server_default=""),
        sa.Column("listed", sa.Boolean(), nullable=False, server_default=sa.false()),
        sa.Column("closed_rounds", sa.Integer(), nullable=False, server_default="0"),
    ):
        op.add_column("tournaments", column)
    op.add_column("entrants", sa.Column("typed_name", sa.Text()))
    op.add_column("pairings", sa.Column("reports", sa.Text()))
