"""Card tables: their seats, logs and chat."""

from sqlalchemy import Boolean, Column, Double, ForeignKey, Index, Integer, Table, Text

from ginrummy.store.schema import flag, key, metadata, owned_by, required, where

tables = Table(
    "tables",
    metadata,
    key("id", Text),
    required("setup", Text),
    required("kind", Text),  # how the second seat is filled
    required("status", Text),
    Column("name_key", Text),  # only while a private table waits
    Column("previous", Text),  # the table that this is the rematch of
    required("series", Text),
    required("played", Boolean),  # whether a person has made a card move
    required("touched_at", Double),  # the last move, to within an hour; it only puts lists in order
    Column("due", Double),  # site time; no clock here runs out before it
    flag("advised"),  # whether Hank has been asked for a hint, or as a tutor
    Column("opened_at", Double, nullable=False, server_default="0"),  # site time
    Column("first_commitment", Text),  # if the site shuffles here: by this it knows its own deals
    Index("one_table_a_name", "name_key", unique=True),
    Index("one_rematch", "previous", unique=True),
    Index("tables_by_series", "series"),
    Index("tables_by_status", "status", "kind", "touched_at"),
    Index("tables_by_due", "due", **where("due IS NOT NULL")),
    Index("tables_by_commitment", "first_commitment"),
)

seats = Table(
    "seats",
    metadata,
    key("table_id", Text, owned_by("tables.id")),
    key("seat", Integer),
    Column("player_id", Text, ForeignKey("players.id", ondelete="SET NULL")),
    required("open", Boolean),
    required("ranked", Boolean),
    required("seen_at", Double),  # site time
    Index("seats_by_player", "player_id", "open"),
    Index("one_ranked_game", "player_id", unique=True, **where("open AND ranked")),
)

# A table's state is rebuilt from these. The key decides every race, between processes too.
entries = Table(
    "entries",
    metadata,
    key("table_id", Text, owned_by("tables.id")),
    key("number", Integer),
    required("seat", Integer),
    required("move", Text),
    required("at", Double),  # site time
    Column("bot_version", Text),
    sqlite_with_rowid=False,
)

chat = Table(
    "chat",
    metadata,
    key("table_id", Text, owned_by("tables.id")),
    key("number", Integer),
    required("seat", Integer),
    required("text", Text),
    required("at", Double),
    flag("withheld"),  # from the other player, since the two are kept apart
)

# Whom a table's second seat is kept for. The row stays once that player has answered.
kept_seats = Table(
    "challenges",
    metadata,
    key("table_id", Text, owned_by("tables.id")),
    required("player_id", Text, owned_by("players.id")),
    required("lapses_at", Double),  # site time
    Index("challenges_by_player", "player_id"),
)
