"""Routes for monitoring."""

from fastapi import APIRouter, Request, Response
from prometheus_client import CONTENT_TYPE_LATEST

from ginrummy.i18n import Message
from ginrummy.refusals import ErrorCode, Refusal
from ginrummy.web.dependencies import TheSite
from ginrummy.web.responses import Json

router = APIRouter(include_in_schema=False)

_THIS_COMPUTER = {"localhost", "127.0.0.1", "::1", "::ffff:127.0.0.1"}
_PROXY_HEADERS = ("x-forwarded-for", "x-real-ip", "forwarded", "via")
_DAMAGED = "The database is damaged. The log gives the command that restores its newest backup."


@router.api_route("/healthz", methods=["GET", "HEAD"])
async def healthz(request: Request, site: TheSite) -> Response:
    """A warning leaves the status at 200, so that no proxy or supervisor takes the site away."""
    await site.timekeeper.prove_writable()
    health = site.health
    parts = ", ".join(sorted(health.failing | health.warnings))
    summary = f"Failing: {parts}. The log says why."
    if health.damage:
        summary = health.damage if _is_from_this_computer(request) else _DAMAGED
    if health.damage or health.failing:
        raise Refusal(ErrorCode.TRY_AGAIN, Message.untranslated(summary), 1)
    return Json({"status": "ok"} | ({"warning": summary} if parts else {}))


def _is_from_this_computer(request: Request) -> bool:
    """And not through a proxy on it."""
    return (
        request.client is not None
        and {request.client.host, request.url.hostname} <= _THIS_COMPUTER
        and not any(header in request.headers for header in _PROXY_HEADERS)
    )


async def metrics(site: TheSite) -> Response:
    return Response(site.metrics.text(), media_type=CONTENT_TYPE_LATEST)
