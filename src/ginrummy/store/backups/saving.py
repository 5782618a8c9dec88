"""A backup under a name that the host chose."""

from pathlib import Path

from sqlalchemy import Engine

from ginrummy.store.backups.files import dated_name, drafted
from ginrummy.store.backups.format import BadBackup, Header, Progress, read_header
from ginrummy.store.connect import SQLITE_SUFFIXES, file_of, reading
from ginrummy.store.errors import Unusable


def save(engine: Engine, path: Path, progress: Progress) -> Path | None:
    """A backup that is at `path` is kept under another name, unless this one supersedes it.

    Returns that name.
    """
    _header_at(path)  # so that a bad path is refused before the work is done
    path, older, file = path.resolve(), None, file_of(engine.url)
    if file and str(path).removeprefix(str(file)) in (*SQLITE_SUFFIXES, ".lock"):
        raise Unusable(f"{path} is one of the database's own files, so it was left alone.")
    with reading(engine) as connection, drafted(connection, path.parent, progress) as draft:
        if (old := _header_at(path)) and not _supersedes(draft.header, old):
            older = path.rename(dated_name(path, "old", path.stat().st_mtime))
        draft.keep_as(path)
    return older


def _supersedes(new: Header, old: Header) -> bool:
    return (
        old.site is not None and old.site == new.site and old.finished_games <= new.finished_games
    )


def _header_at(path: Path) -> Header | None:
    """None if there is nothing there to lose."""
    if path.exists() and not path.is_file():
        raise Unusable(f"{path} is not a file. Name one, or - for standard output.")
    if not path.exists() or not path.stat().st_size:
        return None
    try:
        with path.open("rb") as file:
            return read_header(file)
    except BadBackup:
        raise Unusable(f"{path} exists and is not a backup, so it was left alone.") from None
