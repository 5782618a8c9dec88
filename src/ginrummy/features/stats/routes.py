"""Histories, the leaderboard and the site's numbers."""

from fastapi import Depends, Response
from fastapi.responses import StreamingResponse

from ginrummy.features.stats import counting, download, history, profile, rating
from ginrummy.features.stats.counting import NumbersJson
from ginrummy.features.stats.history import PastGamesJson
from ginrummy.features.stats.profile import ProfileJson, StandingJson
from ginrummy.features.stats.rating import LeaderboardJson
from ginrummy.i18n import _
from ginrummy.service.caller import Caller
from ginrummy.service.limits import Rate
from ginrummy.service.site import Site
from ginrummy.web.dependencies import APlayer, TheSite, members_only
from ginrummy.web.responses import Json, api_router

router = api_router()

DOWNLOADS = Rate(_("Too many downloads."), 3, 0.2)
_ZIP = {"application/zip": {"schema": {"type": "string", "format": "binary"}}}


async def standing(site: Site, caller: Caller) -> StandingJson:
    return await site.database.read(profile.standing, caller.player)


@router.get("/me/profile")
async def own_profile(site: TheSite, caller: APlayer) -> Json[ProfileJson]:
    """The caller's games and wins against each level of Hank and up to 50 people, and up to 500
    past ratings.
    """
    return Json(await site.database.read(profile.profile, caller.id))


@router.get("/me/games")
async def past_games(
    site: TheSite, caller: APlayer, before: str | None = None
) -> Json[PastGamesJson]:
    """The caller's finished games, 20 at a time."""
    return Json(await site.database.read(history.past_games, caller.id, before))


@router.get("/me/records", response_class=StreamingResponse, responses={200: {"content": _ZIP}})
async def all_records(site: TheSite, caller: APlayer) -> Response:
    """A zip file with the record of each of the caller's finished games.

    A damaged game has a note in its place, whose name ends in `-damaged.txt`.
    """
    site.limits.spend(DOWNLOADS, caller.id)
    return StreamingResponse(
        download.records(site, caller.id),
        media_type="application/zip",
        headers={"Content-Disposition": 'attachment; filename="gin-games.zip"'},
    )


@router.get("/leaderboard", dependencies=[Depends(members_only)])
async def leaderboard(site: TheSite) -> Json[LeaderboardJson]:
    """The 100 accounts with the best ratings."""
    return Json(await site.database.read(rating.leaderboard))


@router.get("/numbers", dependencies=[Depends(members_only)])
async def numbers(site: TheSite) -> Json[NumbersJson]:
    """Statistics of the whole site."""
    return Json(await site.database.read(counting.site_numbers))
