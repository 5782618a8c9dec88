"""A page's one socket: at a table, or following the player's games, or both."""

import asyncio
import time
from collections.abc import Awaitable
from contextlib import AsyncExitStack, suppress
from typing import Any, Literal

from fastapi import WebSocket, status
from starlette.routing import WebSocketRoute

from ginrummy.i18n import Message, _
from ginrummy.refusals import ErrorCode, Refusal
from ginrummy.service import limits
from ginrummy.service.caller import Caller, player_json
from ginrummy.service.errors import EXPECTED, as_refusal
from ginrummy.service.feed import games
from ginrummy.service.feed.follower import GameChangesJson
from ginrummy.service.feed.games import GamesJson
from ginrummy.service.live.room import Seated, Update
from ginrummy.service.play import moves, seats
from ginrummy.service.site_settings import SiteSettingsJson
from ginrummy.service.startup import RunningSite
from ginrummy.store.players import Player
from ginrummy.table.state import Status
from ginrummy.web import dependencies
from ginrummy.web.api.json_socket import CLOSED, JsonSocket, parsed
from ginrummy.web.api.messages import ChatLineJson, ErrorMessage
from ginrummy.web.api.table_changes import TableChanges
from ginrummy.web.middleware import address_of, bearer_of, from_own_page

# A page gives up on a silent socket and dials again, which would only lengthen the queue. So one
# that has waited this long is accepted and sent a pong, and its pings are answered while it waits.
PATIENCE_SECONDS = 3

_USAGE = Message.untranslated('Send {"type": "move", "version": N, "move": "…"}.')
_NO_TABLE = Message.untranslated("This socket has no table, and takes only pings.")


async def _serve(websocket: WebSocket) -> None:
    table_id: str | None = websocket.path_params.get("table_id")
    site = await dependencies.site_of(websocket)
    answer_by = time.monotonic() + PATIENCE_SECONDS
    try:
        site.limits.spend(limits.REQUESTS_BY_ADDRESS, address_of(websocket))
        if not (bearer_of(websocket) or from_own_page(websocket)):
            raise Refusal(ErrorCode.OTHER_SITE, _("That request came from another site's page."))
        caller = await dependencies.player(websocket)
        seating = asyncio.create_task(_seat(site, caller, table_id))
        if await _is_done_by(seating, answer_by):
            seating.result()
    except EXPECTED:
        with suppress(*CLOSED):
            await websocket.close()
        return
    try:
        with suppress(*CLOSED):
            await websocket.accept()
            await PlayerSocket(websocket, site, caller, table_id).serve(seating, answer_by)
    finally:
        seating.cancel()


# Starlette's own routes, which are tried first: a returning crowd has no time for FastAPI's.
ROUTES = [WebSocketRoute(f"/api/{path}/socket", _serve) for path in ("tables/{table_id}", "me")]


async def _seat(site: RunningSite, caller: Caller, table_id: str | None) -> Seated | None:
    if table_id is None:
        return None
    async with site.presence.admission:
        return await seats.seated(site, caller, table_id)


async def _is_done_by(task: asyncio.Task[Any], deadline: float) -> bool:
    await asyncio.wait([task], timeout=deadline - time.monotonic())
    return task.done()


