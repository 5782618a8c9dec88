"""The pages. Each is an empty frame that its script fills from the API, so fetching one changes
nothing: a chat app's preview of an invitation takes no seat.
"""

import json
from collections.abc import Awaitable, Callable
from typing import Any

import orjson
from fastapi import APIRouter, Request, Response

from ginrummy.i18n import _
from ginrummy.i18n.languages import Language
from ginrummy.refusals import STATUS, Refusal
from ginrummy.store.errors import Unavailable
from ginrummy.web.api.answers import site_json
from ginrummy.web.assets import Assets
from ginrummy.web.cookies import token_in_cookie
from ginrummy.web.dependencies import TheSite, anyone
from ginrummy.web.feature import Features
from ginrummy.web.language import language_of
from ginrummy.web.responses import encode
from ginrummy.web.templating import page

router = APIRouter(include_in_schema=False)


def frames(features: Features) -> APIRouter:
    """The features' pages."""
    framed = APIRouter(include_in_schema=False)
    for name, feature in features.items():
        for path, template in feature.pages.items():
            framed.add_api_route(path, _frame(f"{name}/{template}"), methods=["GET", "HEAD"])
    return framed


def _frame(template: str) -> Callable[[Request], Awaitable[Response]]:
    async def frame(request: Request) -> Response:
        return await page(request, template)

    return frame


@router.api_route("/continue/", methods=["GET", "HEAD"])
@router.api_route("/continue/{code}", methods=["GET", "HEAD"])
async def handoff(request: Request) -> Response:
    return await page(request, "table")


@router.api_route("/", methods=["GET", "HEAD"])
async def front(request: Request, site: TheSite) -> Response:
    """A first visitor is sent the answer to /api/site with the page, which saves a round trip."""
    if token_in_cookie(request):
        return await page(request, "table")
    about = encode(await site_json(request, site, None), language_of(request))
    return await page(request, "table", site=orjson.loads(about))


@router.api_route("/t/{table_id}", methods=["GET", "HEAD"])
async def table(request: Request, site: TheSite, table_id: str) -> Response:
    try:
        # Not even the status tells an outsider whether there is such a table.
        if not site.settings.entry_code or await anyone(request):
            await site.rooms.get(table_id)
    except Refusal as refusal:
        return await page(request, "table", STATUS[refusal.code])
    except Unavailable:
        return await page(request, "table", 503)
    return await page(request, "table")


@router.get("/manifest.webmanifest")
async def manifest(request: Request, site: TheSite, lang: str = "") -> Response:
    """A browser asks for it without the cookie, so the page names its language."""
    described = web_manifest(request.state.assets(), language_of(request, lang))
    if name := site.settings.name:
        described |= {"name": name, "short_name": name}
    return Response(orjson.dumps(described), media_type="application/manifest+json")


def web_manifest(assets: Assets, language: Language) -> dict[str, Any]:
    about = _("Play Gin Rummy against Hank or a friend. Free, with no adverts and no sign-up.")
    described: dict[str, Any] = json.loads(assets.read("manifest.webmanifest"))
    return described | {"lang": language.tag, "description": language.translate(about)}
