"""Watching a game, and replaying a shared one."""

from fastapi import Depends, Request, WebSocket
from typing_extensions import TypedDict

from ginrummy.features.onlookers import replays, socket
from ginrummy.features.onlookers.audiences import check_watchable
from ginrummy.features.onlookers.payload import WatchedTableJson, for_onlookers
from ginrummy.features.onlookers.replays import ReplayJson, ReplayPartJson
from ginrummy.service.live.room import Room
from ginrummy.web.address import Address, LinkJson
from ginrummy.web.dependencies import Anyone, APlayer, OwnAddress, OwnSeat, TheSite, members_only
from ginrummy.web.middleware import address_of
from ginrummy.web.responses import Json, api_router

router = api_router()


class SharingJson(TypedDict):
    """Whether the game can be shared, and the caller's own link to its replay if they have one."""

    shareable: bool
    link: LinkJson | None


@router.get("/tables/{table_id}/watch", dependencies=[Depends(members_only)])
async def watch(site: TheSite, caller: Anyone, table_id: str) -> Json[WatchedTableJson]:
    room = await site.rooms.get(table_id)
    await check_watchable(site, room, caller)
    return Json(for_onlookers(room.table, room.meta, site.clock.moment()))


@router.websocket("/tables/{table_id}/watch/socket")
async def watch_socket(websocket: WebSocket, table_id: str) -> None:
    await socket.serve(websocket, table_id)


def _sharing(address: Address, room: Room, code: str | None) -> Json[SharingJson]:
    """The link never carries the site's entry code, since it may be posted anywhere."""
    link = address.link(f"/r/{code}") if code else None
    return Json({"shareable": replays.can_be_shared(room.table), "link": link})


@router.get("/tables/{table_id}/share")
async def sharing(site: TheSite, seated: OwnSeat, address: OwnAddress) -> Json[SharingJson]:
    code = await site.database.read(replays.code_of, seated.room.id, seated.seat)
    return _sharing(address, seated.room, code)


@router.post("/tables/{table_id}/share")
async def share(
    site: TheSite, caller: APlayer, seated: OwnSeat, address: OwnAddress
) -> Json[SharingJson]:
    return _sharing(address, seated.room, await replays.share(site, caller, *seated))


@router.post("/tables/{table_id}/unshare")
async def stop_sharing(
    site: TheSite, caller: APlayer, seated: OwnSeat, address: OwnAddress
) -> Json[SharingJson]:
    await replays.stop_sharing(site, caller, *seated)
    return _sharing(address, seated.room, None)


@router.get("/replays/{code}", dependencies=[Depends(members_only)])
async def replay(request: Request, site: TheSite, caller: Anyone, code: str) -> Json[ReplayJson]:
    return Json(await replays.replay(site, caller, address_of(request), code))


@router.get("/replays/{code}/hands/{hand}", dependencies=[Depends(members_only)])
async def replay_part(
    request: Request, site: TheSite, caller: Anyone, code: str, hand: int
) -> Json[ReplayPartJson]:
    return Json(await replays.part(site, caller, address_of(request), code, hand))
