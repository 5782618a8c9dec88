"""The browser's files, served from memory.

Pages name them under a hash of them all, so a browser may cache each one for good. Under that
stamp, a file of `bundle/` stands in for the source of the same name.
"""

import gzip
import json
import posixpath
import re
from collections.abc import Callable
from functools import lru_cache
from hashlib import sha256
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from ginrummy.i18n import languages

FOLDER = Path(__file__).with_name("static")
FRONTEND = Path(__file__).parents[3] / "frontend"  # only a clone has it
# Not from `mimetypes`: Windows fills that from its registry, where these are often wrong.
_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".webmanifest": "application/manifest+json",
}
_BUNDLE = "bundle/"
_CHUNKS = "chunks/"
_OTHER_PAGE = re.compile(
    "^(pages/|features/(?!blocks|push|coaching/(why|tutor|advice)|challenges/dialog))"
)
_STATIC_IMPORT = re.compile(rb'(?:^|;|\*/)(?:import|export)\b(?:[^;"`]*\bfrom)? ?"(\.[^"]+)"', re.M)


class Assets:
    """The files as they were when it was made."""

    def __init__(self, bundled: bool = True) -> None:
        files = {
            path.relative_to(folder).as_posix(): path.read_bytes()
            for folder in (FRONTEND, FOLDER)
            for path in sorted(folder.rglob("*"))
            if path.suffix in _TYPES
        }
        self.sources = {name: body for name, body in files.items() if not name.startswith(_BUNDLE)}
        bundle = {
            name.removeprefix(_BUNDLE): files[name] for name in files if name not in self.sources
        }
        self._files = self.sources | (bundle if bundled else {})
        self._catalogs = {
            f"catalogs/{tag}.{part}.js": (tag, part == "table")
            for tag in languages.files()
            for part in ("all", "table")
        }
        translations = [path.read_bytes() for path in languages.files().values()]
        self.stamp = "~" + sha256(repr([self._files, translations]).encode()).hexdigest()[:12]
        self._zipped: dict[str, bytes] = {}
        self._imports: dict[tuple[str, ...], list[str]] = {}

    def __contains__(self, name: str) -> bool:
        return name in self._files or name in self._catalogs

    def read(self, name: str) -> bytes:
        if name not in self._files:
            self._files[name] = _catalog_script(*self._catalogs[name])
        return self._files[name]

    def zipped(self, name: str) -> bytes:
        if name not in self._zipped:
            self._zipped[name] = gzip.compress(self.read(name), mtime=0)
        return self._zipped[name]

    def imports_of(self, *scripts: str) -> list[str]:
        """Every module that scripts load before they run, so that a page can fetch all at once."""
        if scripts not in self._imports:
            found = list(scripts)
            for name in found:
                for path in _STATIC_IMPORT.findall(self.read(name)):
                    module = posixpath.normpath(posixpath.join(name, "..", path.decode()))
                    if module not in found:
                        found.append(module)
            self._imports[scripts] = found[len(scripts) :]
        return self._imports[scripts]


def source(reload: bool) -> Callable[[], Assets]:
    """What gives the current files. With `reload`, the sources, read again when one changes."""

    @lru_cache(maxsize=1)
    def read(_times: object) -> Assets:
        languages.forget()
        return Assets(bundled=not reload)

    return lambda: read(_modification_times() if reload else None)


def _modification_times() -> frozenset[tuple[Path, int]]:
    paths = [*FRONTEND.rglob("*"), *FOLDER.rglob("*"), *languages.FOLDER.glob("*.po")]
    watched = (path for path in paths if path.suffix in (*_TYPES, ".po") and path.is_file())
    return frozenset((path, path.stat().st_mtime_ns) for path in watched)


def _catalog_script(tag: str, for_table: bool) -> bytes:
    """The table's leaves out what only other pages say, since a first visit waits for it."""
    language = languages.load(tag)
    texts = {
        key: text
        for key, text in language.for_browser.items()
        if not (for_table and all(map(_OTHER_PAGE.search, language.scripts[key])))
    }
    catalog = json.dumps(texts, ensure_ascii=False)
    return f'import {{ install }} from "../lib/i18n.js";\ninstall({catalog});\n'.encode()


async def serve(request: Request) -> Response:
    """Under another release's stamp, or none, only sources are served, and must not be cached.

    A chunk of the bundle would not fit the chunks that such a page already has.
    """
    assets: Assets = request.state.assets()
    path: str = request.path_params["path"]
    stamp, _, name = path.partition("/") if path.startswith("~") else ("", "", path)
    if name not in assets:
        raise HTTPException(404)
    if stamp != assets.stamp:
        return _unstamped(assets, name)
    headers = {"cache-control": "max-age=31536000, immutable"}
    if wants_gzip := "gzip" in request.headers.get("accept-encoding", ""):
        headers |= {"content-encoding": "gzip", "vary": "Accept-Encoding"}
    body = assets.zipped(name) if wants_gzip else assets.read(name)
    return Response(body, headers=headers, media_type=_type_of(name))


def _unstamped(assets: Assets, name: str) -> Response:
    if name.startswith(_CHUNKS):
        raise HTTPException(404)
    body = assets.sources.get(name) or assets.read(name)
    return Response(body, headers={"cache-control": "no-cache"}, media_type=_type_of(name))


def _type_of(name: str) -> str:
    return _TYPES[posixpath.splitext(name)[1]]


async def service_worker(request: Request) -> Response:
    """At the root, since a worker's address sets which pages it may open, and must never change."""
    script = request.state.assets().read("worker/sw.js")
    return Response(script, headers={"cache-control": "no-cache"}, media_type=_TYPES[".js"])
