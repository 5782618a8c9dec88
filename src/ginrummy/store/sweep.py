"""Deleting what nobody would miss, so that passing visitors can't fill the disk.

Every age here is in site time, which a wrong clock doesn't move and a stopped site doesn't count.
A finished game, a game between people and an entry in a tournament never lapse, and nor does a
guest who has one.
"""

from collections.abc import Callable
from typing import Any

from sqlalchemy import ColumnElement, Connection, Select, Table, delete, exists, select

from ginrummy.features.push.schema import push_devices
from ginrummy.features.tournaments.schema import entrants, tournaments
from ginrummy.store.broadcast import emit
from ginrummy.store.events import GamesChanged, TableChanged
from ginrummy.store.schema.games import entries, seats, tables
from ginrummy.store.schema.people import blocks, players, tokens
from ginrummy.store.schema.results import puzzles_tried
from ginrummy.store.schema.site import visits
from ginrummy.store.tables import HAS_ACCOUNT
from ginrummy.table.meta import Seating
from ginrummy.table.state import Status

HOUR = 3600
DAY = 24 * HOUR
WEEK = 7 * DAY
YEAR = 366 * DAY


def _lapsed_tables(now: float) -> ColumnElement[bool]:
    def still_for(seconds: float) -> ColumnElement[bool]:
        moved = exists().where(entries.c.table_id == tables.c.id, entries.c.at >= now - seconds)
        return (tables.c.opened_at < now - seconds) & ~moved

    def among(statuses: list[Status], kinds: set[Seating]) -> ColumnElement[bool]:
        status, kind = tables.c.status, tables.c.kind
        return status.in_([*map(str, statuses)]) & kind.in_(sorted(map(str, kinds)))

    practice = among([*Status], {Seating.PRACTICE})
    with_hank = among([Status.PLAYING], {Seating.HANK, Seating.DAILY})
    # A challenge is called off when its own time is up, so that its host is told.
    waiting = among([Status.WAITING], {*Seating} - {Seating.CHALLENGE})
    called_off = among([Status.CANCELLED], {*Seating} - {Seating.EVENT})
    unplayed = practice | with_hank & ~tables.c.played | waiting | called_off
    visited = exists().where(visits.c.table_id == tables.c.id)
    return (unplayed & still_for(WEEK) | with_hank & still_for(YEAR)) & ~visited


def _lapsed_tournaments(now: float) -> ColumnElement[bool]:
    """Those that were called off before anybody but the organiser had entered."""
    entered = exists().where(
        entrants.c.tournament_id == tournaments.c.id,
        entrants.c.player_id.is_distinct_from(tournaments.c.organiser_id),
    )
    return (tournaments.c.called_off_at < now - WEEK) & ~entered


def _lapsed_guests(now: float) -> ColumnElement[bool]:
    def has(table: Table) -> ColumnElement[bool]:
        return exists().where(table.c.player_id == players.c.id)

    def away_for(seconds: float) -> ColumnElement[bool]:
        return ~exists().where(tokens.c.player_id == players.c.id, _is_used(now - seconds))

    has_device = exists().where(
        tokens.c.player_id == players.c.id, push_devices.c.token_hash == tokens.c.hash
    )
    has_chosen = players.c.chose_name | players.c.settings.is_not(None) | has_device
    has_traces = has_chosen | players.c.refuses_challenges | has(puzzles_tried) | has(blocks)
    is_gone = away_for(WEEK) & ~has_traces | away_for(YEAR)
    return ~HAS_ACCOUNT & ~has(seats) & ~has(entrants) & is_gone


def _lapsed_sessions(now: float) -> ColumnElement[bool]:
    """Only an account's, which can sign in again. A guest's is the only way to their games."""
    of_account = exists().where(players.c.id == tokens.c.player_id, HAS_ACCOUNT)
    return of_account & ~_is_used(now - YEAR)


def _is_used(since: float) -> ColumnElement[bool]:
    """Of a token. Its use is noted at most once an hour, and not while its socket stays open."""
    return (tokens.c.used_at >= since - HOUR) | tokens.c.hash.in_(select(visits.c.token_hash))


# In the order of sweeping, since a guest goes only once their tables have.
LAPSED: dict[Table, Callable[[float], ColumnElement[bool]]] = {
    tables: _lapsed_tables,
    tournaments: _lapsed_tournaments,
    players: _lapsed_guests,
    tokens: _lapsed_sessions,
}


def find(connection: Connection, table: Table, now: float) -> list[str]:
    """The search may be slow, so it is kept apart from the writing."""
    keys: Select[Any] = select(*table.primary_key).where(LAPSED[table](now))
    return list(connection.scalars(keys))


def clear(connection: Connection, table: Table, keys: list[str], now: float) -> None:
    [key] = table.primary_key
    if table is tables:
        seated = select(seats.c.player_id).where(seats.c.table_id.in_(keys), seats.c.open)
        emit(connection, map(GamesChanged, filter(None, connection.scalars(seated.distinct()))))
        emit(connection, map(TableChanged, keys))
    connection.execute(delete(table).where(key.in_(keys), LAPSED[table](now)))
