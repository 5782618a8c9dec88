"""Writing the static copy to a folder, beside whatever of their own the host keeps there."""

import json
import re
from contextlib import suppress
from pathlib import Path

from ginrummy.engine.errors import GinError
from ginrummy.features.offline.pages.build import Copy
from ginrummy.features.offline.pages.files import RELEASE, File, release

SERVICE_WORKER = "sw.js"
_OWN_PAGE = re.compile(rb'<meta name="release" content="[0-9a-f]{12}">')
_HASHED_NAME = re.compile(r"(static|runtime|manifests)/[0-9a-f]{12}[/.].+")
_NAME_IN_FOLDER = re.compile(r"\w[\w.-]*(/\w[\w.-]*)*")


def write(copy: Copy, service_worker: bytes, folder: Path) -> None:
    """Nothing is written if anything is in the way. If it is cut short, it can be run again."""
    # A page is written after the files that it names, in case the folder is being served.
    ordered = sorted(copy.files, key=lambda file: file.is_page)
    wanted = {_name_of(file.url): file.body for file in ordered} | {SERVICE_WORKER: service_worker}
    listing = release(copy.stamp, copy.files, _size)
    try:
        earlier = _earlier_export(folder)
        for name, body in wanted.items():
            _check_free(folder, name, body, earlier)
        for name, body in wanted.items():
            _put(folder / name, body)
        for name in earlier - wanted.keys():
            _remove(folder, name, earlier)
        _put(folder / RELEASE, listing.body)
    except OSError as error:
        raise GinError(f"Can't write to {error.filename or folder}: {error.strerror}.") from None


def _size(file: File) -> int:
    """A host need not compress."""
    return len(file.body)


def _name_of(url: str) -> str:
    return f"{url}index.html" if url == "" or url.endswith("/") else url


def _earlier_export(folder: Path) -> set[str]:
    """The names of its files."""
    path = folder / RELEASE
    if not path.exists():
        return set()
    try:
        names = {_name_of(file["url"]) for file in json.loads(path.read_bytes())["files"]}
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        raise _not_ours(path) from None
    if not (all(map(_NAME_IN_FOLDER.fullmatch, names)) and any(map(_HASHED_NAME.fullmatch, names))):
        raise _not_ours(path)
    return names | {SERVICE_WORKER}


def _is_ours(folder: Path, name: str, earlier: set[str]) -> bool:
    """A page goes by its text, since the host may have put their own in its place."""
    path = folder / name
    if not path.is_file():
        return False
    if path.suffix == ".html":
        return bool(_OWN_PAGE.search(path.read_bytes()))
    return name in earlier


def _check_free(folder: Path, name: str, body: bytes, earlier: set[str]) -> None:
    path = folder / name
    for parent in path.parents:
        if parent.exists() and not parent.is_dir():
            raise GinError(f"{parent} is a file, where the export needs a folder.")
    is_unchanged = path.is_file() and path.read_bytes() == body
    if path.exists() and not is_unchanged and not _is_ours(folder, name, earlier):
        raise _not_ours(path)


def _not_ours(path: Path) -> GinError:
    return GinError(
        f"{path} is not from an earlier export, so nothing was written. "
        "Move it, or export to another folder."
    )


def _put(path: Path, body: bytes) -> None:
    """It appears whole, or not at all."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.partial")
    try:
        partial.write_bytes(body)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def _remove(folder: Path, name: str, earlier: set[str]) -> None:
    """With the folders that this leaves empty."""
    if not _is_ours(folder, name, earlier):
        return
    (folder / name).unlink()
    with suppress(OSError):
        for parent in Path(name).parents[:-1]:
            (folder / parent).rmdir()
