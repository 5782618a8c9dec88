"""A file of the static copy, and release.json, which lists them for the service worker."""

import base64
import gzip
import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256

RELEASE = "release.json"


@dataclass(frozen=True)
class File:
    url: str  # from the copy's root, or else from the site's. A page has its folder's.
    body: bytes
    language: str | None = None
    is_runtime: bool = False

    @property
    def is_page(self) -> bool:
        return self.url == "" or self.url.endswith("/")

    @cached_property
    def zipped(self) -> bytes:
        return gzip.compress(self.body, mtime=0)


def digest(*parts: bytes) -> str:
    return sha256(b"".join(sha256(part).digest() for part in parts)).hexdigest()[:12]


def release(stamp: str, files: Iterable[File], size_of: Callable[[File], int]) -> File:
    listed = [{"url": file.url, "size": size_of(file), **_marks(file)} for file in files]
    return File(RELEASE, json.dumps({"stamp": stamp, "files": listed}).encode())


def _marks(file: File) -> dict[str, object]:
    if file.is_runtime:
        integrity = base64.b64encode(sha256(file.body).digest()).decode()
        return {"runtime": True, "integrity": f"sha256-{integrity}"}
    return {"language": file.language} if file.language else {}
