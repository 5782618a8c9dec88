"""A player's live line to a table."""

import asyncio
from contextlib import suppress
from typing import Any

import orjson
from fastapi import APIRouter, WebSocket, WebSocketDisconnect, status

from ginrummy.engine.showdown import Seat
from ginrummy.service import limits, play
from ginrummy.service.guests import Caller
from ginrummy.service.refusals import EXPECTED, Code, Refusal, as_refusal
from ginrummy.service.room import News, Room
from ginrummy.service.showing import show
from ginrummy.service.site import Site
from ginrummy.web import callers
from ginrummy.web.gate import address_of, bearer_of, from_own_page

router = APIRouter()

LONGEST_BACKLOG = 64
# What a send raises on a line that has just closed.
_GONE = (WebSocketDisconnect, RuntimeError)


@router.websocket("/tables/{table_id}/socket")
async def table_socket(websocket: WebSocket, table_id: str) -> None:
    site = await callers.site_of(websocket)
    try:
        site.limits.spend(limits.REQUESTS_BY_ADDRESS, address_of(websocket))
        if not (bearer_of(websocket) or from_own_page(websocket)):
            raise Refusal(Code.OTHER_SITE, "That socket came from another site's page.")
        caller = await callers.player(websocket)
        room, seat = await play.seated(site, caller, table_id)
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
    """Sending goes through a queue, so that nobody ever waits for a slow reader."""

    def __init__(
        self, websocket: WebSocket, site: Site, caller: Caller, room: Room, seat: Seat
    ) -> None:
        self._websocket, self._site, self._caller = websocket, site, caller
        self._room, self._seat = room, seat
        self._outbox: asyncio.Queue[bytes] = asyncio.Queue(LONGEST_BACKLOG)
        self._closing: int | None = None  # the code to close with
        self._alarm = asyncio.timeout(None)
        self._listening = False

    async def serve(self) -> None:
        site, room, caller = self._site, self._room, self._caller
        sender = asyncio.create_task(self._send_all())
        try:
            await site.presence.arrive(self, room, self._seat, caller.id, caller.token_hash)
            self.tell(News.TABLE)
            if room.company.lines:
                self.tell(News.CHAT)
            with suppress(TimeoutError):
                async with self._alarm:
                    await self._hear_all()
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
        if self._outbox.full():
            self._hang_up(status.WS_1013_TRY_AGAIN_LATER)
        elif not self._closing:
            self._outbox.put_nowait(orjson.dumps(message))

    def _hang_up(self, code: int) -> None:
        """Break off the wait for a message, but never a move that is being stored."""
        if not self._closing and self._listening:
            self._alarm.reschedule(0)
        self._closing = self._closing or code

    async def _send_all(self) -> None:
        with suppress(*_GONE):
            while True:
                await self._websocket.send_text((await self._outbox.get()).decode())

    async def _hear_all(self) -> None:
        while not self._closing:
            self._listening = True
            try:
                frame = await self._websocket.receive()
            finally:
                self._listening = False
            if self._closing or frame["type"] == "websocket.disconnect":
                return
            try:
                await self._act_on(frame.get("text") or frame.get("bytes") or "")
            except EXPECTED as error:
                self._post({"type": "error", "error": as_refusal(error).to_json()})
                await asyncio.sleep(0)  # a flood of refusals must not starve the other tables

    async def _act_on(self, data: str | bytes) -> None:
        self._site.limits.spend(limits.MOVES, self._caller.id)
        try:
            message = orjson.loads(data)
        except orjson.JSONDecodeError:
            raise Refusal(Code.MALFORMED, "That message is not JSON.") from None
        match message:
            case {"type": "move", "version": version, "move": str(move)} if type(version) is int:
                await play.move(self._site, self._room, self._seat, version, move)
            case {"type": "ping"}:
                self._post({"type": "pong"})
            case _:
                raise Refusal(Code.MALFORMED, 'Send {"type": "move", "version": N, "move": "…"}.')
