"""A player's live line to a table."""

import asyncio
from contextlib import suppress
from typing import Any

import orjson
from fastapi import APIRouter, WebSocket, WebSocketDisconnect, status

from ginrummy.engine.seats import Seat
from ginrummy.service import limits
from ginrummy.service.errors import EXPECTED, Code, Refusal, as_refusal
from ginrummy.service.live.room import News, Room
from ginrummy.service.people.guests import Caller
from ginrummy.service.play import moves
from ginrummy.service.site import Site
from ginrummy.table.payload import show
from ginrummy.web import dependencies
from ginrummy.web.middleware import address_of, bearer_of, from_own_page

router = APIRouter()

LONGEST_BACKLOG = 64
# What a send raises on a line that has just closed.
_GONE = (WebSocketDisconnect, RuntimeError)


@router.websocket("/tables/{table_id}/socket")
async def table_socket(websocket: WebSocket, table_id: str) -> None:
    site = await dependencies.site_of(websocket)
    try:
        site.limits.spend(limits.REQUESTS_BY_ADDRESS, address_of(websocket))
        if not (bearer_of(websocket) or from_own_page(websocket)):
            raise Refusal(Code.OTHER_SITE, "That socket came from another site's page.")
        caller = await dependencies.player(websocket)
        room, seat = await moves.seated(site, caller, table_id)
    except EXPECTED:
        with suppress(*_GONE):
            await websocket.close()
        return
    with suppress(*_GONE):
        await websocket.accept()
        if site.limits.enabled and site.presence.sockets_of(caller.id) >= limits.SOCKETS_A_PLAYER:
            await websocket.close(status.WS_1008_POLICY_VIOLATION, "Too many tables are open.")
        else:
            await Line(websocket, site, caller, room, seat).serve()


class Line:
    """Sending goes through an outbox, so that nobody ever waits for a slow reader."""

    def __init__(
        self, websocket: WebSocket, site: Site, caller: Caller, room: Room, seat: Seat
    ) -> None:
        self._websocket, self._site, self._caller = websocket, site, caller
        self._room, self._seat = room, seat
        self._outbox: list[str] = []
        self._posted: asyncio.Future[None] | None = None  # wakes the sender
        self._closing: int | None = None  # the code to close with
        self._listening: asyncio.Task[Any] | None = None  # while it waits for a message

    async def serve(self) -> None:
        site, room, caller = self._site, self._room, self._caller
        sender = asyncio.create_task(self._send_all())
        try:
            await site.presence.arrive(self, room, self._seat, caller.id, caller.token_hash)
            self.tell(News.TABLE)
            if room.company.lines:
                self.tell(News.CHAT)
            # In a task of its own, so that a message need not wake every middleware above.
            await asyncio.create_task(self._hear_all())
        finally:
            sender.cancel()
            await site.presence.leave(self, room)
        if self._closing:
            with suppress(TimeoutError, *_GONE):
                async with asyncio.timeout(1):
                    await self._websocket.close(self._closing)

    def tell(self, news: News) -> None:
        if news is News.CHAT:
            lines = [line._asdict() for line in self._room.company.lines]
            self._post({"type": "chat", "lines": lines})
        else:
            table = show(self._room, self._seat, self._site.clock.now())
            self._post({"type": news.value, "table": table})

    def dismiss(self) -> None:
        self._hang_up(status.WS_1008_POLICY_VIOLATION)

    def _post(self, message: dict[str, Any]) -> None:
        if len(self._outbox) >= LONGEST_BACKLOG:
            self._hang_up(status.WS_1013_TRY_AGAIN_LATER)
        elif not self._closing:
            self._outbox.append(orjson.dumps(message).decode())
            if self._posted and not self._posted.done():
                self._posted.set_result(None)

    async def _answer(self, message: dict[str, Any]) -> None:
        self._post(message)
        await asyncio.sleep(0)  # a flood must starve neither the sender nor the other tables

    def _hang_up(self, code: int) -> None:
        """Break off the wait for a message, but never a move that is being stored."""
        if not self._closing and self._listening:
            self._listening.cancel()
        self._closing = self._closing or code

    async def _send_all(self) -> None:
        loop = asyncio.get_running_loop()
        with suppress(*_GONE):
            while True:
                while self._outbox:
                    await self._websocket.send_text(self._outbox.pop(0))
                self._posted = loop.create_future()
                await self._posted

    async def _hear_all(self) -> None:
        task = asyncio.current_task()
        while not self._closing:
            self._listening = task
            try:
                frame = await self._websocket.receive()
            except asyncio.CancelledError:
                if self._closing:
                    return
                raise
            finally:
                self._listening = None
            if self._closing or frame["type"] == "websocket.disconnect":
                return
            try:
                await self._act_on(frame.get("text") or frame.get("bytes") or "")
            except EXPECTED as error:
                await self._answer({"type": "error", "error": as_refusal(error).to_json()})

    async def _act_on(self, data: str | bytes) -> None:
        self._site.limits.spend(limits.MOVES, self._caller.id)
        try:
            message = orjson.loads(data)
        except orjson.JSONDecodeError:
            raise Refusal(Code.MALFORMED, "That message is not JSON.") from None
        match message:
            case {"type": "move", "version": version, "move": str(move)} if type(version) is int:
                await moves.move(self._site, self._room, self._seat, version, move)
            case {"type": "ping"}:
                await self._answer({"type": "pong"})
            case _:
                raise Refusal(Code.MALFORMED, 'Send {"type": "move", "version": N, "move": "…"}.')
