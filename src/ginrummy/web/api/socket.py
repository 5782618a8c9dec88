"""A player's socket on a table."""

import asyncio
from contextlib import suppress
from typing import Any

import orjson
from fastapi import WebSocket, WebSocketDisconnect, status

from ginrummy.engine.seats import Seat
from ginrummy.i18n import Message, _
from ginrummy.service import limits
from ginrummy.service.caller import Caller
from ginrummy.service.errors import EXPECTED, ErrorCode, Refusal, as_refusal
from ginrummy.service.live.room import Room, Update
from ginrummy.service.play import moves, seats
from ginrummy.service.site import Site
from ginrummy.web import dependencies
from ginrummy.web.api.messages import ChatLineJson, ServerMessage
from ginrummy.web.api.routing import api_router
from ginrummy.web.language import language_of
from ginrummy.web.middleware import address_of, bearer_of, from_own_page
from ginrummy.web.responses import encode

router = api_router()

LONGEST_BACKLOG = 64
# What a send raises on a socket that has just closed.
_CLOSED = (WebSocketDisconnect, RuntimeError)
_USAGE = Message.untranslated('Send {"type": "move", "version": N, "move": "…"}.')


@router.websocket("/tables/{table_id}/socket")
async def table_socket(websocket: WebSocket, table_id: str) -> None:
    site = await dependencies.site_of(websocket)
    try:
        site.limits.spend(limits.REQUESTS_BY_ADDRESS, address_of(websocket))
        if not (bearer_of(websocket) or from_own_page(websocket)):
            raise Refusal(ErrorCode.OTHER_SITE, _("That request came from another site's page."))
        caller = await dependencies.player(websocket)
        room, seat = await seats.seated(site, caller, table_id)
    except EXPECTED:
        with suppress(*_CLOSED):
            await websocket.close()
        return
    with suppress(*_CLOSED):
        await websocket.accept()
        if site.limits.enabled and site.presence.sockets_of(caller.id) >= limits.SOCKETS_A_PLAYER:
            await websocket.close(status.WS_1008_POLICY_VIOLATION, "Too many tables are open.")
        else:
            await TableSocket(websocket, site, caller, room, seat).serve()


class TableSocket:
    """Sending goes through an outbox, so that nobody ever waits for a slow reader."""

    def __init__(
        self, websocket: WebSocket, site: Site, caller: Caller, room: Room, seat: Seat
    ) -> None:
        self._websocket, self._site, self._caller = websocket, site, caller
        self._room, self._seat = room, seat
        self._language = language_of(websocket)
        self._outbox: list[str] = []
        self._queued: asyncio.Future[None] | None = None  # wakes the sender
        self._close_code: int | None = None
        self._receiver: asyncio.Task[Any] | None = None  # while it waits for a message

    async def serve(self) -> None:
        presence, room = self._site.presence, self._room
        sender = asyncio.create_task(self._send_all())
        try:
            await presence.arrive(self, room, self._seat, self._caller)
            self.notify(Update.LOG)
            if room.meta.chat:
                self.notify(Update.CHAT)
            # In a task of its own, so that a message need not wake every middleware above.
            await asyncio.create_task(self._receive_all())
        finally:
            sender.cancel()
            await presence.leave(self, room)
        if self._close_code:
            with suppress(TimeoutError, *_CLOSED):
                async with asyncio.timeout(1):
                    await self._websocket.close(self._close_code)

    def notify(self, update: Update) -> None:
        if update is Update.CHAT:
            chat = self._room.meta.chat
            lines = [ChatLineJson(seat=seat, text=text, at=at) for seat, text, at in chat]
            self._queue({"type": "chat", "lines": lines})
        else:
            table = self._room.payload(self._seat, self._site.clock.now())
            self._queue({"type": "table" if update is Update.LOG else "aside", "table": table})

    def disconnect(self) -> None:
        self._close(status.WS_1008_POLICY_VIOLATION)

    def _queue(self, message: ServerMessage) -> None:
        if len(self._outbox) >= LONGEST_BACKLOG:
            self._close(status.WS_1013_TRY_AGAIN_LATER)
        elif not self._close_code:
            self._outbox.append(encode(message, self._language).decode())
            if self._queued and not self._queued.done():
                self._queued.set_result(None)

    async def _reply(self, message: ServerMessage) -> None:
        self._queue(message)
        await asyncio.sleep(0)  # a flood must starve neither the sender nor the other tables

    def _close(self, code: int) -> None:
        """Cancel the wait for a message, but never a move that is being stored."""
        if not self._close_code and self._receiver:
            self._receiver.cancel()
        self._close_code = self._close_code or code

    async def _send_all(self) -> None:
        loop = asyncio.get_running_loop()
        with suppress(*_CLOSED):
            while True:
                while self._outbox:
                    await self._websocket.send_text(self._outbox.pop(0))
                self._queued = loop.create_future()
                await self._queued

    async def _receive_all(self) -> None:
        task = asyncio.current_task()
        while not self._close_code:
            self._receiver = task
            try:
                frame = await self._websocket.receive()
            except asyncio.CancelledError:
                if self._close_code:
                    return
                raise
            finally:
                self._receiver = None
            if self._close_code or frame["type"] == "websocket.disconnect":
                return
            try:
                await self._handle(frame.get("text") or frame.get("bytes") or "")
            except EXPECTED as error:
                await self._reply({"type": "error", "error": as_refusal(error).to_json()})

    async def _handle(self, data: str | bytes) -> None:
        self._site.limits.spend(limits.MOVES, self._caller.id)
        try:
            message = orjson.loads(data)
        except orjson.JSONDecodeError:
            raise Refusal(ErrorCode.MALFORMED, _("That message is not JSON.")) from None
        match message:
            case {"type": "move", "version": version, "move": str(move)} if type(version) is int:
                await moves.move(self._site, self._room, self._seat, version, move)
            case {"type": "ping"}:
                await self._reply({"type": "pong"})
            case _:
                raise Refusal(ErrorCode.MALFORMED, _USAGE)
