"""The ways to come by a seat."""

from urllib.parse import urlencode

from fastapi import APIRouter, Depends, Response

from ginrummy.bots.levels import DEFAULT_LEVEL
from ginrummy.engine.rules import parse_rules
from ginrummy.service.live.room import Room
from ginrummy.service.lobby import create, seating
from ginrummy.service.people import names
from ginrummy.service.people.guests import Caller
from ginrummy.service.play import moves
from ginrummy.service.site import Site
from ginrummy.table.payload import show
from ginrummy.table.setup import PUBLIC_MOVE_SECONDS
from ginrummy.web.api import bodies
from ginrummy.web.dependencies import Anyone, APlayer, OwnAddress, Place, TheSite, members_only
from ginrummy.web.responses import Json

router = APIRouter()


def _seated_at(site: Site, caller: Caller, room: Room) -> Response:
    return Json(show(room, moves.own_seat(room, caller), site.clock.now()))


@router.post("/tables")
async def new_table(site: TheSite, caller: APlayer, body: bodies.NewTable) -> Response:
    rules = parse_rules({} if body.rules is None else body.rules, site.policy.preset)
    if body.opponent == "bot":
        room = await create.against_hank(site, caller, rules, body.level or DEFAULT_LEVEL)
    elif body.private:
        room = await create.private(site, caller, rules, body.move_seconds, body.name)
    else:
        chosen = "move_seconds" in body.model_fields_set
        seconds = body.move_seconds if chosen else PUBLIC_MOVE_SECONDS
        room = await create.public(site, caller, rules, seconds)
    return _seated_at(site, caller, room)


@router.get("/table-name")
async def suggest_a_name() -> Response:
    return Json({"name": names.three_words()})


@router.get("/lobby", dependencies=[Depends(members_only)])
async def public_tables(site: TheSite, caller: Anyone) -> Response:
    return Json(await seating.public_tables(site, caller))


@router.get("/tables/{table_id}/preview")
async def preview(site: TheSite, caller: Anyone, table_id: str) -> Response:
    return Json(seating.preview(await moves.room_at(site, table_id), caller))


@router.get("/tables/{table_id}/invitation")
async def invitation(site: TheSite, place: Place, address: OwnAddress) -> Response:
    code = site.policy.entry_code
    return Json(
        address.link(f"/t/{place[0].id}" + (f"?{urlencode({'code': code})}" if code else ""))
    )


@router.post("/tables/{table_id}/join")
async def join(site: TheSite, caller: APlayer, table_id: str) -> Response:
    room = await moves.room_at(site, table_id)
    return _seated_at(site, caller, await seating.join(site, caller, room))


@router.post("/join")
async def join_by_name(site: TheSite, caller: APlayer, body: bodies.TableName) -> Response:
    return _seated_at(site, caller, await seating.join_named(site, caller, body.name))


@router.post("/anyone")
async def play_anyone(site: TheSite, caller: APlayer) -> Response:
    return _seated_at(site, caller, await seating.anyone(site, caller))


@router.post("/ranked")
async def play_ranked(site: TheSite, caller: APlayer) -> Response:
    return _seated_at(site, caller, await seating.ranked(site, caller))


@router.post("/tables/{table_id}/rematch")
async def rematch(site: TheSite, caller: APlayer, place: Place) -> Response:
    room = await create.rematch(site, caller, place[0])
    return _seated_at(site, caller, await seating.join(site, caller, room))


@router.post("/tables/{table_id}/retry")
async def try_again(site: TheSite, caller: APlayer, place: Place, body: bodies.Retry) -> Response:
    return _seated_at(
        site, caller, await create.retry(site, caller, place[0], body.hand, body.seat)
    )


@router.post("/tutorial")
async def tutorial(site: TheSite, caller: APlayer) -> Response:
    return _seated_at(site, caller, await create.lesson(site, caller))
