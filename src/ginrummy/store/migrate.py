"""Bringing a database up to this release's schema.

Alembic is slow to import, so it is called only when there is something to migrate. A new database
is made straight from the schema, which a test holds equal to the sum of the migrations.
"""

import re
import time
from collections.abc import Callable
from importlib import import_module
from pathlib import Path

from sqlalchemy import Column, Connection, Engine, MetaData, String, Table, insert, inspect, select

from ginrummy.store import servers
from ginrummy.store.connect import (
    check_encoding,
    described,
    is_shared,
    reading,
    store_errors,
    writing,
)
from ginrummy.store.errors import DatabaseDamaged, Unavailable, Unusable
from ginrummy.store.schema import metadata

# Importing a module declares its tables. A feature's count even if it is not installed, so that no
# backup or upgrade leaves any out.
_PACKAGE = Path(__file__).parents[1]
for path in sorted(
    [*_PACKAGE.glob("store/schema/[a-z]*.py"), *_PACKAGE.glob("features/*/schema.py")]
):
    import_module(".".join(path.relative_to(_PACKAGE.parent).with_suffix("").parts))

VERSION = Table("ginrummy_version", MetaData(), Column("version_num", String(32), primary_key=True))
_SCRIPTS = Path(__file__).with_name("migrations")
_LOCK_TIMEOUT_SECONDS = 600

# Each script's name starts with its revision.
REVISIONS = sorted(path.name[:4] for path in _SCRIPTS.glob("versions/[0-9]*.py"))
# Of every revision, so that an older database is backed up and replaced whole.
TABLE_NAMES = {VERSION.name, *metadata.tables, "snapshots"}


def present_tables(connection: Connection) -> MetaData:
    """The tables as this database has them, which may be by an older revision."""
    found = MetaData()
    found.reflect(connection, only=lambda name, _: name in TABLE_NAMES)
    return found


def revision_of(connection: Connection) -> str | None:
    """The database's revision, or None if it is new. Refuses one that we would harm."""
    present, name = set(inspect(connection).get_table_names()), described(connection.engine.url)
    if VERSION.name not in present:
        if present & set(metadata.tables):
            raise Unusable(f"{name} holds another program's tables. Name an empty database.")
        return None
    revision: str | None = connection.scalar(select(VERSION))
    if not re.fullmatch(r"\d{4}", str(revision)):
        raise DatabaseDamaged("its revision is missing")
    if revision not in REVISIONS:
        raise Unusable(f"{name} is from a newer release, and was left alone. Upgrade ginrummy.")
    return revision


def site_revision(connection: Connection) -> str:
    revision = revision_of(connection)
    if revision is None:
        name = described(connection.engine.url)
        raise Unusable(f"{name} holds no ginrummy site. Name the site's with --database.")
    return revision


def check_is_current(connection: Connection) -> None:
    """For a command that must not migrate, since an older server may be running."""
    if site_revision(connection) != REVISIONS[-1]:
        raise Unusable(
            f"{described(connection.engine.url)} is from an older release, and was left alone. "
            "Use that release's command, or stop its server and start this one to upgrade it."
        )


def upgrade(connection: Connection, revision: str = "head") -> None:
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection, "version_table": VERSION.name})
    config.set_main_option("script_location", str(_SCRIPTS).replace("%", "%%"))
    command.upgrade(config, revision)


def prepare(engine: Engine, before_upgrade: Callable[[Connection], None] | None = None) -> bool:
    """Make the database ready to serve from, and say whether it held no site until now.

    Safe while other processes do the same: one upgrades, and calls `before_upgrade` first, in the
    same transaction.
    """
    with reading(engine) as connection:
        check_encoding(connection)
        found = revision_of(connection)
    if not is_shared(engine):
        with store_errors(), engine.connect() as connection:
            connection.exec_driver_sql("PRAGMA journal_mode = WAL")
    if found != REVISIONS[-1]:
        servers.wait_for_none(engine)
        give_up = time.monotonic() + _LOCK_TIMEOUT_SECONDS
        while True:
            try:
                with writing(engine) as connection:
                    _bring_up_to_date(connection, before_upgrade)
                break
            except Unavailable as error:
                if not error.locked or time.monotonic() > give_up:
                    raise
    return found is None


def _bring_up_to_date(
    connection: Connection, before_upgrade: Callable[[Connection], None] | None
) -> None:
    revision = revision_of(connection)
    if revision is None:
        metadata.create_all(connection, checkfirst=False)
        VERSION.create(connection)
        connection.execute(insert(VERSION).values(version_num=REVISIONS[-1]))
    elif revision != REVISIONS[-1]:
        servers.check_none(connection)
        if before_upgrade:
            before_upgrade(connection)
        upgrade(connection)
