"""Who owns the site, and what they have done."""

from sqlalchemy import Column, Double, ForeignKey, Index, Integer, Table, Text

from ginrummy.store.schema import TRANSIENT, key, metadata, owned_by, required

owners = Table("owners", metadata, key("player_id", Text, owned_by("players.id")))

# The links by which a site with no owner gets one.
owner_claims = Table(
    "owner_claims",
    metadata,
    key("hash", Text),
    required("made_at", Double),  # by the wall clock
    required("site_time", Double),
    info=TRANSIENT,
)

owner_actions = Table(
    "owner_actions",
    metadata,
    key("number", Integer),
    required("at", Double),
    Column("owner_name", Text),  # as it was, and it outlives the account. Null for the command line
    required("action", Text),
    Column("subject_id", Text, ForeignKey("players.id", ondelete="SET NULL")),
    Column("subject", Text),  # this and the next are cleared when that player is deleted
    Column("detail", Text),
    Index("owner_actions_by_subject", "subject_id"),
    Index("owner_actions_by_action", "action", "number"),
)
