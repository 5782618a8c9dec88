"""The listener that plays Hank's turns: it hands him his view, and stores his move."""

from weakref import WeakSet

from ginrummy.bots.levels import Level
from ginrummy.engine.view import View, view_of
from ginrummy.service.failures import Job
from ginrummy.service.live.events import Events
from ginrummy.service.live.hank import Hank
from ginrummy.service.live.room import Room
from ginrummy.service.live.rooms import NewEntry, RoomLoaded, Rooms
from ginrummy.service.tasks import Tasks
from ginrummy.store.events import Moved
from ginrummy.table.setup import BOT_SEAT, Bot


class BotDriver:
    def __init__(self, hank: Hank, rooms: Rooms, tasks: Tasks, events: Events) -> None:
        self._hank, self._rooms, self._tasks = hank, rooms, tasks
        self._playing: set[Room] = set()
        self._his_rooms: WeakSet[Room] = WeakSet()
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
        bot = room.table.setup.bot
        if bot is None or room in self._playing:
            return
        self._his_rooms.add(room)
        if not self._tasks.is_paused(job := Job("Playing Hank's turn", room.id)):
            self._playing.add(room)
            self._tasks.start(self._play_turn(room, bot), job)

    async def _play_turn(self, room: Room, bot: Bot) -> None:
        try:
            await self._rooms.refresh(room)
            while room.table.game.turn == BOT_SEAT:
                await self._move(room, bot)
        finally:
            self._playing.remove(room)

    async def _move(self, room: Room, bot: Bot) -> None:
        seen = room.table
        view = view_of(seen.game, BOT_SEAT)
        entry = _scripted(view, bot) or NewEntry(
            BOT_SEAT, *await self._hank.move(view, Level(bot.level))
        )
        await self._rooms.change(room, lambda table, _: entry if table is seen else None)


def _scripted(view: View, bot: Bot) -> NewEntry | None:
    made = sum(seat == BOT_SEAT for seat, _ in view.history)
    if made < len(bot.script) and bot.script[made] in view.legal:
        return NewEntry(BOT_SEAT, bot.script[made].text)
    return None
