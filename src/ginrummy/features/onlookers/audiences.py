"""The onlookers at each table in this process, and their numbers in the database."""

import asyncio
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from ginrummy.features.onlookers import counts
from ginrummy.features.onlookers.audience import Audience, Onlooker
from ginrummy.i18n import _
from ginrummy.refusals import ErrorCode, Refusal
from ginrummy.service import limits
from ginrummy.service.caller import Caller
from ginrummy.service.live.room import Room
from ginrummy.service.play.seats import is_hidden
from ginrummy.service.site import Site
from ginrummy.service.tasks import RESTING_SECONDS
from ginrummy.store import avoidance, players
from ginrummy.store.events import EventsMissed, KeptApart, PlayerChanged, SeatFilled
from ginrummy.table.setup import Allowance

ONLOOKERS_AN_ADDRESS = 200
# The least time between two counts, each of which is a message to the players.
COUNT_SECONDS = 1
# How long to wait for anyone to come or go, before looking for a dead process's counts.
IDLE_SECONDS = 2


async def check_watchable(site: Site, room: Room, caller: Caller | None) -> None:
    """One answer for both causes, so that nobody learns that they are avoided."""
    if Allowance.WATCH not in room.table.setup.allows or await is_hidden(site, room, caller):
        raise Refusal(ErrorCode.NOT_ALLOWED, _("This table is not open to onlookers."))


class Audiences:
    def __init__(self, site: Site) -> None:
        self._site = site
        self._audiences: dict[str, Audience] = {}
        self._sockets: Counter[str] = Counter()  # by address, and by player
        self._changed = asyncio.Event()
        site.metrics.count("ginrummy_onlookers", "Open sockets of onlookers", self)
        site.events.subscribe(KeptApart, self._on_kept_apart)
        site.events.subscribe(SeatFilled, self._on_seat_filled)
        site.events.subscribe(PlayerChanged, self._on_player_changed)
        site.events.subscribe(EventsMissed, lambda _: self._disconnect_shut_out(*self._audiences))

    def __len__(self) -> int:
        return sum(self._counts().values())

    async def room(self, table_id: str, caller: Caller | None) -> Room:
        """A watched room is kept up to date, so a rush of onlookers need not read it again."""
        audience = self._audiences.get(table_id)
        room = audience.room if audience else await self._site.rooms.get(table_id)
        await check_watchable(self._site, room, caller)
        return room

    def admits(self, onlooker: Onlooker) -> bool:
        within = (self._sockets[who] < most for who, most in _allowances(onlooker).items())
        return all(within) or not self._site.limits.enabled

    @contextmanager
    def watching(self, onlooker: Onlooker, room: Room) -> Iterator[None]:
        """The onlooker is shown the table at once, and again after any change."""
        audience = self._audiences.get(room.id) or self._open(room)
        audience.onlookers.add(onlooker)
        self._note(onlooker, +1)
        try:
            onlooker.show(audience.snapshot())
            yield
        finally:
            audience.onlookers.remove(onlooker)
            self._note(onlooker, -1)
            if not audience.onlookers:
                del self._audiences[room.id], audience.room.subscribers[audience]

    def _open(self, room: Room) -> Audience:
        audience = self._audiences[room.id] = Audience(self._site, room)
        self._site.rooms.subscribe(room, audience, None)
        return audience

    def _note(self, onlooker: Onlooker, change: int) -> None:
        for who in _allowances(onlooker):
            self._sockets[who] += change
            if not self._sockets[who]:
                del self._sockets[who]
        self._changed.set()

    def _counts(self) -> dict[str, int]:
        return {id: len(audience.onlookers) for id, audience in self._audiences.items()}

    async def count_when_due(self) -> None:
        seconds = RESTING_SECONDS if self._site.timekeeper.is_resting else IDLE_SECONDS
        with suppress(TimeoutError):
            await asyncio.wait_for(self._changed.wait(), seconds)
        self._changed.clear()
        await self.count()

    async def count(self) -> None:
        """Compares with what is stored, so it also makes up for any outage or crash."""
        database, mine = self._site.database, (self._site.presence.process_id, self._counts())
        if await database.read(counts.miscounted, *mine):
            await database.write(counts.recount, *mine)

    async def disconnect_signed_out(self) -> None:
        """Only where watching takes a session, as it may have done since they came."""
        if not (self._audiences and self._site.settings.entry_code):
            return
        everyone = [each for audience in self._audiences.values() for each in audience.onlookers]
        tokens = {each: each.caller.token_hash for each in everyone if each.caller}
        ended = await self._site.database.read(players.signed_out, set(tokens.values()))
        for onlooker in everyone:
            if onlooker not in tokens or tokens[onlooker] in ended:
                onlooker.disconnect()

    async def _on_kept_apart(self, event: KeptApart) -> None:
        await self._disconnect_shut_out(*self._tables_of(event.player_id, event.other_id))

    async def _on_player_changed(self, event: PlayerChanged) -> None:
        """A guest's seats may have gone to an account that avoids an onlooker."""
        await self._disconnect_shut_out(*self._tables_of(event.player_id))

    async def _on_seat_filled(self, event: SeatFilled) -> None:
        await self._disconnect_shut_out(event.table_id)

    def _tables_of(self, *player_ids: str) -> list[str]:
        watched = self._audiences.items()
        return [id for id, each in watched if any(map(each.room.meta.mentions, player_ids))]

    async def _disconnect_shut_out(self, *table_ids: str) -> None:
        for table_id in table_ids:
            if audience := self._audiences.get(table_id):
                room = await self._site.rooms.get(table_id)
                ids = {each.caller.id for each in audience.onlookers if each.caller}
                hidden = await self._site.database.read(avoidance.shut_out, room.meta, ids)
                for onlooker in audience.onlookers:
                    if onlooker.caller and onlooker.caller.id in hidden:
                        onlooker.disconnect()


def _allowances(onlooker: Onlooker) -> dict[str, int]:
    """Whom a socket is charged to, and how many each may have."""
    player = {onlooker.caller.id: limits.SOCKETS_A_PLAYER} if onlooker.caller else {}
    return {onlooker.address: ONLOOKERS_AN_ADDRESS, **player}
