"""The heartbeat stops while the site is at rest. No earlier one was written at rest."""

import sqlalchemy as sa
from alembic import op

revision = "0025"
down_revision = "0024"


def upgrade() -> None:
    op.add_column("heartbeat", sa.Column("awake", sa.Double(), nullable=False, server_default="1"))
