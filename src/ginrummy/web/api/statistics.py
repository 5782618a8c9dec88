"""Histories, the leaderboard and the site's numbers."""

from fastapi import APIRouter, Depends, Response
from fastapi.responses import StreamingResponse

from ginrummy.service import limits
from ginrummy.service.stats import download, statistics
from ginrummy.web.dependencies import APlayer, TheSite, members_only
from ginrummy.web.responses import Json

router = APIRouter()


@router.get("/me/profile")
async def profile(site: TheSite, caller: APlayer) -> Response:
    return Json(await site.database.read(statistics.profile, caller.id))


@router.get("/me/games")
async def past_games(site: TheSite, caller: APlayer, before: str | None = None) -> Response:
    return Json(await site.database.read(statistics.past_games, caller.id, before))


@router.get("/me/records")
async def all_records(site: TheSite, caller: APlayer) -> Response:
    site.limits.spend(limits.DOWNLOADS, caller.id)
    return StreamingResponse(
        download.records(site, caller.id),
        media_type="application/zip",
        headers={"Content-Disposition": 'attachment; filename="gin-games.zip"'},
    )


@router.get("/leaderboard", dependencies=[Depends(members_only)])
async def leaderboard(site: TheSite) -> Response:
    return Json(await site.database.read(statistics.leaderboard))


@router.get("/numbers", dependencies=[Depends(members_only)])
async def numbers(site: TheSite) -> Response:
    return Json(await site.database.read(statistics.numbers))
