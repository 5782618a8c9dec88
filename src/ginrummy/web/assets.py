"""The browser's files, served from memory.

Pages name them under a stamp, a hash of them all, so a browser may cache each one for good. They
are those of the bundle, which tools/bundle.js writes. With `--reload` in a clone they are the
sources in frontend/, as written.
"""

import gzip
import json
import posixpath
from collections.abc import Callable, Iterable
from functools import lru_cache
from hashlib import sha256
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from ginrummy.i18n import languages

FOLDER = Path(__file__).with_name("static")
FRONTEND = Path(__file__).parents[3] / "frontend"
# Not from `mimetypes`: Windows fills that from its registry, where these are often wrong.
_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".woff2": "font/woff2",
    ".webmanifest": "application/manifest+json",
}


class Assets:
    """The files as they were when it was made."""

    def __init__(self, bundled: bool = True) -> None:
        self._files = _read(FOLDER, "icons/*") | _read(FOLDER, "fonts/*") | _read(FOLDER, "*")
        if bundled:
            self._files |= _read(FOLDER / "bundle", "**/*")
            self._manifest = json.loads((FOLDER / "bundle/manifest.json").read_bytes())
        else:
            self._files |= _read(FRONTEND, "**/*") | _every_feature()
            self._manifest = None
        translations = [path.read_bytes() for path in languages.files().values()]
        self.stamp = "~" + sha256(repr([self._files, translations]).encode()).hexdigest()[:12]
        self._catalogs = {
            f"catalogs/{tag}/{name}": (tag, name)
            for tag in languages.files()
            for name in self._files
            if name.endswith(".page.js")
        }
        self._zipped: dict[str, bytes] = {}

    def __contains__(self, name: str) -> bool:
        return name in self._files or name in self._catalogs

    def read(self, name: str) -> bytes:
        if name not in self._files:
            self._files[name] = self._catalog(*self._catalogs[name])
        return self._files[name]

    def zipped(self, name: str) -> bytes:
        if name not in self._zipped:
            self._zipped[name] = gzip.compress(self.read(name), mtime=0)
        return self._zipped[name]

    def preloads(self, script: str) -> list[str]:
        """Every module that a page's script needs before it runs, to be fetched all at once."""
        return list(self._manifest["pages"][script]["preloads"]) if self._manifest else []

    def loaded_by(self, name: str) -> list[str]:
        """Every file that a page's script or a style sheet can ever ask for."""
        if not self._manifest:
            return [each for each in self._files if each.endswith((".js", ".css", ".svg"))]
        if page := self._manifest["pages"].get(name):
            sheets = page["styles"]
            pictures = (picture for sheet in sheets for picture in self.loaded_by(sheet))
            return [*page["files"], *sheets, *pictures]
        return list(self._manifest["pictures"].get(name, []))

    def service_worker(self, features: Iterable[str]) -> bytes:
        """The core's part, and then these features'. Each has a block, for names of its own."""
        names = ["service.worker.js", *(f"features/{name}/service.worker.js" for name in features)]
        parts = (b"{\n%s}\n" % self.read(name) for name in names if name in self)
        return b'"use strict";\n' + b"".join(parts)

    def _catalog(self, tag: str, script: str) -> bytes:
        """A script that installs the translations. The page waits for it, so it has no others."""
        texts = languages.load(tag).for_browser
        if self._manifest:
            files = self._manifest["pages"][script]["files"]
            wanted = {key for file in files for key in self._manifest["texts"][file]}
            texts = {key: text for key, text in texts.items() if key in wanted}
        module = posixpath.relpath("/lib/i18n.js", posixpath.dirname(f"/catalogs/{tag}/{script}"))
        catalog = json.dumps(texts, ensure_ascii=False)
        return f'import {{ install }} from "{module}";\ninstall({catalog});\n'.encode()


def _read(folder: Path, pattern: str) -> dict[str, bytes]:
    paths = sorted(path for path in folder.glob(pattern) if path.suffix in _TYPES)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def _every_feature() -> dict[str, bytes]:
    """An import of features/*/NAME stands for that file of every feature, as in the bundler."""
    files = {}
    for name in sorted({path.name for path in FRONTEND.glob("features/*/*.*")}):
        having = sorted(path.parent.name for path in FRONTEND.glob(f"features/*/{name}"))
        if name.endswith(".css"):
            lines = [f'@import "../{feature}/{name}";' for feature in having]
        else:
            lines = [f'import {feature} from "../{feature}/{name}";' for feature in having]
            lines.append(f"export default {{ {', '.join(having)} }};")
        files[f"features/*/{name}"] = "\n".join(lines).encode()
    return files


def source(reload: bool) -> Callable[[], Assets]:
    """What gives the current files. With `reload`, they are read again when one changes."""

    @lru_cache(maxsize=1)
    def read(_times: object) -> Assets:
        if reload:
            languages.forget()
        return Assets(bundled=not (reload and FRONTEND.is_dir()))

    return lambda: read(_modification_times() if reload else None)


def _modification_times() -> frozenset[tuple[Path, int]]:
    paths = [*FRONTEND.rglob("*"), *FOLDER.rglob("*"), *languages.FOLDER.glob("*.po")]
    watched = [path for path in paths if path.suffix in (*_TYPES, ".po") and path.is_file()]
    # A static copy's pages are rendered once for each set of files.
    watched += FOLDER.parents[1].glob("**/templates/*.html")
    return frozenset((path, path.stat().st_mtime_ns) for path in watched)


async def serve(request: Request) -> Response:
    """Under another release's stamp, or none, a file must not be cached, and a script is refused.

    It would not fit the scripts that such a page already has. The page then offers to reload.
    """
    assets: Assets = request.state.assets()
    path: str = request.path_params["path"]
    stamp, _, name = path.partition("/") if path.startswith("~") else ("", "", path)
    suffix, is_current = posixpath.splitext(name)[1], stamp == assets.stamp
    if name not in assets or (suffix == ".js" and not is_current):
        raise HTTPException(404)
    headers = {"cache-control": "max-age=31536000, immutable" if is_current else "no-cache"}
    if wants_gzip := "gzip" in request.headers.get("accept-encoding", ""):
        headers |= {"content-encoding": "gzip", "vary": "Accept-Encoding"}
    body = assets.zipped(name) if wants_gzip else assets.read(name)
    return Response(body, headers=headers, media_type=_TYPES[suffix])


async def service_worker(request: Request) -> Response:
    """At the root, since a worker's address sets which pages it may open, and must never change."""
    script = request.state.assets().service_worker(request.state.features)
    return Response(script, headers={"cache-control": "no-cache"}, media_type=_TYPES[".js"])
