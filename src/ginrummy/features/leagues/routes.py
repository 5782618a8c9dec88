"""The routes of leagues. An event is added to one by `POST /api/events`."""

from typing import Annotated, TypeAlias

from fastapi import Depends, Request, Response
from pydantic import Field

from ginrummy.features.leagues import answers, copying, organising
from ginrummy.features.leagues.answers import LeagueEventJson, LeagueJson, OwnLeaguesJson
from ginrummy.features.leagues.model import merge_of
from ginrummy.features.leagues.spreadsheet import standings_csv
from ginrummy.features.tournaments.bodies import Date
from ginrummy.features.tournaments.spreadsheet import Separator
from ginrummy.web.api.bodies import ID, Body
from ginrummy.web.dependencies import APlayer, TheSite, members_only
from ginrummy.web.language import language_of
from ginrummy.web.responses import Json, api_router

router = api_router()

_FOR_MEMBERS = [Depends(members_only)]
_CSV = {"text/csv": {"schema": {"type": "string"}}}

Shown: TypeAlias = Json[LeagueJson]
PlayerId: TypeAlias = Annotated[str, Field(pattern=ID)]


class LeagueNaming(Body):
    name: str


class TwoNames(Body):
    players: tuple[PlayerId, PlayerId] = Field(description="Their ids in the league's standings")


class NewCopy(Body):
    event: str = Field(description="The id of the event to copy")
    starts_at: Date | None = None


async def _shown(site: TheSite, league_id: str) -> Shown:
    return Json(await site.database.read(answers.league, league_id))


@router.post("/leagues")
async def new_league(site: TheSite, caller: APlayer, body: LeagueNaming) -> Shown:
    """Start a league, which needs an account. Its name has up to 60 characters, and its page is
    `/l/ID`.
    """
    return await _shown(site, await organising.create(site, caller, body.name))


@router.get("/me/leagues")
async def own_leagues(site: TheSite, caller: APlayer) -> Json[OwnLeaguesJson]:
    """The newest 200 leagues that the caller runs or has entered."""
    return Json(await site.database.read(answers.own_leagues, caller.id))


@router.get("/leagues/{league_id}", dependencies=_FOR_MEMBERS)
async def league(site: TheSite, league_id: str) -> Shown:
    """A league, with its events and standings."""
    return await _shown(site, league_id)


@router.get(
    "/leagues/{league_id}/standings.csv",
    dependencies=_FOR_MEMBERS,
    response_class=Response,
    responses={200: {"content": _CSV}},
)
async def league_standings(
    request: Request, site: TheSite, league_id: str, separator: Separator = Separator.COMMA
) -> Response:
    """The standings in the form of an event's file, with three more columns for each finished
    event.
    """
    shown = await site.database.read(answers.league, league_id)
    csv = standings_csv(shown, language_of(request), separator)
    headers = {"Content-Disposition": 'attachment; filename="league.csv"'}
    return Response(csv, headers=headers, media_type="text/csv")


@router.patch("/leagues/{league_id}")
async def rename_league(
    site: TheSite, caller: APlayer, league_id: str, body: LeagueNaming
) -> Shown:
    """The organiser renames the league."""
    await organising.rename(site, caller, league_id, body.name)
    return await _shown(site, league_id)


@router.post("/leagues/{league_id}/copies")
async def copy_event(
    site: TheSite, caller: APlayer, league_id: str, body: NewCopy
) -> Json[LeagueEventJson]:
    """The organiser copies one of the league's events, with its typed names.

    Asking again gives the same copy, unless that was called off.
    """
    starts_at = body.starts_at.timestamp() if body.starts_at else None
    night = await copying.copy(site, caller, league_id, body.event, starts_at)
    return Json(answers.event_json(night))


@router.post("/leagues/{league_id}/merges")
async def merge_names(site: TheSite, caller: APlayer, league_id: str, body: TwoNames) -> Shown:
    """The organiser counts two players of the standings as one person.

    It is 409 `not-now` if both had a place in one event.
    """
    await organising.merge(site, caller, league_id, merge_of(*body.players))
    return await _shown(site, league_id)


@router.post("/leagues/{league_id}/merges/undo")
async def undo_merge(site: TheSite, caller: APlayer, league_id: str, body: TwoNames) -> Shown:
    """The organiser undoes one of the league's `merges`."""
    await organising.undo_merge(site, caller, league_id, merge_of(*body.players))
    return await _shown(site, league_id)
