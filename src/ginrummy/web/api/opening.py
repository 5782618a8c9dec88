"""Opening a table, and sitting down at one by its link."""

from typing import Annotated, Literal

from fastapi import Depends, Request
from pydantic import Field, StrictBool
from typing_extensions import TypedDict

from ginrummy.bots.levels import DEFAULT_LEVEL, Level
from ginrummy.service.players import guests
from ginrummy.service.tables import create, joining, rematches, setups
from ginrummy.service.tables.joining import PreviewJson
from ginrummy.table.answers import TableJson
from ginrummy.table.setup import is_slow
from ginrummy.web.address import LinkJson
from ginrummy.web.api import bodies
from ginrummy.web.api.answers import seated_at
from ginrummy.web.api.bodies import AnyCase
from ginrummy.web.dependencies import (
    Anyone,
    APlayer,
    APlayerOrBot,
    OwnAddress,
    OwnSeat,
    TheSite,
    members_only,
)
from ginrummy.web.middleware import address_of
from ginrummy.web.responses import Json, api_router

router = api_router()


class NewTable(bodies.Terms):
    opponent: Annotated[Literal["bot", "person", "same-device"], AnyCase]
    level: Annotated[Level | None, AnyCase] = None
    names: list[str | None] | None = Field(None, description="Of two on one device, by seat")
    private: StrictBool | None = Field(None, description="Always, with a clock of over an hour")
    name: str | None = None
    watchable: StrictBool = Field(False, description="For a private table: a public one always is")


class SuggestedNameJson(TypedDict):
    name: str


@router.post("/tables")
async def new_table(site: TheSite, caller: APlayer, body: NewTable) -> Json[TableJson]:
    """Open a table, at which the caller has seat 0. Its page, and its invitation, is `/t/ID`.

    The opponent `bot` is Hank, at `level`. A table for a `person` is public unless it is `private`.
    A private table can be found by its `name`, and one that is in use is 409 `name-taken`. A public
    table is listed while its host is there: while they have a socket open on the table or their
    feed, and for a minute after that or after their last request for the table.

    At a `same-device` table the caller holds both seats. It is shown for the seat that is waited
    for, which is seat 0 between hands. Every move is that seat's, even a resignation, and one
    `ready` deals. The two `names` must differ, and a blank one becomes "Player 1" or "Player 2".
    Such a game has no clock or hints, counts in no statistics, and can't be watched or shared.
    """
    rules = body.rules_at(site)
    if body.opponent == "bot":
        room = await create.against_hank(site, caller, rules, body.level or DEFAULT_LEVEL)
    elif body.opponent == "same-device":
        room = await create.on_same_device(site, caller, rules, body.names)
    elif body.private or is_slow(body.move_seconds):
        room = await create.private(
            site, caller, rules, body.move_seconds, body.name, body.watchable
        )
    else:
        room = await create.public(site, caller, rules, body.public_move_seconds)
    return seated_at(caller, room)


@router.get("/table-name")
async def suggest_a_name() -> Json[SuggestedNameJson]:
    """Three random words, to name a private table."""
    return Json({"name": setups.three_words()})


@router.get("/tables/{table_id}/preview", dependencies=[Depends(members_only)])
async def preview(site: TheSite, caller: Anyone, table_id: str) -> Json[PreviewJson]:
    """What a table's link shows before anyone sits down.

    If the caller and a player there have a block between them, `open`, `host_here` and `watchable`
    are false.
    """
    return Json(await joining.preview(site, await site.rooms.get(table_id), caller))


@router.post("/tables/{table_id}/preview")
async def preview_by_entry_code(
    request: Request, site: TheSite, caller: Anyone, table_id: str, body: bodies.EntryCode
) -> Json[PreviewJson]:
    """The preview, for a visitor who has a members-only site's entry code. It makes no player."""
    guests.check_entry_code(site, body.code, address_of(request))
    return await preview(site, caller, table_id)


@router.get("/tables/{table_id}/invitation")
async def invitation(
    site: TheSite, seated: OwnSeat, address: OwnAddress, watch: bool = False
) -> Json[LinkJson]:
    """A link to the table. On a members-only site it ends in `#code=` and the entry code.

    With `watch=1` the link is for onlookers, and has no code.
    """
    if watch:  # with no entry code, which would let an onlooker do all that a member does
        return Json(address.link(f"/w/{seated.room.id}"))
    return Json(address.invitation(f"/t/{seated.room.id}", site.settings.entry_code))


@router.post("/tables/{table_id}/join")
async def join(site: TheSite, caller: APlayerOrBot, table_id: str) -> Json[TableJson]:
    """Sit down at a table, which also accepts a challenge or a rematch.

    Joining one's own table changes nothing. A seat that is taken, or kept for someone else, is 409
    `full`. A bot's account may join only challenges and rematches.
    """
    room = await site.rooms.get(table_id)
    return seated_at(caller, await joining.join(site, caller, room))


@router.post("/tables/{table_id}/rematch")
async def rematch(site: TheSite, caller: APlayerOrBot, seated: OwnSeat) -> Json[TableJson]:
    """Ask for another game with the same settings, or accept one. The answer is the next table.

    It waits until both players have asked, and then takes over this table's chat. It is 409
    `not-now` if the game is not finished, or if the opponent's account is deleted.
    """
    room = await rematches.ask(site, caller, seated[0])
    return seated_at(caller, await joining.join(site, caller, room))


@router.post("/tables/{table_id}/rematch/decline")
async def decline_rematch(site: TheSite, caller: APlayerOrBot, seated: OwnSeat) -> Json[TableJson]:
    """Decline the rematch that the opponent has asked for, and return this finished table.

    The waiting table is called off as `declined`, and either player may ask again. With no offer
    standing, nothing changes. It is refused if the caller asked, or has accepted.
    """
    return seated_at(caller, await rematches.decline(site, caller, seated.room))


@router.post("/tutorial")
async def tutorial(site: TheSite, caller: APlayer) -> Json[TableJson]:
    """Open a practice table with the tutorial's hand."""
    return seated_at(caller, await create.tutorial(site, caller))
