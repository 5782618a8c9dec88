"""The browser's files, served from memory.

Pages name them under a stamp that changes with any of them, so a browser need never ask twice.
"""

import gzip
from functools import cache
from hashlib import sha256
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

_FOLDER = Path(__file__).with_name("static")
# Not from `mimetypes`: Windows fills that from its registry, where these are often wrong.
_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".webmanifest": "application/manifest+json",
}
_FILES = {
    path.relative_to(_FOLDER).as_posix(): (path.read_bytes(), _TYPES[path.suffix])
    for path in sorted(_FOLDER.rglob("*"))
    if path.suffix in _TYPES
}
STAMP = "~" + sha256(repr(_FILES).encode()).hexdigest()[:12]


@cache
def _zipped(name: str) -> bytes:
    return gzip.compress(_FILES[name][0], mtime=0)


async def serve(request: Request) -> Response:
    """Under another release's stamp, or none, a file is given but not for keeps."""
    path: str = request.path_params["path"]
    stamp, _, name = path.partition("/") if path.startswith("~") else ("", "", path)
    if name not in _FILES:
        raise HTTPException(404)
    body, kind = _FILES[name]
    headers = {"cache-control": "max-age=31536000, immutable" if stamp == STAMP else "no-cache"}
    if "gzip" in request.headers.get("accept-encoding", ""):
        body = _zipped(name)
        headers |= {"content-encoding": "gzip", "vary": "Accept-Encoding"}
    return Response(body, headers=headers, media_type=kind)
