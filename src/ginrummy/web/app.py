"""The application: every route, over one running site."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace
from functools import cache
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from sqlalchemy import Engine
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware

from ginrummy.i18n import _
from ginrummy.refusals import ErrorCode, Refusal
from ginrummy.service.errors import EXPECTED
from ginrummy.service.site import Policy
from ginrummy.service.startup import open_site
from ginrummy.web import assets, gc_tuning, health, pages, responses
from ginrummy.web.address import Address
from ginrummy.web.api import openapi, socket
from ginrummy.web.cookies import cookie_name
from ginrummy.web.feature import Features
from ginrummy.web.middleware import RequestGuard
from ginrummy.web.responses import Json, RefusalJson
from ginrummy.web.templating import page


def create_app(
    engine: Engine,
    policy: Policy,
    features: Features,
    address: Address,
    metrics: bool = False,
    reload: bool = False,
) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_app: FastAPI) -> AsyncIterator[dict[str, Any]]:
        addressed = replace(policy, public_url=address.public_url)
        installs = [feature.install for feature in features.values()]
        async with open_site(engine, addressed, installs) as site:
            site.tasks.start(site.hank.warm_up())
            site.tasks.start(gc_tuning.collect_when_grown(site.presence, site.rooms))
            yield {
                "site": site,
                "features": features,
                "address": address,
                "cookie_name": await site.database.write(cookie_name),
                "assets": assets.source(reload),
                "health": site.health,
                "before_stopping": site.prepare_to_stop,
            }

    # FastAPI's two pages of docs load from other sites.
    app = FastAPI(lifespan=lifespan, openapi_url="/api/openapi.json", docs_url=None, redoc_url=None)
    app.openapi = cache(lambda: openapi.description(features))  # type: ignore[method-assign]
    app.router.routes[:0] = socket.ROUTES
    app.add_route("/static/{path:path}", assets.serve, include_in_schema=False)
    app.add_route("/sw.js", assets.service_worker, include_in_schema=False)
    for router in (*openapi.routers(features), pages.router, pages.frames(features), health.router):
        app.include_router(router)
    if metrics:
        app.add_api_route("/metrics", health.metrics, include_in_schema=False)

    for error in EXPECTED:
        app.exception_handler(error)(responses.on_refusal)
    app.exception_handler(RequestValidationError)(responses.on_invalid)
    app.exception_handler(HTTPException)(_on_no_route)
    app.add_middleware(GZipMiddleware, minimum_size=500, compresslevel=5)
    sizes = {path: size for each in features.values() for path, size in each.largest_bodies.items()}
    app.add_middleware(RequestGuard, sizes)
    return app


async def _on_no_route(request: Request, error: HTTPException) -> Response:
    if error.status_code == 400:
        not_json = Refusal(ErrorCode.MALFORMED, _("The body is not JSON, or nests too deep."))
        return responses.refused(not_json)
    if error.status_code == 404 and not request.scope["path"].startswith(("/api/", "/static/")):
        return await page(request, "missing", 404)
    refusal = Refusal(ErrorCode.NOT_FOUND, _("There is no such route for that method."))
    return Json[RefusalJson]({"error": refusal.to_json()}, error.status_code, error.headers)
