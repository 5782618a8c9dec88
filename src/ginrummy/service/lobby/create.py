"""Opening a table: against Hank, for a person, for practice, or for a rematch."""

import secrets
import time
from contextlib import AbstractContextManager, suppress
from dataclasses import replace

from sqlalchemy import Connection

from ginrummy.bots.levels import DEFAULT_LEVEL, Level
from ginrummy.engine.rules import PRESETS, Rules
from ginrummy.engine.seats import Seat
from ginrummy.service import limits
from ginrummy.service.errors import Code, Refusal
from ginrummy.service.live.room import Room
from ginrummy.service.people import names
from ginrummy.service.people.guests import Caller
from ginrummy.service.site import Site
from ginrummy.store import tables
from ginrummy.store.errors import Conflict
from ginrummy.store.tables import Kind, Status, TableRow
from ginrummy.table import tutorial
from ginrummy.table.setup import HANK_SEAT, Setup, first_dealer, new_seed
from ginrummy.table.state import Table


def charge(site: Site, caller: Caller) -> None:
    site.limits.spend(limits.TABLES, caller.id)
    site.limits.spend(limits.TABLES_BY_ADDRESS, caller.address)


def guessing(site: Site, caller: Caller, failure: Code) -> AbstractContextManager[None]:
    """A try at a private table's name, whether to join it or to take it."""
    return site.limits.attempt(
        failure, (limits.GUESSES, caller.id), (limits.GUESSES_BY_ADDRESS, caller.address)
    )


def add_table(
    connection: Connection,
    kind: Kind,
    setup: Setup,
    host_id: str,
    now: float,
    previous: TableRow | None = None,
) -> str:
    table_id = secrets.token_urlsafe(12)
    row = TableRow(
        id=table_id,
        setup=setup.stored(),
        kind=kind.value,
        status=Table.opened(setup).status.value,
        name_key=names.spoken_key(setup.name) if kind is Kind.PRIVATE and setup.name else None,
        previous=previous.id if previous else None,
        series=previous.series if previous else table_id,
        played=False,
        touched_at=time.time(),
        due=None,
    )
    tables.create(connection, row, host_id, now)
    return table_id


async def _open(
    site: Site, caller: Caller, kind: Kind, setup: Setup, previous: TableRow | None = None
) -> Room:
    charge(site, caller)
    now = site.clock.now()
    table_id = await site.database.write(add_table, kind, setup, caller.id, now, previous)
    return await site.rooms.get(table_id)


async def against_hank(site: Site, caller: Caller, rules: Rules, level: Level) -> Room:
    return await _open(site, caller, Kind.HANK, Setup(rules, first_dealer(rules, True), level))


async def public(site: Site, caller: Caller, rules: Rules, move_seconds: int | None) -> Room:
    setup = Setup(rules, first_dealer(rules, False), move_seconds=move_seconds)
    return await _open(site, caller, Kind.PUBLIC, setup)


async def private(
    site: Site, caller: Caller, rules: Rules, move_seconds: int | None, typed: str | None
) -> Room:
    name = names.tidy(typed or names.three_words(), "A table's name", names.LONGEST_TABLE_NAME)
    dealer = first_dealer(rules, False)
    setup = Setup(rules, dealer, private=True, name=name, move_seconds=move_seconds)
    with guessing(site, caller, Code.NAME_TAKEN):
        try:
            return await _open(site, caller, Kind.PRIVATE, setup)
        except Conflict:
            raise names.name_taken(name) from None


async def lesson(site: Site, caller: Caller) -> Room:
    rules, deck = PRESETS["standard"], tutorial.DECK
    setup = Setup(rules, HANK_SEAT, Level.BEGINNER, practice="tutorial", deck=deck)
    return await _open(site, caller, Kind.PRACTICE, setup)


async def retry(site: Site, caller: Caller, room: Room, hand_number: int, seat: Seat) -> Room:
    """An old deal again, with the caller holding the cards that `seat` held."""
    hands, old = room.reviewable().game.hands, room.table.setup
    if not 1 <= hand_number <= len(hands):
        raise Refusal(Code.NOT_FOUND, f"This game has no finished hand {hand_number}.")
    hand = hands[hand_number - 1]
    dealer = 0 if hand.dealer == seat else HANK_SEAT
    setup = Setup(old.rules, dealer, old.level or DEFAULT_LEVEL, practice="retry", deck=hand.deck)
    return await _open(site, caller, Kind.PRACTICE, setup)


async def rematch(site: Site, caller: Caller, room: Room) -> Room:
    """The one table that follows this one, opened now if nobody has asked before."""
    old = room.table.setup
    if room.table.status is not Status.FINISHED or old.practice:
        raise Refusal(Code.NOT_NOW, "A rematch follows a finished game.")
    if room.company.rematch is None:
        dealer = first_dealer(old.rules, old.level is not None)
        # Ranked opponents are not chosen, so a rematch is a friendly.
        setup = replace(old, dealer=dealer, ranked=False, seed=new_seed())
        with suppress(Conflict):  # the other player asked at the same moment
            await _open(
                site, caller, Kind.HANK if old.level else Kind.REMATCH, setup, room.company.row
            )
        site.rooms.doubt([room.id])
        await site.rooms.refresh(room)
    if room.company.rematch is None:
        raise Conflict
    return await site.rooms.get(room.company.rematch.id)
