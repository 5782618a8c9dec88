"""The tables that were sent from a device."""

from sqlalchemy import Index, Table, Text

from ginrummy.store.schema import key, metadata, owned_by, required

uploads = Table(
    "uploads",
    metadata,
    key("table_id", Text, owned_by("tables.id")),
    required("digest", Text),  # of its record without the names, to know the same game again
    Index("uploads_by_digest", "digest"),
)
