"""The API calls a tournament an event, so these routes do too."""

from typing import Annotated, TypeAlias

from fastapi import Depends, Request, Response

from ginrummy.features.tournaments import answers, corrections, entering, organising, pages
from ginrummy.features.tournaments.answers import (
    ChangedJson,
    ListedTournamentsJson,
    OwnTournamentsJson,
    TournamentJson,
)
from ginrummy.features.tournaments.bodies import (
    NewResult,
    NewTournament,
    PastedNames,
    Removal,
    RoundResults,
    Spelling,
    TournamentChanges,
    Withdrawal,
)
from ginrummy.features.tournaments.director import Director
from ginrummy.features.tournaments.nights import redrawing, typed
from ginrummy.features.tournaments.pages import RoundPairingsJson
from ginrummy.features.tournaments.scoreboards import PageNewsJson, Scoreboards, TournamentNewsJson
from ginrummy.features.tournaments.spreadsheet import Separator, standings_csv
from ginrummy.web.address import LinkJson
from ginrummy.web.dependencies import APlayer, OwnAddress, TheSite, members_only
from ginrummy.web.language import language_of
from ginrummy.web.responses import Json, api_router

router = api_router()

_FOR_MEMBERS = [Depends(members_only)]
_CSV = {"text/csv": {"schema": {"type": "string"}}}


async def _current(site: TheSite, event_id: str) -> TournamentJson:
    return await site.part(Scoreboards).current(event_id)


Current = Annotated[TournamentJson, Depends(_current)]
Shown: TypeAlias = Json[TournamentJson | ChangedJson]


async def _changed(site: TheSite, event_id: str, brief: bool) -> Shown:
    """A page asks for a `brief` answer, and then for what has changed."""
    return Json({"id": event_id} if brief else await _current(site, event_id))


async def _advanced(site: TheSite, event_id: str, brief: bool) -> Shown:
    """With whatever follows from the caller's change, such as the next round."""
    await site.part(Director).advance(event_id)
    return await _changed(site, event_id, brief)


@router.post("/events")
async def new_event(site: TheSite, caller: APlayer, body: NewTournament) -> Json[TournamentJson]:
    """Start a tournament, which needs an account. Its page is `/e/ID`, and anyone with the id can
    read it.

    `name` has up to 60 characters, and `about` up to 500. Nothing happens by itself at `starts_at`.
    `move_seconds` is 60 unless given. `arrival_seconds` is 300 unless given, or a slow clock's
    `move_seconds`. If the `league` is refused, no event is made.

    With real `cards` a pairing has no table and waits for its result. `move_seconds` is then null,
    and `arrival_seconds` has no effect.
    """
    terms = organising.terms(
        body.rules_at(site), body.public_move_seconds, body.arrival_seconds, body.cards
    )
    event_id = await organising.create(
        site, caller, body.name, body.format, terms, body.rounds, body.details, body.league
    )
    await site.part(Director).advance(event_id)
    return Json(await _current(site, event_id))


@router.get("/events", dependencies=_FOR_MEMBERS)
async def listed_events(site: TheSite) -> Json[ListedTournamentsJson]:
    """Up to 200 tournaments that are `listed`."""
    return Json(await site.database.read(answers.listed_tournaments))


@router.get("/me/events")
async def own_events(site: TheSite, caller: APlayer) -> Json[OwnTournamentsJson]:
    """Up to 200 tournaments that the caller runs or has joined."""
    return Json(await site.database.read(answers.own_tournaments, caller.id))


@router.get("/events/{event_id}", dependencies=_FOR_MEMBERS)
async def event(tournament: Current) -> Json[TournamentJson]:
    """The whole of a tournament. That can reach 1.7 MB, so follow a large one by its `/page`."""
    return Json(tournament)


@router.patch("/events/{event_id}")
async def amend_event(
    site: TheSite, caller: APlayer, event_id: str, body: TournamentChanges, brief: bool = False
) -> Shown:
    """The organiser changes the tournament's details."""
    await organising.amend(site, caller, event_id, body.changes)
    return await _changed(site, event_id, brief)


@router.get("/events/{event_id}/news", dependencies=_FOR_MEMBERS)
async def event_news(
    site: TheSite, event_id: str, version: int | None = None
) -> Json[TournamentNewsJson]:
    """For polling: the tournament, unless it is still at `version`, and the games in play, up to a
    second old.
    """
    return Json(await site.part(Scoreboards).news(event_id, version))


@router.get("/events/{event_id}/page", dependencies=_FOR_MEMBERS)
async def event_page(site: TheSite, event_id: str, since: str | None = None) -> Json[PageNewsJson]:
    """For polling: what has changed since the answer whose `tag` is given as `since`.

    It doesn't grow with the rounds. Once the changes are applied, you have the latest rounds whole,
    up to 128 pairings, and the last 32 overruled results before them. If the server has forgotten
    the tag, the answer's `since` is null, and it replaces all that you had.
    """
    return Json(await site.part(Scoreboards).page_news(event_id, since))


@router.get("/events/{event_id}/rounds/{number}", dependencies=_FOR_MEMBERS)
async def event_round(site: TheSite, event_id: str, number: int) -> Json[RoundPairingsJson]:
    """The pairings of one round, counted from 1."""
    tournament = await site.part(Scoreboards).tournament(event_id)
    return Json({"pairings": pages.pairings_json(tournament, [*tournament.round(number)])})


@router.get("/events/{event_id}/invitation", dependencies=_FOR_MEMBERS)
async def event_invitation(site: TheSite, address: OwnAddress, event_id: str) -> Json[LinkJson]:
    """A link to the tournament, with any entry code in its fragment."""
    found = await site.part(Scoreboards).tournament(event_id)
    return Json(address.invitation(f"/e/{found.id}", site.settings.entry_code))


