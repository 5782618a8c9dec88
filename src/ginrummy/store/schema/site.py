"""The site as a whole: its clock, its processes and their sockets, its keys and settings."""

from sqlalchemy import Column, Double, Index, Integer, Table, Text

from ginrummy.store.schema import TRANSIENT, flag, key, metadata, required

heartbeat = Table(
    "heartbeat",
    metadata,
    key("id", Integer),
    required("at", Double),  # by the database's wall clock
    required("downtime", Double),  # site time is `at` less this
    Column("pause", Double, nullable=False, server_default="0"),  # seconds, from `at`
    Column("awake", Double, nullable=False, server_default="1"),  # likewise; 0 is at rest
)

processes = Table(
    "processes",
    metadata,
    key("id", Text),
    required("beat", Double),  # site time
    info=TRANSIENT,
)

# One for each open socket.
visits = Table(
    "visits",
    metadata,
    key("id", Text),
    required("process_id", Text),
    Column("table_id", Text),  # null on a page with no table
    Column("seat", Integer),
    required("player_id", Text),
    required("token_hash", Text),
    flag("has_feed"),  # whether it follows all of the player's games
    flag("visible"),  # whether its page has lately said that it is on screen
    Index("visits_by_seat", "table_id", "seat"),
    Index("visits_by_player", "player_id"),
    info=TRANSIENT,
)

# The site's private keys, each made when it is first needed.
site_keys = Table("site_keys", metadata, key("name", Text), required("value", Text))

# A setting that has not been chosen has no row.
site_settings = Table("site_settings", metadata, key("name", Text), required("value", Text))
