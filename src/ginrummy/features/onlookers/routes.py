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
    """A table as an onlooker sees it. One that can't be watched is 403 `not-allowed`.

    So is one where the caller and either player have a block between them, unless it is a
    tournament's. Such a block also closes an onlooker's open socket, with 1008.
    """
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
    """Whether the game can be shared, and the caller's link to its replay, if they have made
    one.
    """
    code = await site.database.read(replays.code_of, seated.room.id, seated.seat)
    return _sharing(address, seated.room, code)


@router.post("/tables/{table_id}/share")
async def share(
    site: TheSite, caller: APlayer, seated: OwnSeat, address: OwnAddress
) -> Json[SharingJson]:
    """Make a link, `/r/CODE`, to the replay of a finished game. Asking again gives the same one.

    A practice hand is 409 `not-now`, and a game for two on one device is 403 `not-allowed`.
    """
    return _sharing(address, seated.room, await replays.share(site, caller, *seated))


@router.post("/tables/{table_id}/unshare")
async def stop_sharing(
    site: TheSite, caller: APlayer, seated: OwnSeat, address: OwnAddress
) -> Json[SharingJson]:
    """End the caller's link to the replay. The opponent's own link, if any, still works."""
    await replays.stop_sharing(site, caller, *seated)
    return _sharing(address, seated.room, None)


@router.get("/replays/{code}", dependencies=[Depends(members_only)])
async def replay(request: Request, site: TheSite, caller: Anyone, code: str) -> Json[ReplayJson]:
    """A shared game, with both hands face up.

    It is 404 if the caller and either player have a block between them, unless it is a
    tournament's. A daily deal is 409 `not-now` to anyone who could still play it, and the error's
    `daily` is its date.
    """
    return Json(await replays.replay(site, caller, address_of(request), code))


@router.get("/replays/{code}/hands/{hand}", dependencies=[Depends(members_only)])
async def replay_part(
    request: Request, site: TheSite, caller: Anyone, code: str, hand: int
) -> Json[ReplayPartJson]:
    """A shared game with at most 20 of its hands, among them the one with this number."""
    return Json(await replays.part(site, caller, address_of(request), code, hand))
