"""A live table in this process's memory: its state, its company, and who is watching."""

import asyncio
import time
from enum import Enum
from typing import Any, Protocol

from ginrummy.engine.record import Record
from ginrummy.engine.seats import Pair, Seat
from ginrummy.service.errors import Code, Refusal
from ginrummy.service.people.names import FORMER_PLAYER, HANK
from ginrummy.store.notifications import Change
from ginrummy.store.tables import Company
from ginrummy.table.state import Table

CLAIM_SECONDS = 600


class News(Enum):
    TABLE = "table"
    ASIDE = "aside"
    CHAT = "chat"


class Watcher(Protocol):
    def tell(self, news: News) -> None:
        """Must not wait, nor raise."""

    def dismiss(self) -> None:
        """The watcher has no place here any more."""


class Room:
    def __init__(self, table: Table, company: Company) -> None:
        self.id = company.row.id
        self.table = table
        self.company = company
        self.watchers: dict[Watcher, str] = {}  # each with its player's id
        self.lock = asyncio.Lock()  # one change at a time
        self.stale: Change | None = None  # what the database may have that we don't
        self.used_at = time.monotonic()
        self.backdrop: dict[str, Any] | None = None  # kept by `show` for the length of a hand

    def seat_of(self, player_id: str) -> Seat | None:
        for seat, sitter in enumerate(self.company.sitters):
            if sitter.player_id == player_id:
                return seat
        return None

    @property
    def names(self) -> Pair[str]:
        names = [sitter.name or FORMER_PLAYER for sitter in self.company.sitters]
        return names[0], names[1] if names[1:] else HANK if self.table.setup.level else ""

    def record(self) -> Record:
        return self.table.record(self.names)

    def reviewable(self) -> Record:
        """Between people, Hank's opinion would be a hint for the hands to come."""
        if self.table.status.is_open and not self.table.setup.level:
            raise Refusal(Code.NOT_NOW, "A game between people is reviewed when it is over.")
        return self.record()

    def claim_in(self, seat: Seat, now: float) -> float | None:
        """How long until this seat may claim the game, if the opponent stays away."""
        table = self.table
        if table.setup.move_seconds or table.setup.level or table.game.hand is None:
            return None
        opponent = self.company.sitters[1 - seat]
        if opponent.here or not table.waits_for(1 - seat):
            return None
        return max(0.0, max(table.since, opponent.seen_at) + CLAIM_SECONDS - now)

    def doubt(self, change: Change) -> None:
        if self.stale is not Change.ANYTHING:
            self.stale = change

    def update(self, table: Table, company: Company | None = None) -> None:
        """Take in what is safely stored, and only then tell the watchers."""
        news = [News.TABLE] if table is not self.table else []
        if company or not table.is_in_the_hand_of(self.table):
            self.backdrop = None
        if company:
            if not news and _on_show(company) != _on_show(self.company):
                news.append(News.ASIDE)
            if company.lines != self.company.lines:
                news.append(News.CHAT)
            self.company = company
            for watcher, player_id in list(self.watchers.items()):
                if self.seat_of(player_id) is None:
                    del self.watchers[watcher]
                    watcher.dismiss()
        self.table = table
        for item in news:
            for watcher in self.watchers:
                watcher.tell(item)


def _on_show(company: Company) -> object:
    sitters = [sitter._replace(seen_at=0) for sitter in company.sitters]
    return sitters, company.rematch, company.series
