"""What tables are declared with. A change to one needs a migration; a test compares the two.

Times are in seconds. Those marked "site time" are read off a clock that stands still while no
server runs; the rest count from 1970.
"""

from typing import Any

from sqlalchemy import Boolean, Column, ForeignKey, MetaData, false, text

metadata = MetaData()
# As the `info` of a table whose rows belong to a running process, and are left out of backups.
TRANSIENT = {"transient": True}


def required(name: str, kind: Any, *more: Any) -> Column[Any]:
    return Column(name, kind, *more, nullable=False)


def flag(name: str) -> Column[bool]:
    return Column(name, Boolean, nullable=False, server_default=false())


def key(name: str, kind: Any, *more: Any) -> Column[Any]:
    return Column(name, kind, *more, primary_key=True, autoincrement=False)


def owned_by(column: str) -> ForeignKey:
    return ForeignKey(column, ondelete="CASCADE")


def where(condition: str) -> dict[str, Any]:
    return {"sqlite_where": text(condition), "postgresql_where": text(condition)}
