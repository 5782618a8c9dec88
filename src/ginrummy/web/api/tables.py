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
    """The table, as the caller's seat sees it."""
    room, seat = seated
    await games.mark_ending_seen(site, room, seat)
    return Json(room.payload(seat))


@router.post("/moves")
async def move(
    site: TheSite, caller: APlayerOrBot, seated: OwnSeat, body: bodies.Move
) -> Json[TableJson]:
    """Make a move. The answer is the table, once the move is stored.

    `version` is that of the table at which the move was chosen. An older one is 409 `stale`, before
    any check of legality, so a retry never plays twice. `ready` may name any version since the last
    hand ended, and `resign` and `leave` any at all. In a slow game `ready` may be sent at any time,
    once for each deal, and makes no card move stale.

    Text that is no move is 422 `malformed`, and a move that the rules forbid is 422 `illegal`.

    `leave` calls the table off before the first deal, as `resign` does then, and is refused after
    it. But the second player at a public or ranked table only gives up the seat: their answer says
    `cancelled`, while for the host the table is `waiting` again.
    """
    site.limits.spend(limits.MOVES, caller.id)
    room, seat = seated
    before, meta = room.table, room.meta
    await moves.move(site, room, seat, body.version, body.move)
    if before.game.hand is None and room.meta.seat_of(caller.id) is None:
        return Json(Room(vacating.for_leaver(before, seat), meta, site.clock).payload(seat))
    return await table(site, seated)


@router.post("/dismiss")
async def dismiss(site: TheSite, caller: APlayerOrBot, table_id: str) -> Json[DoneJson]:
    """Take a damaged game off the caller's list. Any other game is 409 `not-now`.

    A game is damaged if its stored set-up or moves can't be replayed, as after a fault of the disk.
    Every route that needs it answers 409 `damaged`, as does every route of a damaged tournament,
    and all other games go on.

    A finished game keeps its result. An unfinished one counts for nobody, its clock stops, and its
    players may start another ranked game. In a tournament, they start again at a new table.
    """
    site.limits.spend(limits.CHANGES, caller.id)
    await games.dismiss_damaged(site, caller.id, table_id)
    return Json({})


@router.post("/chat")
async def chat(
    site: TheSite, caller: APlayerOrBot, seated: OwnSeat, body: bodies.Chat
) -> Json[DoneJson]:
    """Say one of the site's `phrases` or, at a private table, any text of up to 200 characters."""
    await table_chat.say(site, caller, *seated, body.text)
    return Json({})


@router.get("/record")
async def record(seated: OwnSeat, after: Annotated[int, Query(ge=0)] = 0) -> Json[RecordJson]:
    """The game's record. While the game goes on, it has only the finished hands.

    `after` leaves out so many hands, for a caller who has those already.
    """
    return Json(seated[0].record().to_json(after))
