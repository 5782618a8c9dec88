"""The listener that plays Hank's turns: it hands him his view, and stores his move."""

from weakref import WeakSet

from ginrummy import solo
from ginrummy.service.failures import Job
from ginrummy.service.live.events import Events
from ginrummy.service.live.hank import Hank
from ginrummy.service.live.room import Room
from ginrummy.service.live.rooms import RoomLoaded, Rooms
from ginrummy.service.tasks import Tasks
from ginrummy.store.events import Moved
from ginrummy.table.setup import BOT_SEAT
from ginrummy.table.state import Status


class BotDriver:
    def __init__(self, hank: Hank, rooms: Rooms, tasks: Tasks, events: Events) -> None:
        self._hank, self._rooms, self._tasks = hank, rooms, tasks
        self._playing: set[Room] = set()
        self._his_rooms: WeakSet[Room] = WeakSet()  # so that `resume` need not visit every table
        events.subscribe(Moved, self._on_event)
        events.subscribe(RoomLoaded, self._on_event)

    def _on_event(self, event: Moved | RoomLoaded) -> None:
        """A table that is not in memory here is played by the process that has it."""
        if room := self._rooms.in_memory(event.table_id):
            self._start(room)

    def resume(self) -> None:
        """Play any turn that an outage or a worker's death cut short."""
        for room in self._his_rooms:
            if room.table.game.turn == BOT_SEAT and self._rooms.in_memory(room.id) is room:
                self._start(room)

    def _start(self, room: Room) -> None:
        if room.table.setup.bot is None or room in self._playing:
            return
        self._his_rooms.add(room)
        if room.table.status is Status.PLAYING:
            self._hank.wake()
        if not self._tasks.is_paused(job := Job("Playing Hank's turn", room.id)):
            self._playing.add(room)
            self._tasks.start(self._play_turn(room), job)

    async def _play_turn(self, room: Room) -> None:
        try:
            await self._rooms.refresh(room)
            while turn := solo.turn_due(room.table):
                await self._move(room, turn)
        finally:
            self._playing.remove(room)

    async def _move(self, room: Room, turn: solo.Turn) -> None:
        """His move is dropped if the table has changed while he thought."""
        seen = room.table
        entry = await self._hank.reply(turn)
        await self._rooms.change(room, lambda table, _: entry if table is seen else None)
