"""Keeping the runtime in the data folder."""

import os
import shutil
from collections.abc import Callable
from functools import cache
from hashlib import sha256
from pathlib import Path

from filelock import FileLock

from ginrummy.engine.errors import GinError
from ginrummy.features.offline.runtime import downloads, own_code, preparing
from ginrummy.store.connect import data_folder, expanded

# All that decides what is fetched, and the form in which it is kept.
_RECIPE = "archives.py", "bytecode.py", "compile.mjs", "downloads.py", "modules.txt", "preparing.py"


@cache
def _stamp() -> str:
    recipe = b"".join(Path(__file__).with_name(name).read_bytes() for name in _RECIPE)
    return sha256(recipe).hexdigest()[:12]


def folder() -> Path:
    """Each recipe has a folder of its own, so that no release uses what another prepared."""
    named = os.environ.get("GINRUMMY_RUNTIME")
    return (expanded(named).absolute() if named else data_folder() / "runtime") / _stamp()


def is_fetched() -> bool:
    return os.path.isdir(folder())  # noqa: PTH112, since Path's raises where it may not look


def fetch(report: Callable[[str], None]) -> None:
    """Raises GinError. After an upgrade, it may only have our own code to compile again."""
    target = folder()
    if is_fetched() and not (own_code.uncompiled(target) and shutil.which("node")):
        return
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(target.with_suffix(".lock")):
            if is_fetched():
                own_code.compile_into(target)
            else:
                _make(target, report)
    except OSError as error:
        raise GinError(
            f"Can't write to {target.parent}: {error.strerror}. "
            "Set GINRUMMY_RUNTIME to a folder that you can write to."
        ) from None


def _make(target: Path, report: Callable[[str], None]) -> None:
    """It appears whole, or not at all."""
    partial = target.with_suffix(".partial")
    shutil.rmtree(partial, ignore_errors=True)  # left by a run that was killed
    partial.mkdir()
    try:
        report(f"Fetching Pyodide {downloads.PYODIDE} and NumPy {downloads.NUMPY}...")
        pyodide, numpy = downloads.download()
        report("Preparing them for browsers...")
        preparing.prepare(pyodide, numpy, partial)
        own_code.compile_into(partial)
        partial.rename(target)
    finally:
        shutil.rmtree(partial, ignore_errors=True)


def files() -> dict[str, bytes]:
    """All that a browser is given, by name. The runtime must have been fetched."""
    prepared = sorted((folder() / preparing.SERVED).iterdir())
    licences = Path(__file__).with_name("licences.txt").read_bytes()
    served = {path.name: path.read_bytes() for path in prepared}
    served["licences.txt"] = licences + served["licences.txt"]
    return served | own_code.files(folder())
