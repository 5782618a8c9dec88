"""A backup: one snapshot as gzipped JSON lines, which either kind of database can take.

The first line is the header. Each table is a line with its name and columns, and then a line for
each row. The last line counts the rows.
"""

import gzip
import json
import time
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from hashlib import sha256
from io import BufferedReader
from itertools import islice
from typing import IO, Any, NamedTuple

from sqlalchemy import Connection, Table, exc, insert, select

from ginrummy.store import heartbeat, site_keys, tables
from ginrummy.store.integrity import check_restorable
from ginrummy.store.migrate import REVISIONS, VERSION, present_tables, site_revision, upgrade
from ginrummy.store.schema import TRANSIENT, metadata

FORMAT = 1
_LONGEST_LINE = 1_000_000
_ROWS_AT_ONCE = 2000
_TRANSIENT = (name for name, table in metadata.tables.items() if table.info == TRANSIENT)
_NOT_KEPT = {VERSION.name, "snapshots", *_TRANSIENT}

Progress = Callable[[int], object]  # told how many rows have been done


class BadBackup(Exception):
    """The message completes a sentence that starts with the file's name."""


class Header(NamedTuple):
    """Releases before 1.2 wrote only the revision."""

    revision: str
    site: str | None = None  # null too for a site that only release 1.0 has served
    finished_games: int = 0
    at: float = 0
    site_time: float = 0


def dump(connection: Connection, file: IO[bytes], progress: Progress) -> None:
    """Refuses a damaged database, whose backup would not restore."""
    check_restorable(connection)
    header, count = _header_of(connection), 0
    with gzip.GzipFile("", "wb", 6, file) as out:
        out.write(_line({"ginrummy_backup": FORMAT, **header._asdict()}))
        for table in present_tables(connection).sorted_tables:
            if table.name in _NOT_KEPT:
                continue
            out.write(_line({"table": table.name, "columns": table.c.keys()}))
            whole = select(table).execution_options(yield_per=_ROWS_AT_ONCE)
            for rows in connection.execute(whole).partitions():
                out.write(b"".join(_line(tuple(row)) for row in rows))
                count += len(rows)
                progress(count)
        out.write(_line({"rows": count}))


def _line(value: object) -> bytes:
    return f"{json.dumps(value)}\n".encode("ascii")


def _header_of(connection: Connection) -> Header:
    return Header(
        site_revision(connection),
        site_keys.site_id(connection),
        tables.finished_games(connection),
        time.time(),
        heartbeat.stored_site_time(connection),
    )


def _lines(file: IO[bytes]) -> Iterator[bytes]:
    """Reading to the very end is what makes gzip compare its checksum."""
    file.seek(0)
    with BufferedReader(gzip.GzipFile(fileobj=file, mode="rb")) as text:
        yield from iter(partial(text.readline, _LONGEST_LINE), b"")


@contextmanager
def _bad_backup_if_unreadable(fault: str) -> Iterator[None]:
    bad_file = (gzip.BadGzipFile, zlib.error, EOFError, StopIteration, RecursionError)
    bad_content = (ValueError, LookupError, TypeError, AttributeError, OverflowError)
    try:
        yield
    except bad_file + bad_content:
        raise BadBackup(fault) from None
    except exc.StatementError as error:
        if isinstance(error, exc.OperationalError):  # the database's fault, such as a full disk
            raise
        raise BadBackup(fault) from None


def read_header(file: IO[bytes]) -> Header:
    """A backup in a newer format gets an empty revision, which no release knows."""
    with _bad_backup_if_unreadable("is not a ginrummy backup"):
        fields = json.loads(next(_lines(file)))
        if fields["ginrummy_backup"] != FORMAT:
            return Header(revision="")
        return Header(**{name: fields[name] for name in Header._fields if name in fields})


def read_through(file: IO[bytes]) -> str:
    """Proves that a backup is whole, and that this release can restore it.

    Returns a digest of its data, which is the same for two backups of a site that has not changed.
    """
    revision = read_header(file).revision
    if revision not in REVISIONS:
        raise BadBackup("is from a newer release. Upgrade ginrummy")
    digest, count, heading = sha256(revision.encode()), 0, {}
    with _bad_backup_if_unreadable("is damaged or cut short"):
        for line in islice(_lines(file), 1, None):
            if line.startswith(b"["):
                count += 1
            else:
                heading = json.loads(line)
            if heading.get("table") != "heartbeat":
                digest.update(line)
        if heading["rows"] != count:
            raise EOFError
    return digest.hexdigest()


def load(connection: Connection, file: IO[bytes], progress: Progress) -> None:
    """Into an empty database, which it then brings up to date."""
    upgrade(connection, read_header(file).revision)
    with _bad_backup_if_unreadable("is damaged"):
        _insert(connection, map(json.loads, islice(_lines(file), 1, None)), progress)
        upgrade(connection)


def _insert(connection: Connection, lines: Iterator[Any], progress: Progress) -> None:
    present, count = present_tables(connection).tables, 0
    heading = next(lines)
    while "table" in heading:
        table: Table = present[heading["table"]]
        rows: list[dict[str, Any]] = []
        while True:
            line = next(lines)
            if is_row := isinstance(line, list):
                rows.append(dict(zip(heading["columns"], line, strict=True)))
            if rows and (len(rows) == _ROWS_AT_ONCE or not is_row):
                connection.execute(insert(table), rows)
                count += len(rows)
                progress(count)
                rows = []
            if not is_row:
                heading = line
                break
