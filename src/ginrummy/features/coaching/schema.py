"""The mistakes that are kept as puzzles, and how each player has done at puzzles."""

from sqlalchemy import Column, Double, Index, Integer, Table, Text

from ginrummy.store.schema import flag, key, metadata, owned_by, required

# The mistakes in a graded game that make good puzzles. `hand` and `move` count from 1.
mistakes = Table(
    "mistakes",
    metadata,
    key("id", Text),
    required("table_id", Text, owned_by("tables.id")),
    required("seat", Integer),
    required("hand", Integer),
    required("move", Integer),
    Column("theme", Text),
    Index("mistakes_by_seat", "table_id", "seat"),
)

puzzles_tried = Table(
    "puzzles_tried",
    metadata,
    key("player_id", Text, owned_by("players.id")),
    key("puzzle_id", Text),  # a mistake's, or one of the stock's
    required("at", Double),  # the last time
    Column("theme", Text),
    flag("missed"),  # and not solved since
    # Those that counted.
    Column("answers", Integer, nullable=False, server_default="0"),
    Column("right_answers", Integer, nullable=False, server_default="0"),
)

# Right answers in a row.
puzzle_runs = Table(
    "puzzle_runs",
    metadata,
    key("player_id", Text, owned_by("players.id")),
    required("run", Integer),
    required("best_run", Integer),
)
