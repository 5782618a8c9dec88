"""One table in this process's memory, and the sockets that are subscribed to it."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum
from functools import lru_cache
from typing import NamedTuple, Protocol, cast

import orjson

from ginrummy.engine.cards import Cards
from ginrummy.engine.record import Record
from ginrummy.engine.seats import Pair, Seat
from ginrummy.service.live.site_time import SiteTime
from ginrummy.table import clocks, payload
from ginrummy.table.answers import CommonJson, HandJson, TableJson
from ginrummy.table.meta import TableMeta
from ginrummy.table.state import Status, Table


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
        self._cached_json: CommonJson | None = None

    @property
    def names(self) -> Pair[str]:
        return self.meta.names(self.table.setup)

    @property
    def has_running_clock(self) -> bool:
        return clocks.deadline(self.table) is not None

    def record(self) -> Record:
        return self.table.record(self.names)

    def payload(self, seat: Seat) -> TableJson:
        """Some parts are JSON text already, so the result is only for `orjson.dumps`."""
        table, meta = self.table, self.meta
        if self._cached_json is None:
            parts = payload.for_both(table, meta).items()
            self._cached_json = cast(CommonJson, {key: _encoded(part) for key, part in parts})
        moment = self._clock.moment()
        return payload.for_seat(self._cached_json, table, meta, seat, moment, _hand_of_ten)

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
            self._cached_json = None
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


def _encoded(part: object) -> object:
    """As JSON text, unless it has a `Message` to translate. This saves 2% of a move's CPU."""
    if type(part) not in (dict, list, Status):
        return part
    try:
        text = orjson.dumps(part, option=orjson.OPT_PASSTHROUGH_SUBCLASS)
    except TypeError:
        return part
    return orjson.Fragment(text.decode())  # orjson's own bytes keep spare capacity


@lru_cache(maxsize=16_384)
def _hand_of_ten(cards: Cards) -> HandJson:
    """It is sent three times between a discard and the next draw. This saves another 3%."""
    return cast(HandJson, _encoded(payload.hand_of_ten(cards)))
