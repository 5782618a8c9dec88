"""Who has blocked whom."""

from sqlalchemy import Index, Table, Text

from ginrummy.store.schema import key, metadata, owned_by

blocks = Table(
    "blocks",
    metadata,
    key("player_id", Text, owned_by("players.id")),
    key("blocked_id", Text, owned_by("players.id")),
    Index("blocks_by_blocked", "blocked_id"),
)
