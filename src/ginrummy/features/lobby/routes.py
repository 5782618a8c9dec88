"""Opening a table, and finding a seat at one."""

from fastapi import Depends, Request

from ginrummy.bots.levels import DEFAULT_LEVEL
from ginrummy.engine.rules import parse_rules
from ginrummy.features.daily import dealing
from ginrummy.features.lobby import listing, pairing
from ginrummy.features.lobby.listing import FreeSeatsJson, PreviewJson
from ginrummy.features.onlookers.listing import WatchableJson, watchable
from ginrummy.service.caller import Caller
from ginrummy.service.live.room import Room
from ginrummy.service.play import seats
from ginrummy.service.players import guests
from ginrummy.service.site import Site
from ginrummy.service.tables import create, table_names
from ginrummy.service.tables.setups import PUBLIC_MOVE_SECONDS
from ginrummy.table.answers import TableJson
from ginrummy.table.setup import is_slow
from ginrummy.web.address import LinkJson
from ginrummy.web.api import bodies
from ginrummy.web.api.answers import SuggestedNameJson
from ginrummy.web.api.routing import api_router
from ginrummy.web.dependencies import Anyone, APlayer, OwnAddress, OwnSeat, TheSite, members_only
from ginrummy.web.middleware import address_of
from ginrummy.web.responses import Json

router = api_router()


class LobbyJson(FreeSeatsJson):
    """The public tables with a free seat, the longest-waiting first. `watchable` has the public
    games in play, the most watched first.
    """

    watchable: list[WatchableJson]


def _seated_at(site: Site, caller: Caller, room: Room) -> Json[TableJson]:
    return Json(room.payload(seats.own_seat(room, caller)))


@router.post("/tables")
async def new_table(site: TheSite, caller: APlayer, body: bodies.NewTable) -> Json[TableJson]:
    rules = parse_rules({} if body.rules is None else body.rules, site.policy.preset)
    if body.opponent == "bot":
        room = await create.against_hank(site, caller, rules, body.level or DEFAULT_LEVEL)
    elif body.private or is_slow(body.move_seconds):
        room = await create.private(
            site, caller, rules, body.move_seconds, body.name, body.watchable
        )
    else:
        chosen = "move_seconds" in body.model_fields_set
        seconds = body.move_seconds if chosen else PUBLIC_MOVE_SECONDS
        room = await create.public(site, caller, rules, seconds)
    return _seated_at(site, caller, room)


@router.get("/table-name")
async def suggest_a_name() -> Json[SuggestedNameJson]:
    return Json({"name": table_names.three_words()})


@router.get("/lobby", dependencies=[Depends(members_only)])
async def public_tables(site: TheSite, caller: Anyone) -> Json[LobbyJson]:
    waiting = await listing.public_tables(site, caller)
    return Json({**waiting, "watchable": await watchable(site, caller)})


@router.get("/tables/{table_id}/preview", dependencies=[Depends(members_only)])
async def preview(site: TheSite, caller: Anyone, table_id: str) -> Json[PreviewJson]:
    return Json(await listing.preview(site, await site.rooms.get(table_id), caller))


@router.post("/tables/{table_id}/preview")
async def preview_by_entry_code(
    request: Request, site: TheSite, caller: Anyone, table_id: str, body: bodies.EntryCode
) -> Json[PreviewJson]:
    guests.check_entry_code(site, body.code, address_of(request))
    return await preview(site, caller, table_id)


@router.get("/tables/{table_id}/invitation")
async def invitation(
    site: TheSite, seated: OwnSeat, address: OwnAddress, watch: bool = False
) -> Json[LinkJson]:
    if watch:  # with no entry code, which would let an onlooker do all that a member does
        return Json(address.link(f"/w/{seated.room.id}"))
    return Json(address.invitation(f"/t/{seated.room.id}", site.policy.entry_code))


@router.post("/tables/{table_id}/join")
async def join(site: TheSite, caller: APlayer, table_id: str) -> Json[TableJson]:
    room = await site.rooms.get(table_id)
    return _seated_at(site, caller, await pairing.join(site, caller, room))


@router.post("/join")
async def join_by_name(site: TheSite, caller: APlayer, body: bodies.TableName) -> Json[TableJson]:
    return _seated_at(site, caller, await pairing.join_named(site, caller, body.name))


@router.post("/find")
async def find_by_name(site: TheSite, caller: APlayer, body: bodies.TableName) -> Json[PreviewJson]:
    room = await pairing.find_named(site, caller, body.name)
    return Json(await listing.preview(site, room, caller))


@router.post("/anyone")
async def play_anyone(site: TheSite, caller: APlayer) -> Json[TableJson]:
    return _seated_at(site, caller, await pairing.anyone(site, caller))


@router.post("/ranked")
async def play_ranked(site: TheSite, caller: APlayer) -> Json[TableJson]:
    return _seated_at(site, caller, await pairing.ranked(site, caller))


@router.post("/tables/{table_id}/rematch")
async def rematch(site: TheSite, caller: APlayer, seated: OwnSeat) -> Json[TableJson]:
    room = await create.rematch(site, caller, seated[0])
    return _seated_at(site, caller, await pairing.join(site, caller, room))


@router.post("/tables/{table_id}/retry")
async def try_again(
    site: TheSite, caller: APlayer, seated: OwnSeat, body: bodies.Retry
) -> Json[TableJson]:
    return _seated_at(
        site, caller, await create.retry(site, caller, seated[0], body.hand, body.seat)
    )


@router.post("/tutorial")
async def tutorial(site: TheSite, caller: APlayer) -> Json[TableJson]:
    return _seated_at(site, caller, await create.tutorial(site, caller))


@router.post("/daily")
async def daily_deal(site: TheSite, caller: APlayer, body: bodies.Day) -> Json[TableJson]:
    return _seated_at(site, caller, await dealing.own_table(site, caller, body.date))
