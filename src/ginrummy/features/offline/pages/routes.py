"""A site's own static copy, under /device/. It is the same for everyone, and sets no cookie."""

import asyncio
import posixpath

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import RedirectResponse

from ginrummy.features.offline import runtime
from ginrummy.features.offline.pages.build import build
from ginrummy.features.offline.pages.files import File, release
from ginrummy.service.site import Site
from ginrummy.service.site_settings import SiteSettings
from ginrummy.web.assets import Assets
from ginrummy.web.dependencies import TheSite
from ginrummy.web.feature import Features

# Any other file is one of the runtime's, which are compressed already.
_TEXT_TYPES = {
    "": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".txt": "text/plain",
}

router = APIRouter(include_in_schema=False)


class DeviceFiles:
    """Built when first asked for, and again when anything that it is built from has changed."""

    def __init__(self) -> None:
        self._building = asyncio.Lock()
        self._built_from: object = None
        self._files: dict[str, File] = {}

    async def by_url(self, site: Site, assets: Assets, features: Features) -> dict[str, File]:
        async with self._building:
            # Anyone may fetch the copy, so it has neither the notice nor the entry code.
            public = SiteSettings(name=site.settings.name, rules=site.settings.rules)
            sources = assets, public, runtime.is_fetched()
            if self._built_from != sources:
                self._files = await run_in_threadpool(self._build, features, *sources)
                self._built_from = sources
        return self._files

    def _build(
        self, features: Features, assets: Assets, settings: SiteSettings, has_runtime: bool
    ) -> dict[str, File]:
        fetched = runtime.files() if has_runtime else {}
        copy = build(assets, features, settings, fetched, has_site=True)
        listing = release(copy.stamp, copy.files, _size)
        return {file.url: file for file in [*copy.files, listing] if not file.url.startswith("/")}


def _text_type(file: File) -> str | None:
    return _TEXT_TYPES.get(posixpath.splitext(file.url)[1])


def _size(file: File) -> int:
    return len(file.body if file.is_runtime and not _text_type(file) else file.zipped)


@router.api_route("/device/{url:path}", methods=["GET", "HEAD"])
async def device_file(request: Request, site: TheSite, url: str) -> Response:
    files = await site.part(DeviceFiles).by_url(
        site, request.state.assets(), request.state.features
    )
    if f"{url}/" in files:  # A page's links are relative to its folder.
        return RedirectResponse(f"/device/{url}/?{request.url.query}".removesuffix("?"))
    if url not in files:
        raise HTTPException(404)
    return _response(files[url], "gzip" in request.headers.get("accept-encoding", ""))


def _response(file: File, wants_gzip: bool) -> Response:
    headers = {"cache-control": "max-age=31536000, immutable" if file.is_runtime else "no-cache"}
    media_type = _text_type(file)
    if media_type is None:
        headers["content-encoding"] = "identity"  # or the middleware would compress it again
        return Response(file.body, 200, headers, "application/octet-stream")
    if wants_gzip:
        headers |= {"content-encoding": "gzip", "vary": "Accept-Encoding"}
    return Response(file.zipped if wants_gzip else file.body, 200, headers, media_type)
