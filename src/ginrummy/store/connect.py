"""Reaching SQLite or PostgreSQL, and the two kinds of transaction."""

import errno
import os
import re
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout
from platformdirs import user_data_path
from sqlalchemy import URL, Connection, Engine, create_engine, event, exc, make_url

from ginrummy.store import postgres_url
from ginrummy.store.errors import Conflict, DatabaseDamaged, Unavailable, Unusable

LOCK_WAIT_SECONDS = 2
_KINDS = "The database is a file's path, sqlite:///PATH or postgresql://…."
_NO_PERMISSION = "42501"
_DAMAGE = ("SQLITE_CORRUPT", "SQLITE_NOTADB", "XX001", "XX002")
SQLITE_SUFFIXES = ("", "-wal", "-shm", "-journal")  # of the files that make one database
_OLDEST_SQLITE = (3, 35)  # for RETURNING and DROP COLUMN
WRITE_LOCK = 0x67696E  # "gin", as PostgreSQL's advisory locks are numbered


def data_folder() -> Path:
    return user_data_path("ginrummy", appauthor=False)


def locate(database: str | None) -> URL:
    """Where a `--database` value points: a path, a URL, or by default the user's data folder."""
    if not database:
        return _sqlite(data_folder() / "ginrummy.db")
    if re.match(r"postgres(ql)?(\+\w+)?:", database.strip(), re.IGNORECASE):
        return postgres_url.parse(database.strip())
    if "://" not in database:
        if re.search(r"(^|\s)(host|dbname|password) ?=", database):  # libpq's other form
            raise Unusable(_KINDS)
        return _sqlite(Path(database))
    try:
        url = make_url(database.strip())
    except (exc.ArgumentError, ValueError):
        raise Unusable("The database's URL can't be read.") from None
    if url.get_backend_name().lower() == "sqlite" and url.database not in (None, "", ":memory:"):
        return _sqlite(Path(url.database))
    raise Unusable(_KINDS)


def expanded(path: str | Path) -> Path:
    """As in a shell, a `~` that names no user is left as it is. pathlib's own method raises."""
    return Path(os.path.expanduser(path))  # noqa: PTH111


def _sqlite(path: Path) -> URL:
    return URL.create("sqlite", database=str(expanded(path).resolve()))


def file_of(url: URL) -> Path | None:
    return Path(url.database or "") if url.drivername == "sqlite" else None


def described(url: URL) -> str:
    """The database's name, without any password."""
    return str(file_of(url) or postgres_url.without_secrets(url))


def connect(url: URL, create: bool = True) -> Engine:
    path = file_of(url)
    return _connect_postgres(url) if path is None else _connect_sqlite(url, path, create)


def _connect_sqlite(url: URL, path: Path, create: bool) -> Engine:
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        raise Unusable(
            f"This Python has SQLite {sqlite3.sqlite_version}, and ginrummy needs 3.35 or later. "
            "Use a Python that brings its own, as uv's and conda's do, or use PostgreSQL."
        )
    with _file_errors():
        if path.is_dir():
            raise Unusable(f"{path} is a folder. Name a file, such as {path / 'site.db'}.")
        if not path.exists():
            if not create:
                raise Unusable(f"There is no database at {path}. Name it with --database.")
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch(mode=0o600)  # it holds the cards of games in play
    # With no isolation level the driver leaves BEGIN to us.
    arguments = {"isolation_level": None, "timeout": LOCK_WAIT_SECONDS}
    engine = create_engine(url, connect_args=arguments, hide_parameters=True)

    @event.listens_for(engine, "connect")
    def set_up(connection: sqlite3.Connection, _: object) -> None:
        connection.execute("PRAGMA synchronous = FULL")
        # On macOS a plain fsync leaves a commit in the drive's cache, where a power cut loses it.
        # See sqlite.org/pragma.html#pragma_fullfsync. Other systems ignore this.
        connection.execute("PRAGMA fullfsync = ON")
        connection.execute("PRAGMA foreign_keys = ON")
        # The -wal file grows while a backup reads, and would otherwise stay that large.
        connection.execute("PRAGMA journal_size_limit = 16000000")
        # One damaged byte would fail every query that meets its row, a backup's too.
        connection.text_factory = partial(bytes.decode, errors="replace")

    return engine


