"""The folder in which Numba keeps Hank's compiled kernels.

Numba runs whatever machine code it finds there, so a file is kept only while it has the checksum
that it was written with. Any other is deleted, and its kernel is compiled again.
"""

import json
import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryFile

from filelock import FileLock, Timeout
from platformdirs import user_cache_path

LONGEST_COMPILE = 600  # seconds

_PACKAGE = Path(__file__).parents[2]
_SOURCES = ("engine/*.py", "bots/hank/compiler.py", "bots/hank/*/*.py")
_COMPILERS = ("numba", "llvmlite", "numpy")
_INSTALLATION = [str(_PACKAGE), sys.prefix]
_ABANDONED_SECONDS = 30 * 24 * 3600


class KernelCache:
    """Numba's own files are one level down, in a folder for each folder of the source."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._checksums = folder / "filled"  # written last, and touched at every use
        self._installation = folder / "installation"

    def is_filled(self) -> bool:
        expected = _read(self._checksums)
        return bool(expected) and expected == self._present()

    def is_locked(self) -> bool:
        try:
            with self._lock(timeout=0):
                return False
        except OSError as error:
            return isinstance(error, Timeout)

    def count(self) -> int:
        """Of the kernels written so far."""
        return len(list(self.folder.glob("*/*.nbi")))

    @contextmanager
    def checked(self) -> Iterator[None]:
        """Around Numba's use of it. Raises OSError if it can't be written."""
        self.folder.mkdir(parents=True, exist_ok=True)
        with self._lock(LONGEST_COMPILE):
            self._delete_unless_in(_read(self._checksums))
            with suppress(OSError):
                _write(self._installation, _INSTALLATION)
            try:
                yield
                _write(self._checksums, self._present())
            except OSError:  # on a full disk, what was written only takes room from the games
                self._delete_unless_in(_read(self._checksums))
                raise

    def remove_outdated(self) -> None:
        """The folders beside this one that nothing will use again."""
        for other in map(KernelCache, self.folder.parent.glob("kernels-*")):
            with suppress(OSError):
                if other.folder != self.folder and other._is_outdated():
                    with other._lock(timeout=0):
                        shutil.rmtree(other.folder)

    def _is_outdated(self) -> bool:
        """At once if it is this installation's. Another's is kept for a month after its paths have
        gone, since it may only be in a container that can't be seen from here.
        """
        paths = _read(self._installation)
        if paths == _INSTALLATION:
            return True
        if isinstance(paths, list) and all(Path(str(path)).exists() for path in paths):
            return False
        last_used = self._checksums if self._checksums.exists() else self.folder
        return time.time() > last_used.stat().st_mtime + _ABANDONED_SECONDS

    def _lock(self, timeout: float) -> FileLock:
        return FileLock(self.folder / "lock", timeout)

    def _present(self) -> dict[str, str | None]:
        files = self.folder.glob("*/*")
        return {file.relative_to(self.folder).as_posix(): _checksum(file) for file in files}

    def _delete_unless_in(self, expected: object) -> None:
        for name, checksum in self._present().items():
            if not (checksum and isinstance(expected, dict) and expected.get(name) == checksum):
                (self.folder / name).unlink()


@cache
def find() -> KernelCache | None:
    """A folder for each state of the source: Numba itself only watches a kernel's own file."""
    state = sha256(repr([_INSTALLATION, sys.version, *map(version, _COMPILERS)]).encode())
    for path in sorted(path for pattern in _SOURCES for path in _PACKAGE.glob(pattern)):
        state.update(path.read_bytes())
    try:
        folder = user_cache_path("ginrummy") / f"kernels-{state.hexdigest()[:16]}"
        folder.mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=folder).close()
    except (OSError, RuntimeError):
        return None
    return KernelCache(folder)


def _read(file: Path) -> object:
    with suppress(OSError, ValueError):
        return json.loads(file.read_bytes())
    return None


def _write(file: Path, content: object) -> None:
    """Only a change is written, so that a filled cache still serves on a full disk."""
    if _read(file) == content:
        file.touch()
    else:
        file.write_text(json.dumps(content))


def _checksum(file: Path) -> str | None:
    with suppress(OSError):
        return sha256(file.read_bytes()).hexdigest()
    return None
