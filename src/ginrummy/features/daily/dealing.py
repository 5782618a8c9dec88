"""The daily deal: one short game against Expert, with the same cards for everyone on the site."""

import hmac
from datetime import date

from sqlalchemy import Connection

from ginrummy.features.daily import days, queries
from ginrummy.i18n import _
from ginrummy.refusals import ErrorCode, Refusal
from ginrummy.service.caller import Caller
from ginrummy.service.live.room import Room
from ginrummy.service.site import Site
from ginrummy.service.tables import setups
from ginrummy.service.tables.new_tables import add_table, limit_new_tables
from ginrummy.store import site_keys
from ginrummy.table.meta import Seating


async def own_table(site: Site, caller: Caller, day: date) -> Room:
    if not days.is_open(day):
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
    return add_table(connection, Seating.DAILY, setups.daily(day, seed), player_id, now)
