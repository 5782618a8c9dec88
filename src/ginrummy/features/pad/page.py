"""The score pad's page. It comes with the rules on offer, so that it opens with no request."""

from fastapi import APIRouter, Request, Response

from ginrummy.engine.rules import PRESETS, RANGES
from ginrummy.web.dependencies import TheSite
from ginrummy.web.feature import StaticPage
from ginrummy.web.templating import page

_OFFERED = {
    "presets": {name: rules.to_json() for name, rules in PRESETS.items()},
    "ranges": RANGES,
}
PAGE = StaticPage("/pad", "pad", _OFFERED, has_script=True)

router = APIRouter(include_in_schema=False)


@router.api_route(PAGE.path, methods=["GET", "HEAD"])
async def pad(request: Request, site: TheSite) -> Response:
    return await page(request, "pad/pad", 200, rules=site.settings.rules, **PAGE.context)
