"""Backing up, restoring and damaging a database, in the test's own process."""

import gzip
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import psycopg

from ginrummy.store.backups import restoring, saving
from ginrummy.store.backups.format import read_through


def back_up(engine, path):
    return saving.save(engine, path, lambda rows: None)


def restore(engine, path, backups=None, overwrite=True):
    with path.open("rb") as file:
        read_through(file)
        return restoring.restore(engine, file, overwrite, backups, lambda rows: None)


def contents(backup):
    """Each row of a backup, whatever their order, but for the server's own heartbeat."""
    rows, heading = [], {}
    for line in map(json.loads, gzip.decompress(backup.read_bytes()).splitlines()):
        if isinstance(line, dict):
            heading = line
        elif heading["table"] != "heartbeat":
            row = dict(zip(heading["columns"], line, strict=True))
            rows.append(json.dumps([heading["table"], row], sort_keys=True))
    return sorted(rows)


def zero_page(path, table):
    """The root page of a table or an index, in a SQLite file that nothing has open."""
    with closing(sqlite3.connect(path)) as connection:
        root = "SELECT rootpage, page_size FROM sqlite_master, pragma_page_size WHERE name = ?"
        number, size = connection.execute(root, [table]).fetchone() if table else (1, 4096)
    with Path(path).open("r+b") as file:
        file.seek((number - 1) * size)
        file.write(bytes(size))


def damage_page(database, table):
    """The first page of a table, in a PostgreSQL database that nothing has open.

    The database is replaced by a copy of its files, so that no sound page is left in memory.
    """
    name, copy = database.rpartition("/")[2], "being_damaged"
    with psycopg.connect(database.replace(name, "postgres"), autocommit=True) as connection:
        connection.execute(f"ALTER DATABASE {name} RENAME TO {copy}")
        connection.execute(f"CREATE DATABASE {name} TEMPLATE {copy} STRATEGY FILE_COPY")
        connection.execute(f"DROP DATABASE {copy}")
    with psycopg.connect(database) as connection:
        where = "SELECT current_setting('data_directory'), pg_relation_filepath(%s)"
        path = Path(*connection.execute(where, [table]).fetchone())
    with path.open("r+b") as file:
        file.write(b"\xff" * 8192)
