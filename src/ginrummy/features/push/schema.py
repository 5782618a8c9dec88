"""The devices that have asked for notifications, and what each has been told."""

from sqlalchemy import Boolean, Column, Double, Index, Integer, Table, Text

from ginrummy.store.schema import flag, key, metadata, owned_by, required, where

# What a session has chosen. It outlasts a subscription, so that the browser knows to make another.
push_devices = Table(
    "push_devices",
    metadata,
    key("token_hash", Text, owned_by("tokens.hash")),
    required("wanted", Boolean),
    required("not_before", Double),  # site time; its push service has asked us to wait till then
)

push_subscriptions = Table(
    "push_subscriptions",
    metadata,
    key("token_hash", Text, owned_by("tokens.hash")),
    required("endpoint", Text),
    required("public_key", Text),
    required("auth_secret", Text),
    required("language", Text),
    required("made_at", Double),
    Index("one_session_a_device", "endpoint", unique=True),
)

# One for each device and each of its player's tables, until nothing is left to tell of that table.
# `Claim` says what the columns mean.
push_claims = Table(
    "push_claims",
    metadata,
    key("token_hash", Text, owned_by("push_devices.token_hash")),
    key("table_id", Text, owned_by("tables.id")),
    required("version", Integer),
    required("told", Integer),
    Column("due", Double),
    Column("pending", Integer),
    required("since", Double),
    required("attempts", Integer),
    flag("held"),
    Column("process_id", Text),
    Index("claims_by_table", "table_id"),
    Index("claims_by_due", "due", **where("due IS NOT NULL")),
)
