"""Which tables are of which day's deal."""

from sqlalchemy import Index, Table, Text

from ginrummy.store.schema import key, metadata, owned_by, required

daily_tables = Table(
    "daily_tables",
    metadata,
    key("table_id", Text, owned_by("tables.id")),
    required("date", Text),
    Index("daily_tables_by_date", "date"),
)
