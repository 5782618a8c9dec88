"""All that a guest has: counting it, and giving it to the player whom the guest signs in as.

A game between the two stays with the guest, since nobody can hold both seats.
"""

from sqlalchemy import Connection, exists, func, select, union, update

from ginrummy.store import hooks, players, results
from ginrummy.store.broadcast import emit
from ginrummy.store.events import GamesChanged, PlayerChanged
from ginrummy.store.hooks import Belongings, Condition, PlayerHooks
from ginrummy.store.schema import people
from ginrummy.store.schema.games import kept_seats, seats, tables
from ginrummy.store.schema.results import results as finished
from ginrummy.store.schema.results import rivalries, totals
from ginrummy.store.schema.site import visits
from ginrummy.store.tables import IS_OPEN, seating_in
from ginrummy.table.meta import ONE_PLAYER, Seating

_OTHER = seats.alias("other")
# Not practice, or a deal with one player that was never touched.
_IS_UNDER_WAY = ~seating_in(ONE_PLAYER) | tables.c.played & ~seating_in([Seating.PRACTICE])
_HAS_RESULT = exists().where(
    finished.c.table_id == seats.c.table_id, finished.c.seat == seats.c.seat
)


def count(connection: Connection, guest_id: str, owner_id: str = "") -> Belongings:
    """With no `owner_id`, for a new owner who has never met the guest."""
    brought: dict[str, int] = {}
    left: dict[str, int] = {}
    for each in (CORE, *hooks.for_players(connection)):
        counted = each.count(connection, guest_id, owner_id)
        brought |= counted.brought
        left |= counted.left
    return Belongings(brought, left)


def transfer(connection: Connection, guest_id: str, owner_id: str) -> None:
    for each in (CORE, *hooks.for_players(connection)):
        each.transfer(connection, guest_id, owner_id)
    emit(connection, [PlayerChanged(guest_id), GamesChanged(owner_id)])


def games_against_accounts(connection: Connection, guest_id: str) -> int:
    """Any of which would be left, were that account the new owner."""
    return _games(connection, guest_id, _is_against(guest_id, players.HAS_ACCOUNT))


def _games(connection: Connection, guest_id: str, which: Condition) -> int:
    theirs = select(func.count()).select_from(seats.join(tables))
    is_a_game = _HAS_RESULT | IS_OPEN & _IS_UNDER_WAY
    return connection.scalar(theirs.where(seats.c.player_id == guest_id, is_a_game, which)) or 0


def _is_against(guest_id: str, who: Condition) -> Condition:
    """Of the guest's seats: whether such a player has the other seat, or is being waited for."""
    own, table_id = seats.c.player_id == guest_id, seats.c.table_id
    sitting = select(table_id, _OTHER.c.player_id).where(own, _OTHER.c.player_id != guest_id)
    awaited = select(table_id, kept_seats.c.player_id).where(
        own, kept_seats.c.player_id != guest_id
    )
    opponents = union(
        sitting.where(_OTHER.c.table_id == table_id),
        sitting.where(tables.c.id == table_id, _OTHER.c.table_id == tables.c.previous),
        awaited.where(kept_seats.c.table_id == table_id),
    ).subquery()
    known = opponents.join(people.players, people.players.c.id == opponents.c.player_id)
    return table_id.in_(select(opponents.c.table_id).select_from(known).where(who))


def _count_games(connection: Connection, guest_id: str, owner_id: str) -> Belongings:
    is_left = _is_against(guest_id, people.players.c.id == owner_id)
    brought, left = (_games(connection, guest_id, which) for which in (~is_left, is_left))
    return Belongings({"games": brought}, {"games": left})


def _transfer_games(connection: Connection, guest_id: str, owner_id: str) -> None:
    """A seat that the owner has kept for the guest is left to lapse. The guest is signed out."""
    is_left = _is_against(guest_id, people.players.c.id == owner_id)
    moved = update(seats).where(seats.c.player_id == guest_id, ~is_left)
    connection.execute(moved.values(player_id=owner_id))
    hosted = select(seats.c.table_id).where(seats.c.player_id == owner_id, seats.c.seat == 0)
    kept = (kept_seats.c.player_id == guest_id) & kept_seats.c.table_id.not_in(hosted)
    connection.execute(update(kept_seats).where(kept).values(player_id=owner_id))
    results.transfer_games(connection, guest_id, owner_id)
    players.end_tokens(connection, guest_id)


CORE = PlayerHooks(
    tables=[seats, kept_seats, finished, totals, rivalries, people.tokens, visits],
    count=_count_games,
    transfer=_transfer_games,
)
