"""Hints and reviews."""

from ginrummy.bots.analysis.answers import Hint
from ginrummy.service.coaching import hints, reviews
from ginrummy.service.coaching.reviews import ReviewedGameJson
from ginrummy.service.feed import games
from ginrummy.web.api.routing import api_router
from ginrummy.web.dependencies import APlayer, OwnSeat, TheSite
from ginrummy.web.responses import Json

router = api_router("/tables/{table_id}")


@router.get("/hint")
async def hint(site: TheSite, caller: APlayer, seated: OwnSeat) -> Json[Hint]:
    return Json(await hints.hint(site, caller, *seated))


@router.get("/review")
async def review(site: TheSite, caller: APlayer, seated: OwnSeat) -> Json[ReviewedGameJson]:
    await games.mark_ending_seen(site, *seated)
    return Json(await reviews.review(site, caller, *seated))
