"""For whatever watches over the server."""

from fastapi import APIRouter, Response
from prometheus_client import CONTENT_TYPE_LATEST

from ginrummy.service.errors import Code, Refusal
from ginrummy.web.dependencies import TheSite
from ginrummy.web.responses import Json

router = APIRouter(include_in_schema=False)


@router.api_route("/healthz", methods=["GET", "HEAD"])
async def healthz(site: TheSite) -> Response:
    if site.database.trouble or site.clock.stopped:
        # The reason may name the database's host, so it goes to the log alone.
        raise Refusal(Code.TRY_AGAIN, "The database is taking no writes; see the log.", 1)
    return Json({"status": "ok"})


async def metrics(site: TheSite) -> Response:
    return Response(site.metrics.text(), media_type=CONTENT_TYPE_LATEST)
