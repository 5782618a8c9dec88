"""Games can be sent from a device. Each table notes its first commitment, to tell them apart."""

import hmac
import json
from hashlib import sha256

import sqlalchemy as sa
from alembic import op

revision = "0017"
down_revision = "0016"

_PAGE = sa.text("SELECT id, setup FROM tables WHERE id > :after ORDER BY id LIMIT 2000")
_NOTE = sa.text("UPDATE tables SET first_commitment = :commitment WHERE id = :id")


def upgrade() -> None:
    table = sa.ForeignKey("tables.id", ondelete="CASCADE")
    op.create_table(
        "uploads",
        sa.Column("table_id", sa.Text(), table, primary_key=True),
        sa.Column("digest", sa.Text(), nullable=False),
    )
    op.create_index("uploads_by_digest", "uploads", ["digest"])

    op.add_column("tables", sa.Column("first_commitment", sa.Text()))
    connection, after = op.get_bind(), ""
    while rows := connection.execute(_PAGE, {"after": after}).all():
        noted = [{"id": id, "commitment": _first_commitment(setup)} for id, setup in rows]
        connection.execute(_NOTE, noted)
        after = rows[-1].id
    op.create_index("tables_by_commitment", "tables", ["first_commitment"])


def _first_commitment(setup: str) -> str | None:
    """None for a prepared deck, or a set-up that is damaged."""
    try:
        seed = json.loads(setup)["deals"]["seed"].encode()
    except (ValueError, TypeError, LookupError, AttributeError):
        return None
    return sha256(hmac.digest(seed, b"1", "sha256").hex().encode()).hexdigest()
