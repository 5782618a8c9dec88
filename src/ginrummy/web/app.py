"""The application: every route, over one running site."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from sqlalchemy import Engine
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware

from ginrummy.service.errors import EXPECTED, Code, Refusal
from ginrummy.service.site import Policy, open_site
from ginrummy.web import api, assets, gc_tuning, guide, health, pages, responses
from ginrummy.web.address import Address
from ginrummy.web.middleware import Gate
from ginrummy.web.templating import page


def create_app(engine: Engine, policy: Policy, address: Address, metrics: bool = False) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[dict[str, Any]]:
        async with open_site(engine, policy) as site:
            site.chores.start(site.hank.version())  # wakes him before the first deal needs him
            site.chores.start(gc_tuning.give_back(site.presence))
            yield {"site": site, "address": address}

    app = FastAPI(
        title="ginrummy",
        version=version("ginrummy"),
        lifespan=lifespan,
        openapi_url="/api/openapi.json",
        docs_url=None,  # both of these load from other sites
        redoc_url=None,
    )
    app.state.assets = assets.Assets()
    app.add_route("/static/{path:path}", assets.serve, include_in_schema=False)
    for router in (api.router, pages.router, guide.router, health.router):
        app.include_router(router)
    if metrics:
        app.add_api_route("/metrics", health.metrics, include_in_schema=False)

    for error in EXPECTED:
        app.exception_handler(error)(responses.on_refusal)
    app.exception_handler(RequestValidationError)(responses.on_invalid)
    app.exception_handler(HTTPException)(_on_no_route)
    app.add_middleware(GZipMiddleware, minimum_size=500, compresslevel=5)
    app.add_middleware(Gate)
    return app


async def _on_no_route(request: Request, error: HTTPException) -> Response:
    if error.status_code == 400:
        return responses.refused(
            Refusal(Code.MALFORMED, "The body is not JSON, or nests too deep.")
        )
    if error.status_code == 404 and not request.scope["path"].startswith(("/api/", "/static/")):
        return page(request, "missing", 404)
    refusal = Refusal(Code.NOT_FOUND, "There is no such route for that method.")
    return responses.Json({"error": refusal.to_json()}, error.status_code, error.headers)
