"""Players can report each other, and an owner can make a link into a player's place."""

import sqlalchemy as sa
from alembic import op

revision = "0021"
down_revision = "0020"


def upgrade() -> None:
    def owned_by(column: str) -> sa.ForeignKey:
        return sa.ForeignKey(column, ondelete="CASCADE")

    def outlives_player(name: str) -> sa.Column[str]:
        return sa.Column(name, sa.Text(), sa.ForeignKey("players.id", ondelete="SET NULL"))

    op.create_table(
        "place_links",
        sa.Column("player_id", sa.Text(), owned_by("players.id"), primary_key=True),
        sa.Column("hash", sa.Text(), nullable=False),
        sa.Column("maker_id", sa.Text(), owned_by("owners.player_id"), nullable=False),
        sa.Column("made_at", sa.Double(), nullable=False),
        sa.Column("lapses_at", sa.Double(), nullable=False),
    )
    op.create_table(
        "link_uses",
        sa.Column("id", sa.Text(), primary_key=True),
        outlives_player("player_id"),
        sa.Column("maker_name", sa.Text(), nullable=False),
        sa.Column("at", sa.Double(), nullable=False),
        sa.Column("site_time", sa.Double(), nullable=False),
    )
    op.create_index("link_uses_by_player", "link_uses", ["player_id"])
    op.create_table(
        "ended_sessions",
        sa.Column("hash", sa.Text(), primary_key=True),
        sa.Column("use_id", sa.Text(), owned_by("link_uses.id"), nullable=False),
    )
    op.create_table(
        "reports",
        sa.Column("id", sa.Text(), primary_key=True),
        outlives_player("by_id"),
        sa.Column("by_name", sa.Text(), nullable=False),
        outlives_player("player_id"),
        sa.Column("player_name", sa.Text(), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("chat", sa.Text(), nullable=False),
        sa.Column("at", sa.Double(), nullable=False),
        sa.Column("site_time", sa.Double(), nullable=False),
    )
    op.create_index("reports_by_reporter", "reports", ["by_id"])
    op.create_index("reports_by_player", "reports", ["player_id"])
