"""A pairing says at which version of its tournament it last changed."""

import sqlalchemy as sa
from alembic import op

revision = "0024"
down_revision = "0023"


def upgrade() -> None:
    column = sa.Column("version", sa.Integer(), nullable=False, server_default="0")
    op.add_column("pairings", column)
    op.create_index("pairings_by_version", "pairings", ["tournament_id", "version"])
