"""Names and owners for the files that backing up and restoring make."""

import os
import sys
from datetime import datetime
from itertools import count
from pathlib import Path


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
