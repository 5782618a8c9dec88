"""Bringing a database up to this release's schema."""

import time
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, Engine, inspect

from ginrummy.store.connect import described, is_shared, reading, translated, writing
from ginrummy.store.errors import Unavailable, Unusable
from ginrummy.store.schema import metadata

VERSION_TABLE = "ginrummy_version"
_LOCK_PATIENCE_SECONDS = 600


def _config() -> Config:
    config = Config()
    folder = str(Path(__file__).with_name("migrations"))
    config.set_main_option("script_location", folder.replace("%", "%%"))
    return config


def revisions() -> list[str]:
    """Those that this release knows, the newest first."""
    return [script.revision for script in ScriptDirectory.from_config(_config()).walk_revisions()]


def revision_of(connection: Connection) -> str | None:
    """The database's revision, or None if it is new. Refuses one that we would harm."""
    context = MigrationContext.configure(connection, opts={"version_table": VERSION_TABLE})
    revision, name = context.get_current_revision(), described(connection.engine.url)
    if revision is None and set(inspect(connection).get_table_names()) & set(metadata.tables):
        raise Unusable(f"{name} holds another program's tables. Name an empty database.")
    if revision is not None and revision not in revisions():
        raise Unusable(f"{name} is from a newer release, and was left alone. Upgrade ginrummy.")
    return revision


def upgrade(connection: Connection, revision: str = "head") -> None:
    config = _config()
    config.attributes |= {"connection": connection, "version_table": VERSION_TABLE}
    command.upgrade(config, revision)


def prepare(engine: Engine) -> None:
    """Make the database ready to serve from. Safe while other processes do the same."""
    with reading(engine) as connection:
        revision = revision_of(connection)
    if not is_shared(engine):
        with translated(), engine.connect() as connection:
            connection.exec_driver_sql("PRAGMA journal_mode = WAL")
    if revision != revisions()[0]:
        _upgrade_in_turn(engine)


def _upgrade_in_turn(engine: Engine) -> None:
    give_up = time.monotonic() + _LOCK_PATIENCE_SECONDS
    while True:
        try:
            with writing(engine) as connection:
                return upgrade(connection)
        except Unavailable as error:
            if not error.locked or time.monotonic() > give_up:
                raise
