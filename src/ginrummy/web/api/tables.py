"""What only a table's two players may see and do."""

from fastapi import APIRouter, Response

from ginrummy.service import limits, play, reviews
from ginrummy.service.showing import show
from ginrummy.web.answers import Json
from ginrummy.web.api import bodies
from ginrummy.web.callers import APlayer, Place, TheSite

router = APIRouter(prefix="/tables/{table_id}")


@router.get("")
async def table(site: TheSite, place: Place) -> Response:
    return Json(show(*place, site.clock.now()))


@router.post("/moves")
async def move(site: TheSite, caller: APlayer, place: Place, body: bodies.Move) -> Response:
    site.limits.spend(limits.MOVES, caller.id)
    await play.move(site, *place, body.version, body.move)
    return Json(show(*place, site.clock.now()))


@router.post("/chat")
async def chat(site: TheSite, caller: APlayer, place: Place, body: bodies.Chat) -> Response:
    await play.say(site, caller, *place, body.text)
    return Json({})


@router.get("/hint")
async def hint(site: TheSite, caller: APlayer, place: Place) -> Response:
    return Json(await play.hint(site, caller, *place))


@router.get("/record")
async def record(place: Place) -> Response:
    return Json(place[0].record().to_json())


@router.get("/review")
async def review(site: TheSite, caller: APlayer, place: Place) -> Response:
    return Json(await reviews.review(site, caller, *place))
