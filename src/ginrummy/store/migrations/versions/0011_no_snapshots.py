"""A table is read from its log alone, so the snapshots go. They were only a cache."""

from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    op.drop_table("snapshots")
