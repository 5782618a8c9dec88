"""An onlooker's socket. It is sent the table, and takes only pings."""

import secrets
from contextlib import suppress
from functools import lru_cache
from typing import Literal, TypeAlias

from fastapi import WebSocket, status
from typing_extensions import TypedDict

from ginrummy.features.onlookers.audience import Snapshot
from ginrummy.features.onlookers.audiences import Audiences
from ginrummy.features.onlookers.payload import WatchedTableJson
from ginrummy.i18n import Message, _
from ginrummy.i18n.languages import Language
from ginrummy.refusals import ErrorCode, Refusal
from ginrummy.service import limits
from ginrummy.service.caller import Caller
from ginrummy.service.errors import EXPECTED
from ginrummy.service.live.room import Room
from ginrummy.service.site import Site
from ginrummy.web import dependencies
from ginrummy.web.api.json_socket import CLOSED, JsonSocket, parsed
from ginrummy.web.api.messages import ErrorMessage, PongMessage
from ginrummy.web.middleware import address_of, bearer_of, from_own_page
from ginrummy.web.responses import encode

_ONLY_PINGS = Message.untranslated("An onlooker's socket takes only pings.")


class WatchedTableMessage(TypedDict):
    """To an onlooker: on connecting, and a tenth of a second or more after any change. So quick
    moves may share one.
    """

    type: Literal["table"]
    table: WatchedTableJson


OnlookerMessage: TypeAlias = WatchedTableMessage | ErrorMessage | PongMessage


async def serve(websocket: WebSocket, table_id: str) -> None:
    site = await dependencies.site_of(websocket)
    try:
        site.limits.spend(limits.REQUESTS_BY_ADDRESS, address_of(websocket))
        # A browser always names its page's origin. A program needs no token to watch.
        if "origin" in websocket.headers and not (bearer_of(websocket) or from_own_page(websocket)):
            raise Refusal(ErrorCode.OTHER_SITE, _("That request came from another site's page."))
        caller = await dependencies.anyone(websocket)
        await dependencies.members_only(site, caller)
        room = await site.part(Audiences).room(table_id, caller)
    except EXPECTED:
        with suppress(*CLOSED):
            await websocket.close()
        return
    with suppress(*CLOSED):
        await websocket.accept()
        onlooker = OnlookerSocket(websocket, site, caller)
        if site.part(Audiences).admits(onlooker):
            await onlooker.watch(room)
        else:
            await websocket.close(status.WS_1008_POLICY_VIOLATION, "Too many tables are open.")


class OnlookerSocket:
    def __init__(self, websocket: WebSocket, site: Site, caller: Caller | None) -> None:
        self._socket, self._site = JsonSocket(websocket), site
        self.caller, self.address = caller, address_of(websocket)
        self._id = secrets.token_hex(8)  # for its rate limit: it may have no player

    async def watch(self, room: Room) -> None:
        async with self._socket.closing():
            with self._site.part(Audiences).watching(self, room):
                await self._socket.receive_all(self._handle)

    def show(self, snapshot: Snapshot) -> None:
        self._socket.send_encoded(_encoded(snapshot, self._socket.language))

    def disconnect(self) -> None:
        self._socket.close(status.WS_1008_POLICY_VIOLATION)

    async def _handle(self, data: str | bytes) -> None:
        try:
            self._site.limits.spend(limits.MOVES, self._id)
            match parsed(data):
                case {"type": "ping"}:
                    await self._socket.reply({"type": "pong"})
                case _:
                    raise Refusal(ErrorCode.MALFORMED, _ONLY_PINGS)
        except Refusal as refusal:
            await self._socket.reply({"type": "error", "error": refusal.to_json()})


@lru_cache(maxsize=128)
def _encoded(snapshot: Snapshot, language: Language) -> bytes:
    """Once for all the onlookers who read a language."""
    return encode(WatchedTableMessage(type="table", table=snapshot.table), language)
