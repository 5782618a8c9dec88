"""A player's kind is stored, and two features' columns move to tables of their own."""

import sqlalchemy as sa
from alembic import op

revision = "0016"
down_revision = "0015"


def upgrade() -> None:
    op.add_column("players", sa.Column("kind", sa.Text(), nullable=False, server_default="guest"))
    op.execute("UPDATE players SET kind = 'account' WHERE password_hash IS NOT NULL")
    op.drop_index("one_account_a_name", "players")
    op.execute("CREATE UNIQUE INDEX one_account_a_name ON players (name_key) WHERE kind != 'guest'")

    op.create_table("challenge_refusers", _key("player_id", "players.id"))
    op.execute("INSERT INTO challenge_refusers SELECT id FROM players WHERE refuses_challenges")
    op.drop_column("players", "refuses_challenges")

    date = sa.Column("date", sa.Text(), nullable=False)
    op.create_table("daily_tables", _key("table_id", "tables.id"), date)
    op.create_index("daily_tables_by_date", "daily_tables", ["date"])
    op.execute("INSERT INTO daily_tables SELECT id, daily FROM tables WHERE daily IS NOT NULL")
    op.drop_index("tables_by_day", "tables")
    op.drop_column("tables", "daily")


def _key(name: str, owner: str) -> sa.Column[str]:
    return sa.Column(name, sa.Text(), sa.ForeignKey(owner, ondelete="CASCADE"), primary_key=True)
