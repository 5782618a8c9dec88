"""Hank at his tables: whenever it is his turn, he is handed his view and his move is stored."""

from ginrummy.bots.levels import Level
from ginrummy.engine.view import View, view_of
from ginrummy.service.live.room import Room
from ginrummy.service.live.rooms import Rooms, Step
from ginrummy.service.live.workers import Worker, hanks_move, hanks_version
from ginrummy.service.tasks import Chores
from ginrummy.table import tutorial
from ginrummy.table.setup import HANK_SEAT


class Hank:
    def __init__(self, rooms: Rooms, chores: Chores) -> None:
        self.player = Worker(longest_queue=10_000)
        self.reviewer = Worker(longest_queue=20, low_priority=True)
        self._rooms, self._chores = rooms, chores
        self._thinking: set[Room] = set()
        self._version: str | None = None
        rooms.on_change = self._look_at

    async def version(self) -> str:
        self._version = self._version or await self.player.run(hanks_version)
        return self._version

    def _look_at(self, room: Room) -> None:
        table = room.table
        if table.setup.level and table.game.turn == HANK_SEAT and room not in self._thinking:
            self._thinking.add(room)
            self._chores.start(self._take_turn(room, table.setup.level))

    async def _take_turn(self, room: Room, level: Level) -> None:
        try:
            while room.table.game.turn == HANK_SEAT:
                await self._move(room, level)
        finally:
            self._thinking.remove(room)

    async def _move(self, room: Room, level: Level) -> None:
        seen = room.table
        view = view_of(seen.game, HANK_SEAT)
        scripted = _scripted(view) if seen.setup.practice == "tutorial" else None
        step = scripted or Step(HANK_SEAT, *await self.player.run(hanks_move, view, level))
        await self._rooms.change(room, lambda table, _: step if table is seen else None)

    async def stop(self) -> None:
        await self.player.stop()
        await self.reviewer.stop()


def _scripted(view: View) -> Step | None:
    made = sum(seat == HANK_SEAT for seat, _ in view.history)
    replies = tutorial.REPLIES[made : made + 1]
    return Step(HANK_SEAT, replies[0].text) if replies and replies[0] in view.legal else None
