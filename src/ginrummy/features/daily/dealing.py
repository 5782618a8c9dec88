"""Giving each player their one table of a day."""

import hmac
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta

from sqlalchemy import Connection

from ginrummy.bots.levels import Level
from ginrummy.engine.rules import PRESETS
from ginrummy.features.daily import queries
from ginrummy.i18n import _
from ginrummy.refusals import ErrorCode, Refusal
from ginrummy.service.caller import Caller
from ginrummy.service.live.room import Room
from ginrummy.service.site import Site
from ginrummy.service.tables.create import add_table, limit_new_tables
from ginrummy.store import site_keys
from ginrummy.table.meta import Seating
from ginrummy.table.setup import BOT_SEAT, Bot, Counted, Setup, Shuffled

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
    table_id = await site.database.read(queries.table_of, caller.id, str(day))
    if table_id is None:
        limit_new_tables(site, caller)
        table_id = await site.database.write(_open_once, caller.id, str(day), site.clock.now())
    return await site.rooms.get(table_id)


def _open_once(connection: Connection, player_id: str, day: str, now: float) -> str:
    if table_id := queries.table_of(connection, player_id, day):
        return table_id
    key = site_keys.get_or_create(connection, "daily")
    seed = hmac.digest(key.encode(), day.encode(), "sha256").hex()
    table_id = add_table(connection, Seating.DAILY, setup_for(day, seed), player_id, now)
    queries.add(connection, table_id, day)
    return table_id
