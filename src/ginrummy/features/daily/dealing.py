"""Giving each player their one table of a day, and hiding its cards until they have had it."""

import hmac
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta

from sqlalchemy import Connection, insert, select

from ginrummy.bots.levels import Level
from ginrummy.engine.rules import PRESETS
from ginrummy.features.daily.schema import daily_tables
from ginrummy.i18n import _
from ginrummy.refusals import ErrorCode, ErrorJson, Refusal
from ginrummy.service.caller import Caller
from ginrummy.service.live.damaged_tables import DamagedTable
from ginrummy.service.live.room import Room
from ginrummy.service.site import Site
from ginrummy.service.tables.create import add_table, limit_new_tables
from ginrummy.store import site_keys
from ginrummy.store.schema.games import seats, tables
from ginrummy.store.schema.results import results
from ginrummy.table.meta import Seating
from ginrummy.table.setup import BOT_SEAT, Bot, Counted, Setup, Shuffled
from ginrummy.table.state import Status

TARGET = 50


def open_days() -> list[date]:
    """The day is the player's own, so it may be the one before or after UTC's."""
    today = datetime.now(UTC).date()
    return [today + timedelta(days) for days in (-1, 0, 1)]


def is_open(day: date) -> bool:
    return day in open_days()


def setup_for(date: str, seed: str) -> Setup:
    """Its rules are not the site's, which the host could change in the middle of a day."""
    return Setup(
        rules=replace(PRESETS["standard"], target=TARGET),
        dealer=BOT_SEAT,
        opponent=Bot(Level.EXPERT.value),
        deals=Shuffled(seed, uses_cuts=False),
        allows=frozenset(),
        counts=frozenset({Counted.STATISTICS}),
        daily=date,
    )


async def own_table(site: Site, caller: Caller, day: date) -> Room:
    if not is_open(day):
        raise Refusal(
            ErrorCode.MALFORMED,
            _("The deal of {date} is not open. Is the date on your device right?", date=day),
        )
    table_id = await site.database.read(table_of, caller.id, str(day))
    if table_id is None:
        limit_new_tables(site, caller)
        table_id = await site.database.write(_open_once, caller.id, str(day), site.clock.now())
    return await site.rooms.get(table_id)


def _open_once(connection: Connection, player_id: str, day: str, now: float) -> str:
    if table_id := table_of(connection, player_id, day):
        return table_id
    key = site_keys.get_or_create(connection, "daily")
    seed = hmac.digest(key.encode(), day.encode(), "sha256").hex()
    table_id = add_table(connection, Seating.DAILY, setup_for(day, seed), player_id, now)
    connection.execute(insert(daily_tables), {"table_id": table_id, "date": day})
    return table_id


def table_of(connection: Connection, player_id: str, date: str) -> str | None:
    """One that was called off showed no card, so it was no try."""
    theirs = (
        select(tables.c.id)
        .select_from(daily_tables.join(tables).join(seats).outerjoin(results))
        .where(daily_tables.c.date == date, seats.c.player_id == player_id)
        .where(tables.c.status != Status.CANCELLED.value)
    )
    return connection.scalars(theirs.order_by(results.c.at.nulls_last(), tables.c.id)).first()


class StillPlayable(Refusal):
    """It names the day, so that the page can offer that deal rather than today's."""

    def __init__(self, day: str) -> None:
        super().__init__(
            ErrorCode.NOT_NOW,
            _("This game is a daily deal. Its cards stay hidden while you could still play it."),
        )
        self.day = day

    def to_json(self) -> ErrorJson:
        return {**super().to_json(), "daily": self.day}


async def check_no_spoiler(site: Site, caller: Caller | None, setup: Setup) -> None:
    if setup.daily and await _would_spoil(site, caller, setup.daily):
        raise StillPlayable(setup.daily)


async def _would_spoil(site: Site, caller: Caller | None, day: str) -> bool:
    """A game that was begun in time can be finished after its day has closed."""
    own_id = await site.database.read(table_of, caller.id, day) if caller else None
    if own_id is None:
        return is_open(date.fromisoformat(day))
    try:
        return (await site.rooms.get(own_id)).table.status.is_open
    except DamagedTable:  # they have had their one try
        return False
