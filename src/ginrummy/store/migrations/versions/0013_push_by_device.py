"""Notices are claimed for each device, and kept until its push service has taken them."""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"

# A claim named its notice by the table's version. It now goes by the card moves until then.
_TOLD = """
    SELECT subscription.token_hash, claim.table_id, CASE WHEN claim.version <= 1 THEN claim.version
        ELSE 3 + 2 * (
            SELECT count(*) FROM entries
            WHERE entries.table_id = claim.table_id AND entries.number <= claim.version
                AND substr(entries.move, 1, 4) NOT IN ('join', 'read')
        ) END AS told
    FROM push_claims AS claim
    LEFT JOIN seats ON seats.table_id = claim.table_id AND seats.seat = claim.seat
    LEFT JOIN challenges ON challenges.table_id = claim.table_id AND seats.seat IS NULL
    JOIN tables ON tables.id = claim.table_id AND tables.status IN ('waiting', 'playing')
    JOIN tokens ON tokens.player_id = coalesce(seats.player_id, challenges.player_id)
    JOIN push_subscriptions AS subscription ON subscription.token_hash = tokens.hash"""


def upgrade() -> None:
    op.execute(f"CREATE TEMPORARY TABLE told_before AS {_TOLD}")
    op.drop_table("push_claims")
    op.drop_column("push_subscriptions", "site_host")
    op.create_table(
        "push_devices",
        sa.Column("token_hash", sa.Text(), _owned_by("tokens.hash"), primary_key=True),
        sa.Column("wanted", sa.Boolean(), nullable=False),
        sa.Column("not_before", sa.Double(), nullable=False),
    )
    op.execute("INSERT INTO push_devices SELECT token_hash, true, 0 FROM push_subscriptions")
    op.create_table(
        "push_claims",
        sa.Column("token_hash", sa.Text(), _owned_by("push_devices.token_hash"), primary_key=True),
        sa.Column("table_id", sa.Text(), _owned_by("tables.id"), primary_key=True),
        sa.Column("version", sa.Integer(), nullable=False),
        sa.Column("told", sa.Integer(), nullable=False),
        sa.Column("due", sa.Double()),
        sa.Column("pending", sa.Integer()),
        sa.Column("since", sa.Double(), nullable=False),
        sa.Column("attempts", sa.Integer(), nullable=False),
        sa.Column("held", sa.Boolean(), nullable=False, server_default=sa.false()),
        sa.Column("process_id", sa.Text()),
    )
    op.create_index("claims_by_table", "push_claims", ["table_id"])
    is_due = sa.text("due IS NOT NULL")
    op.create_index(
        "claims_by_due", "push_claims", ["due"], sqlite_where=is_due, postgresql_where=is_due
    )
    op.execute(
        """INSERT INTO push_claims (token_hash, table_id, version, told, since, attempts)
        SELECT token_hash, table_id, -1, max(told), 0, 0 FROM told_before
        GROUP BY token_hash, table_id"""
    )
    op.execute("DROP TABLE told_before")


def _owned_by(column: str) -> sa.ForeignKey:
    return sa.ForeignKey(column, ondelete="CASCADE")
