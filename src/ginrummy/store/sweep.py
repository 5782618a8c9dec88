"""Deleting what nobody would miss, so that passing visitors can't fill the disk.

Every age here is in site time, which a wrong clock doesn't move and a stopped site doesn't count.
A finished game and a game between two devices never lapse, and nor does a guest who has one.
"""

from collections.abc import Iterable
from typing import Any

from sqlalchemy import Connection, Select, Table, delete, exists, or_, select

from ginrummy.store import hooks
from ginrummy.store.broadcast import emit
from ginrummy.store.events import GamesChanged, TableChanged
from ginrummy.store.hooks import Condition
from ginrummy.store.players import HAS_ACCOUNT
from ginrummy.store.schema.games import entries, seats, tables
from ginrummy.store.schema.people import players, tokens
from ginrummy.store.schema.site import visits
from ginrummy.store.tables import seating_in
from ginrummy.table.meta import FIXTURES, KEPT_BY_NAME, ONE_PLAYER, Seating
from ginrummy.table.state import Status

HOUR = 3600
DAY = 24 * HOUR
WEEK = 7 * DAY
YEAR = 366 * DAY


def _lapsed_tables(now: float) -> Condition:
    def still_for(seconds: float) -> Condition:
        moved = exists().where(entries.c.table_id == tables.c.id, entries.c.at >= now - seconds)
        return (tables.c.opened_at < now - seconds) & ~moved

    def among(statuses: list[Status], seatings: Iterable[Seating]) -> Condition:
        return tables.c.status.in_([*map(str, statuses)]) & seating_in(seatings)

    practice = among([*Status], {Seating.PRACTICE})
    one_player = among([Status.PLAYING], ONE_PLAYER)
    # A table with a kept seat is called off when its own time is up, so that its host is told.
    waiting = among([Status.WAITING], {*Seating} - KEPT_BY_NAME)
    called_off = among([Status.CANCELLED], {*Seating} - FIXTURES)
    unplayed = practice | one_player & ~tables.c.played | waiting | called_off
    visited = exists().where(visits.c.table_id == tables.c.id)
    return (unplayed & still_for(WEEK) | one_player & still_for(YEAR)) & ~visited


def _lapsed_guests(connection: Connection, now: float) -> Condition:
    def away_for(seconds: float) -> Condition:
        return ~exists().where(tokens.c.player_id == players.c.id, _is_used(now - seconds))

    features = hooks.for_players(connection)
    for_good = or_(HAS_ACCOUNT, has_any(seats), *(each.keeps_guest_for_good for each in features))
    has_chosen = players.c.chose_name | players.c.settings.is_not(None)
    for_a_year = or_(has_chosen, *(each.keeps_guest_for_a_year for each in features))
    return ~for_good & (away_for(WEEK) & ~for_a_year | away_for(YEAR))


def has_any(table: Table) -> Condition:
    """Of a player: whether any of its rows has their id as its `player_id`."""
    return exists().where(table.c.player_id == players.c.id)


def _lapsed_sessions(now: float) -> Condition:
    """Only an account's, which can sign in again. A guest's is the only way to their games."""
    of_account = exists().where(players.c.id == tokens.c.player_id, HAS_ACCOUNT)
    return of_account & ~_is_used(now - YEAR)


def _is_used(since: float) -> Condition:
    """Of a token. Its use is noted at most once an hour, and not while its socket stays open."""
    return (tokens.c.used_at >= since - HOUR) | tokens.c.hash.in_(select(visits.c.token_hash))


def lapsed(connection: Connection, now: float) -> dict[Table, Condition]:
    """In the order of sweeping, since a guest goes only once their things have."""
    of_features = (pair for each in hooks.of(connection) for pair in each.lapsed.items())
    return {
        tables: _lapsed_tables(now),
        **{table: condition(now) for table, condition in of_features},
        players: _lapsed_guests(connection, now),
        tokens: _lapsed_sessions(now),
    }


def find(connection: Connection, table: Table, has_lapsed: Condition) -> list[str]:
    """The search may be slow, so it is kept apart from the writing."""
    keys: Select[Any] = select(*table.primary_key).where(has_lapsed)
    return list(connection.scalars(keys))


def clear(connection: Connection, table: Table, has_lapsed: Condition, keys: list[str]) -> None:
    [key] = table.primary_key
    if table is tables:
        seated = select(seats.c.player_id).where(seats.c.table_id.in_(keys), seats.c.open)
        emit(connection, map(GamesChanged, filter(None, connection.scalars(seated.distinct()))))
        emit(connection, map(TableChanged, keys))
    connection.execute(delete(table).where(key.in_(keys), has_lapsed))
