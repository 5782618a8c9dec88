"""A site can have owners, and lists what they do."""

import sqlalchemy as sa
from alembic import op

revision = "0018"
down_revision = "0017"


def upgrade() -> None:
    player = sa.ForeignKey("players.id", ondelete="CASCADE")
    op.create_table("owners", sa.Column("player_id", sa.Text(), player, primary_key=True))
    op.create_table(
        "owner_claims",
        sa.Column("hash", sa.Text(), primary_key=True),
        sa.Column("made_at", sa.Double(), nullable=False),
        sa.Column("site_time", sa.Double(), nullable=False),
    )
    op.create_table(
        "owner_actions",
        sa.Column("number", sa.Integer(), primary_key=True, autoincrement=False),
        sa.Column("at", sa.Double(), nullable=False),
        sa.Column("owner_name", sa.Text()),
        sa.Column("action", sa.Text(), nullable=False),
        sa.Column("subject_id", sa.Text(), sa.ForeignKey("players.id", ondelete="SET NULL")),
        sa.Column("subject", sa.Text()),
        sa.Column("detail", sa.Text()),
    )
    op.create_index("owner_actions_by_subject", "owner_actions", ["subject_id"])
    op.create_index("owner_actions_by_action", "owner_actions", ["action", "number"])
