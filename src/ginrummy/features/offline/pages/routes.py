"""A site's own static copy, under /device/. It is the same for everyone, and sets no cookie."""

import asyncio
import posixpath

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import RedirectResponse

from ginrummy.features.offline.pages.build import build
from ginrummy.features.offline.pages.files import File, release
from ginrummy.web.assets import Assets
from ginrummy.web.dependencies import TheSite
from ginrummy.web.feature import Features

_TYPES = {"": "text/html", ".json": "application/json"}

router = APIRouter(include_in_schema=False)


class DeviceFiles:
    """Built when first asked for, and again if the site's files change or the runtime appears."""

    def __init__(self, preset: str) -> None:
        self._preset = preset
        self._building = asyncio.Lock()
        self._built_from: object = None
        self._files: dict[str, File] = {}

    async def by_url(self, assets: Assets, features: Features) -> dict[str, File]:
        async with self._building:
            if self._built_from != assets:
                self._files = await run_in_threadpool(self._build, assets, features)
                self._built_from = assets
        return self._files

    def _build(self, assets: Assets, features: Features) -> dict[str, File]:
        copy = build(assets, features, self._preset, {}, has_site=True)
        listing = release(copy.stamp, copy.files, lambda file: len(file.zipped))
        return {file.url: file for file in [*copy.files, listing] if not file.url.startswith("/")}


@router.api_route("/device/{url:path}", methods=["GET", "HEAD"])
async def device_file(request: Request, site: TheSite, url: str) -> Response:
    files = await site.part(DeviceFiles).by_url(request.state.assets(), request.state.features)
    if f"{url}/" in files:  # A page's links are relative to its folder.
        return RedirectResponse(f"/device/{url}/?{request.url.query}".removesuffix("?"))
    if url not in files:
        raise HTTPException(404)
    file = files[url]
    headers = {"cache-control": "no-cache"}
    if wants_gzip := "gzip" in request.headers.get("accept-encoding", ""):
        headers |= {"content-encoding": "gzip", "vary": "Accept-Encoding"}
    media_type = _TYPES[posixpath.splitext(url)[1]]
    return Response(file.zipped if wants_gzip else file.body, 200, headers, media_type)
