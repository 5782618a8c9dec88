"""Saying in one line why a database can't be used, and what would cure that."""

import shutil
from contextlib import suppress
from pathlib import Path

from sqlalchemy import URL

from ginrummy.store.connect import described, file_of
from ginrummy.store.errors import Unavailable

_NO_ROOM = 1_000_000  # bytes

# By the start of SQLite's name for an error, of an errno's, or of PostgreSQL's code.
_CURES = {
    ("SQLITE_FULL", "ENOSPC", "EDQUOT", "53100"): "The disk is full: free some room on it.",
    ("SQLITE_IOERR",): "The disk is full or failing: check it.",
    ("SQLITE_BUSY", "55P03"): "Close the other program that is writing to it.",
    ("42501",): "Make this user the owner of the database.",
}
_FOR_A_FILE = (
    "Let this user write to that file, to its -wal, -shm and .lock files, and to their folder; "
    "or name another --database."
)
_FOR_POSTGRES = "Check that PostgreSQL is running, and the address, user and name in --database."


def explained(url: URL, error: Unavailable) -> str:
    file = file_of(url)
    if file and has_no_room(file.parent):
        return f"Can't use {file}: the disk is full. Free some room on it, and try again."
    cures = (cure for codes, cure in _CURES.items() if error.code.startswith(codes))
    cure = next(cures, _FOR_A_FILE if file else _FOR_POSTGRES)
    return f"Can't use {described(url)}: {error}. {cure}"


def has_no_room(folder: Path) -> bool:
    """SQLite reports a full disk in several ways, most of which don't say so."""
    with suppress(OSError):
        usage = shutil.disk_usage(folder)
        return usage.total > 0 and usage.free < _NO_ROOM
    return False
