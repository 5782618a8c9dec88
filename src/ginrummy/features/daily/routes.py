"""Beginning a day's deal, and its results."""

import datetime

from typing_extensions import TypedDict

from ginrummy.features.daily import dealing, standings
from ginrummy.features.daily.standings import DailyJson
from ginrummy.service.caller import Caller
from ginrummy.service.site import Site
from ginrummy.table.answers import TableJson
from ginrummy.web.api.answers import seated_at
from ginrummy.web.api.bodies import Body
from ginrummy.web.dependencies import APlayer, TheSite
from ginrummy.web.responses import Json, api_router

router = api_router()


class Day(Body):
    date: datetime.date


class OpenDaysJson(TypedDict):
    """`open_days` are the dates whose daily deal can be begun."""

    open_days: list[str]


async def open_days(_site: Site, _caller: Caller | None) -> OpenDaysJson:
    return {"open_days": list(map(str, dealing.open_days()))}


@router.post("/daily")
async def daily_deal(site: TheSite, caller: APlayer, body: Day) -> Json[TableJson]:
    """Open the caller's table for a day's deal. The date must be within a day of UTC's.

    Asking again gives the same table, unless it was called off.
    """
    return seated_at(caller, await dealing.own_table(site, caller, body.date))


@router.get("/daily/{date}")
async def daily_results(site: TheSite, caller: APlayer, date: datetime.date) -> Json[DailyJson]:
    """How far the caller is with a day's deal and, once they have finished it, the standings."""
    return Json(await standings.day(site, caller, str(date)))
