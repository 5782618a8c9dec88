"""What only a table's two players may see and do."""

from fastapi import APIRouter, Response

from ginrummy.service import limits
from ginrummy.service.coaching import reviews
from ginrummy.service.play import moves
from ginrummy.table.payload import show
from ginrummy.web.api import bodies
from ginrummy.web.dependencies import APlayer, Place, TheSite
from ginrummy.web.responses import Json

router = APIRouter(prefix="/tables/{table_id}")


@router.get("")
async def table(site: TheSite, place: Place) -> Response:
    return Json(show(*place, site.clock.now()))


@router.post("/moves")
async def move(site: TheSite, caller: APlayer, place: Place, body: bodies.Move) -> Response:
    site.limits.spend(limits.MOVES, caller.id)
    await moves.move(site, *place, body.version, body.move)
    return Json(show(*place, site.clock.now()))


@router.post("/chat")
async def chat(site: TheSite, caller: APlayer, place: Place, body: bodies.Chat) -> Response:
    await moves.say(site, caller, *place, body.text)
    return Json({})


@router.get("/hint")
async def hint(site: TheSite, caller: APlayer, place: Place) -> Response:
    return Json(await moves.hint(site, caller, *place))


@router.get("/record")
async def record(place: Place) -> Response:
    return Json(place[0].record().to_json())


@router.get("/review")
async def review(site: TheSite, caller: APlayer, place: Place) -> Response:
    return Json(await reviews.review(site, caller, *place))
