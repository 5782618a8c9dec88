"""Guests and accounts, and their tokens."""

from sqlalchemy import Boolean, Column, Double, Index, Table, Text

from ginrummy.store.schema import flag, key, metadata, owned_by, required, where

players = Table(
    "players",
    metadata,
    key("id", Text),
    required("name", Text),
    required("name_key", Text),
    Column("password_hash", Text),  # null for a guest
    Column("recovery_hash", Text),
    Column("settings", Text),
    required("banned", Boolean),
    required("seen_at", Double),  # by the wall clock, to within an hour; only for the host to read
    flag("chose_name"),
    Column("kind", Text, nullable=False, server_default="guest"),  # a `PersonKind`
    Index("players_by_name", "name_key"),
    Index("one_account_a_name", "name_key", unique=True, **where("kind != 'guest'")),
)

tokens = Table(
    "tokens",
    metadata,
    key("hash", Text),
    required("player_id", Text, owned_by("players.id")),
    required("purpose", Text),
    required("made_at", Double),  # by the wall clock
    Column("used_at", Double, nullable=False, server_default="0"),  # site time, to within an hour
    Index("tokens_by_player", "player_id"),
)