class PlayerSocket:
    """Subscribes to its table's room, and follows its player's feed."""

    def __init__(
        self, websocket: WebSocket, site: RunningSite, caller: Caller, table_id: str | None
    ) -> None:
        self._socket, self._site, self._caller = JsonSocket(websocket), site, caller
        self.table_id = table_id
        self._seated: Seated | None = None
        self._has_arrived = False
        self._has_feed = table_id is None or websocket.query_params.get("games") == "1"
        # A page may be out of sight, so it turns this off and fetches the table once it is seen.
        self._marks_seen = websocket.query_params.get("seen") != "0"
        self._changes = TableChanges() if websocket.query_params.get("changes") == "1" else None

    async def serve(self, seating: Awaitable[Seated | None], answer_by: float) -> None:
        async with self._socket.closing(), AsyncExitStack() as leaving:
            self._arriving = asyncio.create_task(self._arrive(seating, leaving))
            try:
                if not await _is_done_by(self._arriving, answer_by):
                    self._socket.send({"type": "pong"})
                await self._socket.receive_all(self._handle)
            finally:
                self._arriving.cancel()
                await asyncio.wait([self._arriving])

    async def _arrive(self, seating: Awaitable[Seated | None], leaving: AsyncExitStack) -> None:
        site, caller = self._site, self._caller
        try:
            self._seated = seated = await seating
        except EXPECTED:
            self._socket.close(status.WS_1013_TRY_AGAIN_LATER)  # the next try is told why
            return
        if site.limits.enabled and site.presence.sockets_of(caller.id) >= limits.SOCKETS_A_PLAYER:
            self._socket.close(status.WS_1008_POLICY_VIOLATION, "Too many tables are open.")
            return
        leaving.push_async_callback(site.presence.leave, self, seated)
        await site.presence.arrive(self, caller, seated, self._has_feed)
        self._has_arrived = True
        self.notify(Update.LOG)
        if seated and seated.room.meta.chat:
            self.notify(Update.CHAT)
        if self._has_feed:
            leaving.enter_context(site.feeds.following(self, caller.id, bool(self._changes)))

    def notify(self, update: Update) -> None:
        if self._seated is None:
            return
        room, seat = self._seated
        if update is Update.CHAT:
            lines = [
                ChatLineJson(seat=by, text=text, at=at)
                for by, text, at, withheld in room.meta.chat
                if by == seat or not withheld
            ]
            self._socket.send({"type": "chat", "lines": lines})
            return
        kind: Literal["table", "aside"] = "table" if update is Update.LOG else "aside"
        if self._changes:
            self._socket.send(self._changes.message(kind, room, seat))
        else:
            self._socket.send({"type": kind, "table": room.payload(seat)})
        if room.table.status is Status.FINISHED and update is Update.LOG and self._marks_seen:
            self._site.tasks.start(games.mark_ending_seen(self._site, room, seat))

    def disconnect(self) -> None:
        self._socket.close(status.WS_1008_POLICY_VIOLATION)

    def send_games(self, games: GamesJson) -> None:
        self._socket.send({"type": "games", **games})

    def send_game_changes(self, changes: GameChangesJson) -> None:
        self._socket.send({"type": "game-changes", **changes})

    def send_player(self, player: Player) -> None:
        self._socket.send(
            {"type": "me", "player": player_json(player), "settings": player.parsed_settings}
        )

    def send_site(self, settings: SiteSettingsJson) -> None:
        self._socket.send({"type": "site", "site": settings})

    async def _handle(self, data: str | bytes) -> None:
        message = None
        try:
            message = parsed(data)
            self._site.limits.spend(limits.MOVES, self._caller.id)
            await self._act_on(message)
        except EXPECTED as error:
            refusal: ErrorMessage = {"type": "error", "error": as_refusal(error).to_json()}
            if (id := _id_of(message)) is not None:
                refusal["id"] = id
            await self._socket.reply(refusal)

    async def _act_on(self, message: Any) -> None:
        match message:
            case {"type": "ping"} if not self._has_arrived:
                await self._socket.reply({"type": "pong"})
            case _ if not self._has_arrived:
                await self._arriving
                if self._has_arrived:
                    await self._act_on(message)
            case {"type": "move", "version": version, "move": str(move)} if (
                type(version) is int and self._seated
            ):
                await moves.move(self._site, *self._seated, version, move)
                if message.get("ack") is True:
                    self._socket.send({"type": "accepted", "id": _id_of(message)})
            case {"type": "ping"}:
                self._site.presence.set_visible(self, message.get("visible") is True)
                await self._socket.reply({"type": "pong"})
            case None:
                raise Refusal(ErrorCode.MALFORMED, _("That message is not JSON."))
            case _:
                raise Refusal(ErrorCode.MALFORMED, _USAGE if self._seated else _NO_TABLE)


def _id_of(message: Any) -> int | None:
    id = message.get("id") if isinstance(message, dict) else None
    return id if type(id) is int else None
