"""Leagues, their events, and which of their names are one person."""

import sqlalchemy as sa
from alembic import op

revision = "0020"
down_revision = "0019"


def upgrade() -> None:
    op.create_table(
        "leagues",
        sa.Column("id", sa.Text(), primary_key=True),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("organiser_id", sa.Text(), sa.ForeignKey("players.id", ondelete="SET NULL")),
        sa.Column("created_at", sa.Double(), nullable=False),
    )
    op.create_index("leagues_by_organiser", "leagues", ["organiser_id"])
    op.create_table(
        "league_events",
        sa.Column("tournament_id", sa.Text(), _owner("tournaments"), primary_key=True),
        sa.Column("league_id", sa.Text(), _owner("leagues"), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("copy_of", sa.Text()),
    )
    op.create_index("events_by_league", "league_events", ["league_id"])
    op.create_table(
        "league_merges",
        sa.Column("league_id", sa.Text(), _owner("leagues"), primary_key=True),
        sa.Column("first_player_id", sa.Text(), primary_key=True),
        sa.Column("second_player_id", sa.Text(), primary_key=True),
    )


def _owner(table: str) -> sa.ForeignKey:
    return sa.ForeignKey(f"{table}.id", ondelete="CASCADE")
