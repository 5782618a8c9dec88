"""What only a table's two players may see and do."""

from typing import Annotated

from fastapi import Query

from ginrummy.engine.record import RecordJson
from ginrummy.service import limits
from ginrummy.service.feed import games
from ginrummy.service.live.room import Room
from ginrummy.service.play import chat as table_chat
from ginrummy.service.play import moves
from ginrummy.table import vacating
from ginrummy.table.answers import TableJson
from ginrummy.web.api import bodies
from ginrummy.web.api.answers import DoneJson
from ginrummy.web.dependencies import APlayerOrBot, OwnSeat, TheSite
from ginrummy.web.responses import Json, api_router

router = api_router("/tables/{table_id}")


@router.get("")
async def table(site: TheSite, seated: OwnSeat) -> Json[TableJson]:
    room, seat = seated
    await games.mark_ending_seen(site, room, seat)
    return Json(room.payload(seat))


@router.post("/moves")
async def move(
    site: TheSite, caller: APlayerOrBot, seated: OwnSeat, body: bodies.Move
) -> Json[TableJson]:
    site.limits.spend(limits.MOVES, caller.id)
    room, seat = seated
    before, meta = room.table, room.meta
    await moves.move(site, room, seat, body.version, body.move)
    if before.game.hand is None and room.meta.seat_of(caller.id) is None:
        return Json(Room(vacating.for_leaver(before, seat), meta, site.clock).payload(seat))
    return await table(site, seated)


@router.post("/dismiss")
async def dismiss(site: TheSite, caller: APlayerOrBot, table_id: str) -> Json[DoneJson]:
    """Take a damaged game off the caller's list."""
    site.limits.spend(limits.CHANGES, caller.id)
    await games.dismiss_damaged(site, caller.id, table_id)
    return Json({})


@router.post("/chat")
async def chat(
    site: TheSite, caller: APlayerOrBot, seated: OwnSeat, body: bodies.Chat
) -> Json[DoneJson]:
    await table_chat.say(site, caller, *seated, body.text)
    return Json({})


@router.get("/record")
async def record(seated: OwnSeat, after: Annotated[int, Query(ge=0)] = 0) -> Json[RecordJson]:
    """`after` leaves out so many hands, for a caller who has those already."""
    return Json(seated[0].record().to_json(after))
