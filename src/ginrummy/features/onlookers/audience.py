"""One table's onlookers in this process. The room has one subscriber for all of them."""

import asyncio
from dataclasses import dataclass
from typing import Protocol

from ginrummy.features.onlookers.payload import WatchedTableJson, for_onlookers
from ginrummy.service.caller import Caller
from ginrummy.service.live.room import Room, Update
from ginrummy.service.site import Site

# The players are sent a move first. Whatever else happens in this time shares its message.
DELAY_SECONDS = 0.1
# A move may arrive in the middle of a broadcast, and waits for one batch at most.
SENT_AT_ONCE = 8
PAUSE_SECONDS = 0.002


@dataclass(frozen=True, eq=False)
class Snapshot:
    """A table at one moment. It is hashed by identity, so that its encoding can be cached."""

    table: WatchedTableJson


class Onlooker(Protocol):
    caller: Caller | None
    address: str

    def show(self, snapshot: Snapshot) -> None:
        """Must neither wait nor raise."""

    def disconnect(self) -> None: ...


class Audience:
    def __init__(self, site: Site, room: Room) -> None:
        self._site, self.room = site, room
        self.onlookers: set[Onlooker] = set()
        self._is_behind = self._is_broadcasting = False

    def snapshot(self) -> Snapshot:
        return Snapshot(for_onlookers(self.room.table, self.room.meta, self._site.clock.moment()))

    def notify(self, update: Update) -> None:
        if update is Update.CHAT:
            return
        self._is_behind = True
        if not self._is_broadcasting:
            self._is_broadcasting = True
            self._site.tasks.start(self._catch_up())

    def disconnect(self) -> None:
        for onlooker in self.onlookers:
            onlooker.disconnect()

    async def _catch_up(self) -> None:
        try:
            while self._is_behind:
                await asyncio.sleep(DELAY_SECONDS)
                self._is_behind = False
                await self._broadcast(self.snapshot())
        finally:
            self._is_broadcasting = False

    async def _broadcast(self, snapshot: Snapshot) -> None:
        """To those here now. Whoever comes meanwhile is shown a later table on arriving."""
        for sent, onlooker in enumerate(list(self.onlookers), 1):
            onlooker.show(snapshot)
            if sent % SENT_AT_ONCE == 0:
                await asyncio.sleep(PAUSE_SECONDS)