@router.get(
    "/events/{event_id}/standings.csv",
    dependencies=_FOR_MEMBERS,
    response_class=Response,
    responses={200: {"content": _CSV}},
)
async def event_standings(
    request: Request, tournament: Current, separator: Separator = Separator.COMMA
) -> Response:
    """The standings for a spreadsheet, as UTF-8 with a byte-order mark.

    Its headings and notes follow `Accept-Language`, and shared names are numbered as on the page. A
    name that a spreadsheet would take for a formula or a number gets an apostrophe.
    """
    csv = standings_csv(tournament, language_of(request), separator)
    headers = {"Content-Disposition": 'attachment; filename="standings.csv"'}
    return Response(csv, headers=headers, media_type="text/csv")


@router.post("/events/{event_id}/join")
async def join_event(site: TheSite, caller: APlayer, event_id: str, brief: bool = False) -> Shown:
    """Enter the tournament, while it `takes_entrants`. It has room for 128."""
    await entering.join(site, caller, event_id)
    return await _changed(site, event_id, brief)


@router.post("/events/{event_id}/withdraw")
async def withdraw_from_event(
    site: TheSite,
    caller: APlayer,
    event_id: str,
    body: Withdrawal | None = None,
    brief: bool = False,
) -> Shown:
    """Leave the tournament, which resigns any game in play."""
    await entering.withdraw(site, caller, event_id, body.player if body else None)
    return await _advanced(site, event_id, brief)


@router.post("/events/{event_id}/entrants")
async def enter_names(
    site: TheSite, caller: APlayer, event_id: str, body: PastedNames, brief: bool = False
) -> Shown:
    """The organiser enters people who have no device. This is for real cards only.

    A refusal names the line, and enters nobody.
    """
    await typed.enter(site, caller, event_id, body.names)
    return await _changed(site, event_id, brief)


@router.patch("/events/{event_id}/entrants/{player_id}")
async def respell_name(
    site: TheSite,
    caller: APlayer,
    event_id: str,
    player_id: str,
    body: Spelling,
    brief: bool = False,
) -> Shown:
    """The organiser corrects a typed name."""
    await typed.respell(site, caller, event_id, player_id, body.name)
    return await _changed(site, event_id, brief)


@router.post("/events/{event_id}/start")
async def start_event(site: TheSite, caller: APlayer, event_id: str, brief: bool = False) -> Shown:
    """The organiser starts the tournament, which makes the draw by lot and opens the first
    round.
    """
    await organising.start(site, caller, event_id)
    return await _advanced(site, event_id, brief)


@router.post("/events/{event_id}/hold")
async def hold_next_round(
    site: TheSite, caller: APlayer, event_id: str, brief: bool = False
) -> Shown:
    """The organiser keeps any later round from opening."""
    await organising.hold(site, caller, event_id, held=True)
    return await _advanced(site, event_id, brief)


@router.post("/events/{event_id}/resume")
async def resume_event(site: TheSite, caller: APlayer, event_id: str, brief: bool = False) -> Shown:
    """The organiser ends a hold.

    With real cards, `held` is also true while a finished round waits for this. It then opens the
    next round, or ends the event. So does the organiser's entering the last result, unless they
    have asked for a hold.
    """
    await organising.hold(site, caller, event_id, held=False)
    return await _advanced(site, event_id, brief)


@router.post("/events/{event_id}/remove")
async def remove_entrant(
    site: TheSite, caller: APlayer, event_id: str, body: Removal, brief: bool = False
) -> Shown:
    """The organiser removes a player, even one who has withdrawn.

    They forfeit any game in play, have no place, and can't join again.
    """
    await organising.remove(site, caller, event_id, body.player)
    return await _advanced(site, event_id, brief)


@router.post("/events/{event_id}/results")
async def set_result(
    site: TheSite, caller: APlayer, event_id: str, body: NewResult, brief: bool = False
) -> Shown:
    """The organiser sets or corrects a result. With real cards, either player may also send their
    own game's.

    Rounds count from 1. `points` run from 0 to 9999, and count in the tie-break. A winner with
    fewer points is 422, except under Hollywood. A pairing that is not `settable` is 409 `not-now`.
    """
    await corrections.take_result(site, caller, event_id, body.round, body.sent)
    return await _advanced(site, event_id, brief)


@router.post("/events/{event_id}/rounds/{number}/results")
async def set_round(
    site: TheSite,
    caller: APlayer,
    event_id: str,
    number: int,
    body: RoundResults,
    brief: bool = False,
) -> Shown:
    """The organiser sets up to 64 results of one round. If one is refused, none is set."""
    await corrections.set_round(
        site, caller, event_id, number, [each.sent for each in body.results]
    )
    return await _advanced(site, event_id, brief)


@router.post("/events/{event_id}/rounds/{number}/redraw")
async def redraw_round(
    site: TheSite, caller: APlayer, event_id: str, number: int, brief: bool = False
) -> Shown:
    """With real cards, the organiser draws the latest round again, while `can_redraw` is true."""
    await redrawing.redraw(site, caller, event_id, number)
    return await _advanced(site, event_id, brief)


@router.post("/events/{event_id}/cancel")
async def call_off_event(
    site: TheSite, caller: APlayer, event_id: str, brief: bool = False
) -> Shown:
    """The organiser calls the tournament off.

    Each table in play becomes `cancelled`, with the reason `stopped`, and shows no hands.
    """
    await organising.call_off(site, caller, event_id)
    return await _advanced(site, event_id, brief)
