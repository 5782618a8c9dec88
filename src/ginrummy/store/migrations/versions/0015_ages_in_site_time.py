"""What lapses goes by site time, and no longer by the wall clock.

The old dates don't say for how long the site has run since, so every age starts again from now.
"""

import sqlalchemy as sa
from alembic import op

revision = "0015"
down_revision = "0014"

NOW = "coalesce((SELECT at - downtime FROM heartbeat), 0)"
SESSION_SECONDS = 366 * 24 * 3600
HANDOFF_SECONDS = 600


def upgrade() -> None:
    for table, column in (("tables", "opened_at"), ("tokens", "used_at")):
        op.add_column(table, sa.Column(column, sa.Double(), nullable=False, server_default="0"))
        op.execute(f"UPDATE {table} SET {column} = {NOW}")

    op.add_column("tournaments", sa.Column("called_off_at", sa.Double()))
    op.execute(f"UPDATE tournaments SET called_off_at = {NOW} WHERE status = 'cancelled'")

    op.drop_index("tokens_by_expiry", "tokens")
    op.alter_column("tokens", "expires_at", new_column_name="made_at")
    lifetime = f"CASE purpose WHEN 'handoff' THEN {HANDOFF_SECONDS} ELSE {SESSION_SECONDS} END"
    op.execute(f"UPDATE tokens SET made_at = made_at - {lifetime}")

    # Nothing says which names were chosen, so all count as such.
    op.add_column(
        "players", sa.Column("chose_name", sa.Boolean(), nullable=False, server_default=sa.false())
    )
    op.execute("UPDATE players SET chose_name = true")
