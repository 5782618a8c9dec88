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

# The links into a player's place. No backup holds one, so a restore can't bring a used one back.
place_links = Table(
    "place_links",
    metadata,
    key("player_id", Text, owned_by("players.id")),
    required("hash", Text),
    required("maker_id", Text, owned_by("owners.player_id")),
    required("made_at", Double),  # by the wall clock
    required("lapses_at", Double),  # site time
    info=TRANSIENT,
)

# It outlives its player, whom whoever used the link can delete.
link_uses = Table(
    "link_uses",
    metadata,
    key("id", Text),
    Column("player_id", Text, ForeignKey("players.id", ondelete="SET NULL")),
    required("maker_name", Text),
    required("at", Double),
    required("site_time", Double),
    Index("link_uses_by_player", "player_id"),
)

# The tokens that each use ended, by which their devices are told why.
ended_sessions = Table(
    "ended_sessions",
    metadata,
    key("hash", Text),
    required("use_id", Text, owned_by("link_uses.id")),
)

# The open ones. Each outlives its players, or deleting a profile would hide what was said.
reports = Table(
    "reports",
    metadata,
    key("id", Text),
    Column("by_id", Text, ForeignKey("players.id", ondelete="SET NULL")),
    required("by_name", Text),  # as it was
    Column("player_id", Text, ForeignKey("players.id", ondelete="SET NULL")),
    required("player_name", Text),
    required("text", Text),
    required("chat", Text),  # JSON
    required("at", Double),
    required("site_time", Double),
    Index("reports_by_reporter", "by_id"),
    Index("reports_by_player", "player_id"),
)
