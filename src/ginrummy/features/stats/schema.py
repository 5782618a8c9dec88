"""Ratings, and the site's numbers."""

from sqlalchemy import BigInteger, Double, Index, Integer, Table, Text

from ginrummy.store.schema import key, metadata, owned_by, required

ratings = Table(
    "ratings",
    metadata,
    key("player_id", Text, owned_by("players.id")),
    required("rating", Double),
    required("deviation", Double),
    required("volatility", Double),
    required("at", Double),
    required("settled_until", Double),  # when idleness will have made it provisional
    required("games", Integer),
    required("wins", Integer),
    Index("ratings_in_order", "rating", "settled_until"),
)

numbers = Table("numbers", metadata, key("name", Text), required("value", BigInteger))
