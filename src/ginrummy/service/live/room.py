"""One table in this process's memory, and the sockets that are subscribed to it."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum
from typing import NamedTuple, Protocol

from ginrummy.engine.hand import Hand
from ginrummy.engine.record import Record
from ginrummy.engine.seats import Pair, Seat
from ginrummy.engine.sheet import LineJson
from ginrummy.engine.view import View
from ginrummy.service.live.site_time import SiteTime
from ginrummy.table import clocks, payload
from ginrummy.table.answers import CommonJson, MovedJson, TableJson
from ginrummy.table.meta import TableMeta
from ginrummy.table.state import Table


class Update(Enum):
    """Which part of a table has changed."""

    LOG = "log"
    META = "meta"
    CHAT = "chat"


class Subscriber(Protocol):
    def notify(self, update: Update) -> None:
        """Must neither wait nor raise."""

    def disconnect(self) -> None:
        """Its player has lost the seat or the session."""


class Room:
    def __init__(self, table: Table, meta: TableMeta, clock: SiteTime) -> None:
        self.id = meta.id
        self._clock = clock
        self.table = table
        self.meta = meta
        self.subscribers: dict[Subscriber, str | None] = {}  # each with its player's id, if seated
        self.arriving = 0  # sockets that are queued to subscribe
        self.lock = asyncio.Lock()  # one change at a time
        self.stale = False  # whether it must be read from the database again
        self.is_updating = False  # whether the lock's holder is taking in a stored change
        self.storing: int | None = None  # the version that this process is writing
        self.used_at = time.monotonic()
        self._common: CommonJson | None = None
        self._sheet: list[LineJson] | None = None

    @property
    def names(self) -> Pair[str]:
        return self.meta.names(self.table.setup)

    @property
    def has_running_clock(self) -> bool:
        return clocks.deadline(self.table) is not None

    def record(self) -> Record:
        return self.table.record(self.names)

    def common(self) -> CommonJson:
        """The same object for as long as only moves in the middle of a hand are made."""
        if self._common is None:
            self._common = payload.for_both(self.table, self.meta, self._sheet)
            self._sheet = self._common["sheet"]
        return self._common

    def payload(self, seat: Seat) -> TableJson:
        return payload.for_seat(self.common(), self.table, self.meta, seat, self._clock.moment())

    def last_move(self, view: View) -> MovedJson:
        return payload.for_move(view, self.table, self.meta, self._clock.moment())

    @contextmanager
    def kept(self) -> Iterator[None]:
        """In memory, however long a socket waits to subscribe."""
        self.arriving += 1
        try:
            yield
        finally:
            self.arriving -= 1

    def invalidate(self) -> None:
        self.stale = True

    def update(self, table: Table, meta: TableMeta | None = None) -> None:
        """Take in what has been stored, and then notify the subscribers."""
        updates = [Update.LOG] if table is not self.table else []
        if meta or not table.is_in_same_hand_as(self.table):
            self._common = None
            if _last_scored(table) is not _last_scored(self.table):
                self._sheet = None
        if meta:
            if not updates and _visible(meta) != _visible(self.meta):
                updates.append(Update.META)
            if meta.chat != self.meta.chat:
                updates.append(Update.CHAT)
            self.meta = meta
            self._disconnect_unseated()
        self.table = table
        for update in updates:
            self.notify(update)

    def notify(self, update: Update) -> None:
        for subscriber in self.subscribers:
            subscriber.notify(update)

    def _disconnect_unseated(self) -> None:
        for subscriber, player_id in list(self.subscribers.items()):
            if player_id and self.meta.seat_of(player_id) is None:
                del self.subscribers[subscriber]
                subscriber.disconnect()


class Seated(NamedTuple):
    room: Room
    seat: Seat


def _visible(meta: TableMeta) -> object:
    occupants = [occupant._replace(seen_at=0) for occupant in meta.occupants]
    kept_for = meta.kept_for and meta.kept_for[:2]
    return occupants, kept_for, meta.rematch, meta.series, meta.onlookers


def _last_scored(table: Table) -> Hand | None:
    game = table.game
    if game.hand and game.hand.result:
        return game.hand
    return game.earlier[-1] if game.earlier else None
