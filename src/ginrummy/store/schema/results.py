"""Finished games, and what is worked out from them."""

from sqlalchemy import Column, Double, Index, Integer, Table, Text

from ginrummy.store.schema import flag, key, metadata, owned_by, required, where

COUNTS = (
    "games",
    "wins",
    "hands",
    "hands_won",
    "gins",
    "big_gins",
    "undercuts",
    "undercut_by",
    "points",
    "knocks",
    "knock_deadwood",
)

# A finished game as one player had it. `totals` and `rivalries` are sums of these.
results = Table(
    "results",
    metadata,
    key("table_id", Text, owned_by("tables.id")),
    key("seat", Integer),
    required("player_id", Text, owned_by("players.id")),
    required("opponent", Text),  # a player's id, or Hank's level
    required("at", Double),
    required("reason", Text),
    required("preset", Text),
    required("total", Integer),
    required("opponent_total", Integer),
    Column("rating_before", Double),
    Column("rating_after", Double),
    *(required(name, Integer) for name in COUNTS),
    flag("unseen"),  # whether the player has yet to see how a game against a person ended
    flag("helped"),
    # These three are null until the game is graded.
    Column("choices", Integer),  # the decisions that had more than one legal move
    Column("points_lost", Double),  # by them all, in points of a hand
    Column("themes", Text),  # as JSON. A game that was graded without them is graded again
    Index("ungraded_results", "at", **where("themes IS NULL")),
    Index("unseen_results", "player_id", **where("unseen")),
    Index("results_by_player", "player_id", "at", "table_id"),
    Index("rated_results", "player_id", "at", **where("rating_after IS NOT NULL")),
)


totals = Table(
    "totals",
    metadata,
    key("player_id", Text, owned_by("players.id")),
    *(required(name, Integer) for name in (*COUNTS, "streak", "best_streak")),
)

rivalries = Table(
    "rivalries",
    metadata,
    key("player_id", Text, owned_by("players.id")),
    key("opponent", Text),
    required("games", Integer),
    required("wins", Integer),
    Index("rivalries_by_games", "player_id", "games"),
)
