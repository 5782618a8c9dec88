"""Sitting down: by name, at whichever table has waited longest, or in ranked play."""

import time
from contextlib import suppress
from dataclasses import replace

from sqlalchemy import Connection

from ginrummy.engine.rules import Rules
from ginrummy.features.lobby import queries
from ginrummy.i18n import _
from ginrummy.refusals import ErrorCode, Refusal
from ginrummy.service.caller import Caller
from ginrummy.service.live.damaged_tables import DamagedTable, setup_if_whole
from ginrummy.service.live.room import Room
from ginrummy.service.play import moves, seats
from ginrummy.service.site import Site
from ginrummy.service.tables import setups
from ginrummy.service.tables.create import add_table, limit_new_tables
from ginrummy.service.tables.joining import sit
from ginrummy.store.errors import Conflict
from ginrummy.store.sweep import DAY, HOUR
from ginrummy.table.log import JOIN, JOIN_UNRATED
from ginrummy.table.meta import Seating
from ginrummy.table.setup import Counted, Setup
from ginrummy.text import spoken_key

# How long a host may be gone before nobody more is sent to the table.
HOST_AWAY_SECONDS = {Seating.PUBLIC: 60, Seating.RANKED: 30}
# Between the same two players, so that neither can feed the other points.
RATED_GAMES_A_DAY = 5
_TRIES = 20


async def _have_met_too_often(site: Site, caller: Caller, room: Room) -> bool:
    """Each player has one ranked game at a time, so the count can't change before this one ends."""
    host_id = room.meta.occupants[0].player_id
    if not (room.table.rated and host_id):
        return False
    # A game that a wrong clock has dated far ahead must not count until that day comes.
    now = time.time()
    met = await site.database.read(queries.rated_between, caller.id, host_id, now - DAY, now + HOUR)
    return met >= RATED_GAMES_A_DAY


async def find_named(site: Site, caller: Caller, typed: str) -> Room:
    name = setups.TABLE_NAME.clean_search(typed)
    with site.limit_guesses(caller, ErrorCode.NOT_FOUND):
        table_id = await site.database.read(queries.named, spoken_key(name))
        if table_id is None:
            message = _("No table called “{name}” is waiting for a player.", name=name)
            raise Refusal(ErrorCode.NOT_FOUND, message)
    return await site.rooms.get(table_id)


async def join_named(site: Site, caller: Caller, typed: str) -> Room:
    return await sit(site, caller, await find_named(site, caller, typed))


async def anyone(site: Site, caller: Caller) -> Room:
    limit_new_tables(site, caller)
    setup = setups.public(site.settings.rules, setups.PUBLIC_MOVE_SECONDS)
    return await _pair(site, caller, Seating.PUBLIC, setup)


def ranked_setup(rules: Rules) -> Setup:
    setup = setups.public(rules, setups.PUBLIC_MOVE_SECONDS)
    return replace(setup, counts=setup.counts | {Counted.RATING})


async def call_off_outdated(site: Site) -> None:
    """Nobody is paired under rules that are no longer the site's, so nobody should wait there."""
    for table_id, stored in await site.database.read(queries.waiting_ranked):
        if not _has_rules(table_id, stored, site.settings.rules):
            await moves.call_off_if_waiting(site, table_id)


def _has_rules(table_id: str, stored_setup: str, rules: Rules) -> bool:
    setup = setup_if_whole(table_id, stored_setup)
    return setup is not None and setup.rules == rules


async def ranked(site: Site, caller: Caller) -> Room:
    if not caller.player.has_account:
        raise Refusal(ErrorCode.NEEDS_ACCOUNT, _("Ranked games need an account."))
    await call_off_outdated(site)
    if table_id := await site.database.read(queries.open_ranked, caller.id):
        with suppress(DamagedTable):  # which has given up the player's one ranked seat
            room, seat = await seats.seated(site, caller, table_id)
            await site.presence.mark_seen(room, seat)
            return room
    limit_new_tables(site, caller)
    # A host who has gone must ask again, or two people could wait side by side for ever.
    seen_since = site.clock.now() - HOST_AWAY_SECONDS[Seating.RANKED]
    for left in await site.database.read(
        queries.waiting, Seating.RANKED, seen_since, host_present=False
    ):
        await moves.call_off_if_waiting(site, left.id)
    return await _pair(site, caller, Seating.RANKED, ranked_setup(site.settings.rules))


async def _pair(site: Site, caller: Caller, seating: Seating, setup: Setup) -> Room:
    """Sit at the longest-waiting table of this sort, or else open one with this set-up."""

    def find_or_open(connection: Connection, now: float) -> str:
        """In one transaction, so that two who ask at once meet each other."""
        if seating is Seating.RANKED and (own := queries.open_ranked(connection, caller.id)):
            return own
        seen_since = now - HOST_AWAY_SECONDS[seating]
        waiting = queries.waiting(connection, seating, seen_since, most=100, shown_to=caller.id)
        if seating is Seating.PUBLIC:  # whoever has left one has turned its terms down
            left = queries.left_by(connection, caller.id, [table.id for table in waiting])
            waiting = [table for table in waiting if table.id not in left]
        else:
            waiting = [each for each in waiting if _has_rules(each.id, each.setup, setup.rules)]
        if waiting:
            return min(waiting, key=lambda table: table.host_id == caller.id).id
        return add_table(connection, seating, setup, caller.id, now)

    for _try in range(_TRIES):
        table_id = await site.database.write(find_or_open, site.clock.now())
        with suppress(Refusal, Conflict):  # somebody else was quicker, or the table is damaged
            room = await site.rooms.get(table_id)
            move = JOIN_UNRATED if await _have_met_too_often(site, caller, room) else JOIN
            return await sit(site, caller, room, move)
    raise Conflict
