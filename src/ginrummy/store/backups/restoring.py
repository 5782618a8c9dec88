"""Loading a backup in place of what a database holds, which is kept."""

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from sqlalchemy import Connection, Engine, inspect, select
from sqlalchemy.schema import CreateSchema

from ginrummy.store import servers
from ginrummy.store.backups.files import copy_owner, dated_name
from ginrummy.store.backups.folder import Backups, Kind
from ginrummy.store.backups.format import Progress, load
from ginrummy.store.connect import (
    SQLITE_SUFFIXES,
    check_encoding,
    described,
    file_of,
    reading,
    writing,
)
from ginrummy.store.errors import DatabaseDamaged, Unusable
from ginrummy.store.integrity import check_restorable
from ginrummy.store.migrate import TABLE_NAMES, present_tables, revision_of


def restore(
    engine: Engine, file: IO[bytes], overwrite: bool, backups: Backups | None, progress: Progress
) -> str | None:
    """It restores everything or changes nothing. `file` must have passed `read_through`.

    Returns where the data that it replaced is now.
    """
    try:
        servers.wait_for_none(engine)
        with reading(engine) as connection:
            check_restorable(connection)  # a damaged database is moved aside, not emptied
        with writing(engine) as connection:
            replaced = _empty(connection, overwrite, backups, os.fstat(file.fileno()))
            load(connection, file, progress)
            return replaced
    except DatabaseDamaged as error:
        if not overwrite:
            raise Unusable(
                f"{described(engine.url)} is damaged ({error}). "
                "Add --overwrite to move it aside and restore in its place."
            ) from None
    path = file_of(engine.url)
    if path is None:
        with writing(engine) as connection:
            schema = _move_tables_aside(connection)
            load(connection, file, progress)
            return f"its schema {schema}"
    with _file_moved_aside(engine, path) as aside, writing(engine) as connection:
        load(connection, file, progress)
        return str(aside)


def _empty(
    connection: Connection, overwrite: bool, backups: Backups | None, source: os.stat_result
) -> str | None:
    """Drop every table. Returns the backup of what they held, if one was taken."""
    check_encoding(connection)
    if revision_of(connection) is None:
        return None
    servers.check_none(connection)
    name, present, kept = described(connection.engine.url), present_tables(connection), None
    has_data = any(
        connection.execute(select(present.tables[table]).limit(1)).first()
        for table in ("players", "tables")
    )
    if has_data and not overwrite:
        raise Unusable(f"{name} already has players or games. Add --overwrite to replace them.")
    if has_data and backups:
        kept = str(backups.take_or_refuse(connection, Kind.BEFORE_RESTORE, spare=source))
    present.drop_all(connection)
    return kept


@contextmanager
def _file_moved_aside(engine: Engine, path: Path) -> Iterator[Path]:
    """Leaves an empty one in its place, and moves it back if that can't be filled."""

    def move(source: Path, target: Path) -> None:
        engine.dispose()
        for suffix in SQLITE_SUFFIXES:
            Path(f"{target}{suffix}").unlink(missing_ok=True)
            if (part := Path(f"{source}{suffix}")).exists():
                part.rename(f"{target}{suffix}")

    aside = dated_name(path, "damaged", time.time())
    move(path, aside)
    try:
        path.touch(mode=0o600)
        copy_owner(aside, path)
        yield aside
    except BaseException:
        move(aside, path)
        raise


def _move_tables_aside(connection: Connection) -> str:
    """Into a new schema of PostgreSQL's, which reads none of their rows."""
    servers.check_none_listening(connection)
    schema = time.strftime("ginrummy_damaged_%Y%m%d_%H%M%S")
    connection.execute(CreateSchema(schema))
    for name in TABLE_NAMES.intersection(inspect(connection).get_table_names()):
        connection.exec_driver_sql(f'ALTER TABLE "{name}" SET SCHEMA {schema}')
    return schema
