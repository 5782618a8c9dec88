"""The mistakes that are kept as puzzles, and which puzzles each player has tried."""

from sqlalchemy import Double, Index, Integer, Table, Text

from ginrummy.store.schema import key, metadata, owned_by, required

# The mistakes in a graded game that make good puzzles. `hand` and `move` count from 1.
mistakes = Table(
    "mistakes",
    metadata,
    key("id", Text),
    required("table_id", Text, owned_by("tables.id")),
    required("seat", Integer),
    required("hand", Integer),
    required("move", Integer),
    Index("mistakes_by_seat", "table_id", "seat"),
)

puzzles_tried = Table(
    "puzzles_tried",
    metadata,
    key("player_id", Text, owned_by("players.id")),
    key("puzzle_id", Text),  # a mistake's, or one of the stock's
    required("at", Double),  # the last time
)
