"""Who is watching, and the games that have been shared."""

from sqlalchemy import Index, Integer, Table, Text

from ginrummy.store.schema import TRANSIENT, key, metadata, owned_by, required

# How many sockets in one process are watching a table.
onlookers = Table(
    "onlookers",
    metadata,
    key("table_id", Text),
    key("process_id", Text),
    required("count", Integer),
    info=TRANSIENT,
)

# A link belongs to a seat, so it follows a guest's games to an account.
replays = Table(
    "replays",
    metadata,
    key("code", Text),
    required("table_id", Text, owned_by("tables.id")),
    required("seat", Integer),
    Index("one_replay_a_seat", "table_id", "seat", unique=True),
)