def _connect_postgres(url: URL) -> Engine:
    timeouts = {"connect_timeout": "3", "keepalives_idle": "5", "tcp_user_timeout": "10000"}
    query = {**timeouts, **url.query, "client_encoding": "UTF8"}
    try:
        engine = create_engine(url.set(query=query), hide_parameters=True)
    except ImportError:
        raise Unusable(
            'PostgreSQL needs the extra "postgres". In a clone: pip install ".[postgres]"'
        ) from None

    @event.listens_for(engine, "connect")
    def set_up(connection: Any, _: object) -> None:
        connection.execute(f"SET lock_timeout = '{LOCK_WAIT_SECONDS}s'")
        connection.commit()

    return engine


def check_encoding(connection: Connection) -> None:
    """In any other than UTF-8, some players' names and chat could not be stored."""
    if not is_shared(connection):
        return
    encoding = connection.exec_driver_sql("SHOW server_encoding").scalar()
    if encoding != "UTF8":
        raise Unusable(
            f"{described(connection.engine.url)} has the encoding {encoding}, and ginrummy needs "
            "UTF8. Make a database with: createdb --encoding UTF8 --template template0 NAME"
        )


def is_shared(database: Engine | Connection) -> bool:
    """Whether other processes may be serving from it too."""
    return database.dialect.name == "postgresql"


@contextmanager
def exclusive_use(url: URL, advice: str) -> Iterator[None]:
    """Keep any other server off a SQLite file. The system frees the lock if we die.

    `advice` tells the host what to do if one has it already.
    """
    path = file_of(url)
    if path is None:
        yield
        return
    lock = FileLock(f"{path}.lock", thread_local=False)
    with _file_errors():
        try:
            lock.acquire(timeout=1)
        except Timeout:
            raise Unusable(f"Another ginrummy is using {path}. {advice}") from None
    try:
        yield
    finally:
        lock.release()


@contextmanager
def _file_errors() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Unavailable(str(error.strerror), errno.errorcode.get(error.errno or 0)) from None


@contextmanager
def store_errors() -> Iterator[None]:
    """Turn the drivers' errors into the store's, with none of the data in them."""
    try:
        yield
    except (exc.IntegrityError, sqlite3.IntegrityError):
        raise Conflict from None
    except sqlite3.DatabaseError as error:
        if isinstance(error, sqlite3.ProgrammingError | sqlite3.DataError):
            raise
        raise _unavailable(error) from None
    except exc.TimeoutError:
        raise Unavailable("no connection is free") from None
    except exc.DBAPIError as error:
        failure = _unavailable(error.orig)
        if (
            isinstance(error, exc.ProgrammingError | exc.DataError)
            and failure.code != _NO_PERMISSION
        ):
            raise
        raise failure from None


def _unavailable(error: BaseException | None) -> Unavailable:
    code = getattr(error, "sqlite_errorname", None) or getattr(error, "sqlstate", None) or ""
    kind = DatabaseDamaged if code.startswith(_DAMAGE) else Unavailable
    return kind(str(error).strip().partition("\n")[0], code)


@contextmanager
def snapshot(connection: Connection) -> Iterator[None]:
    """One snapshot of the whole database."""
    with connection.begin():  # a rollback would make psycopg forget its prepared statements
        start = "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY"
        connection.exec_driver_sql(start if is_shared(connection) else "BEGIN")
        yield


@contextmanager
def serialised(connection: Connection, *settings: str) -> Iterator[None]:
    """A transaction that no other one of its kind overlaps, in any process.

    So whatever reads and then writes (pairing, rating, migrating) needs no locks of its own.
    `settings` are calls of PostgreSQL's `set_config`.
    """
    with connection.begin():
        alone = f"SELECT {', '.join([*settings, f'pg_advisory_xact_lock({WRITE_LOCK})'])}"
        connection.exec_driver_sql(alone if is_shared(connection) else "BEGIN IMMEDIATE")
        yield


@contextmanager
def reading(engine: Engine) -> Iterator[Connection]:
    with store_errors(), engine.connect() as connection, snapshot(connection):
        yield connection


@contextmanager
def writing(engine: Engine) -> Iterator[Connection]:
    with store_errors(), engine.connect() as connection, serialised(connection):
        yield connection
