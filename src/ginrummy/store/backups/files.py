"""The files that backing up and restoring make: their drafts, names and owners."""

import errno
import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from filelock import FileLock
from sqlalchemy import Connection

from ginrummy.store.backups.format import (
    BadBackup,
    Header,
    Progress,
    dump,
    read_header,
    read_through,
)

_PREFIX = ".ginrummy-partial-"
# One sync at the end of a large backup would make the database's own syncs wait behind it.
_BYTES_BETWEEN_SYNCS = 4_000_000
_ROOM_LEFT_FOR_MOVES = 50_000_000


class Draft(NamedTuple):
    """A backup that has been written and read back, but has no name yet."""

    path: Path
    header: Header
    digest: str

    def keep_as(self, path: Path) -> None:
        """The file appears whole or not at all, even after a power cut."""
        self.path.replace(path)
        with suppress(OSError):  # Windows can't open a folder, and some file systems can't sync one
            folder = os.open(path.parent, os.O_RDONLY)
            try:
                os.fsync(folder)
            finally:
                os.close(folder)


@contextmanager
def drafted(connection: Connection, folder: Path, progress: Progress) -> Iterator[Draft]:
    """The draft is deleted on the way out, unless it has been kept."""
    clear_abandoned(folder)
    with TemporaryDirectory(prefix=_PREFIX, dir=folder) as private, _lock(Path(private)):
        path = Path(private, "draft")
        path.touch(mode=0o600)
        _write(connection, path, progress)
        try:
            with path.open("rb") as file:
                draft = Draft(path, read_header(file), read_through(file))
        except BadBackup:
            raise OSError(errno.EIO, "What was written could not be read back") from None
        yield draft


def _write(connection: Connection, path: Path, progress: Progress) -> None:
    synced = 0

    def sync_now_and_then(rows: int) -> None:
        nonlocal synced
        progress(rows)
        if file.tell() > synced + _BYTES_BETWEEN_SYNCS:
            synced = file.tell()
            os.fsync(file.fileno())
            if shutil.disk_usage(path).free < _ROOM_LEFT_FOR_MOVES:
                raise OSError(errno.ENOSPC, "The disk is almost full")

    with path.open("wb") as file:
        dump(connection, file, sync_now_and_then)
        file.flush()
        os.fsync(file.fileno())


def _lock(private: Path) -> FileLock:
    """Held while a draft is written. The system frees it if the writer is killed."""
    return FileLock(private / "lock", timeout=0)


def clear_abandoned(folder: Path) -> None:
    for draft in matching(folder, f"{_PREFIX}*/draft"):
        with suppress(OSError):  # which includes a lock that is held
            with _lock(draft.parent):
                draft.unlink()
            shutil.rmtree(draft.parent)


def dated_name(path: Path, label: str, at: float) -> Path:
    """A free name beside it, such as site.old-2027-01-31-184500.db."""
    stem = f"{path.stem}.{label}-{datetime.fromtimestamp(at):%Y-%m-%d-%H%M%S}"
    stems = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
    return next(name for name in map(path.with_stem, stems) if not name.exists())


def matching(folder: Path, pattern: str) -> list[Path]:
    """There are none in a folder that can't be read. Writing to it is what reports that."""
    try:
        return list(folder.glob(pattern))
    except OSError:
        return []


def copy_owner(source: Path, path: Path) -> None:
    """What root makes for a site must still be open to the user that the site runs as."""
    if sys.platform != "win32" and os.geteuid() == 0:
        owner = source.stat()
        if owner.st_uid != 0:
            os.chown(path, owner.st_uid, owner.st_gid, follow_symlinks=False)
