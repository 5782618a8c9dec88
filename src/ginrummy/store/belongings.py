"""All that a guest has: counting it, and giving it to the player whom the guest signs in as.

A game between the two stays with the guest, since nobody can hold both seats.
"""

from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, FromClause, exists, func, select, union, update
from sqlalchemy.sql.selectable import Subquery

from ginrummy.features.blocks import queries as blocks
from ginrummy.features.challenges import queries as challenges
from ginrummy.features.coaching import puzzle_queries as puzzles
from ginrummy.features.tournaments import entries
from ginrummy.store import players, results
from ginrummy.store.broadcast import emit
from ginrummy.store.events import GamesChanged, PlayerChanged
from ginrummy.store.schema import games, people
from ginrummy.store.schema.games import seats, tables
from ginrummy.store.schema.results import puzzles_tried
from ginrummy.store.schema.results import results as finished
from ginrummy.store.tables import HAS_ACCOUNT, IS_OPEN
from ginrummy.table.meta import Seating
from ginrummy.table.state import Status


class Belongings(NamedTuple):
    """The first five are what the new owner would get."""

    games: int = 0
    entries: int = 0
    challenges: int = 0
    blocks: int = 0
    puzzles: int = 0
    games_left: int = 0  # against the new owner
    double_entries: int = 0  # in tournaments that both have entered
    games_against_accounts: int = 0  # any of which would be left, were that account the new owner


_OTHER = seats.alias("other")
_WITH_HANK = [Seating.HANK.value, Seating.DAILY.value, Seating.PRACTICE.value]
# Not practice, or a deal from Hank that was never touched.
_IS_UNDER_WAY = tables.c.kind.not_in(_WITH_HANK) | (
    tables.c.played & (tables.c.kind != Seating.PRACTICE.value)
)
_HAS_RESULT = exists().where(
    finished.c.table_id == seats.c.table_id, finished.c.seat == seats.c.seat
)


def _opponents(guest_id: str) -> Subquery:
    """For each of the guest's tables, whoever has the other seat or is being waited for."""
    own, challenged = seats.c.player_id == guest_id, games.challenges
    table_id, is_other = seats.c.table_id, _OTHER.c.player_id != guest_id
    return union(
        select(table_id, _OTHER.c.player_id).where(own, is_other, _OTHER.c.table_id == table_id),
        select(table_id, _OTHER.c.player_id).where(
            own, is_other, tables.c.id == table_id, _OTHER.c.table_id == tables.c.previous
        ),
        select(table_id, challenged.c.player_id).where(
            own, challenged.c.player_id != guest_id, challenged.c.table_id == table_id
        ),
    ).subquery()


def _is_against(guest_id: str, who: ColumnElement[bool]) -> ColumnElement[bool]:
    """A condition on the guest's seats. `who` is one on players."""
    opponents = _opponents(guest_id)
    known = opponents.join(people.players, people.players.c.id == opponents.c.player_id)
    return seats.c.table_id.in_(select(opponents.c.table_id).select_from(known).where(who))


def count(connection: Connection, guest_id: str, owner_id: str = "") -> Belongings:
    """With no `owner_id`, for a new owner who has never met the guest."""

    def rows(source: FromClause, *conditions: ColumnElement[bool]) -> int:
        return connection.scalar(select(func.count()).select_from(source).where(*conditions)) or 0

    def own_games(condition: ColumnElement[bool]) -> int:
        is_a_game = _HAS_RESULT | IS_OPEN & _IS_UNDER_WAY
        return rows(seats.join(tables), seats.c.player_id == guest_id, is_a_game, condition)

    is_left = _is_against(guest_id, people.players.c.id == owner_id)
    own_entries, double_entries = entries.count(connection, guest_id, owner_id)
    return Belongings(
        games=own_games(~is_left),
        entries=own_entries,
        challenges=rows(
            games.challenges.join(tables).join(seats),
            games.challenges.c.player_id == guest_id,
            tables.c.status == Status.WAITING.value,
            seats.c.player_id != owner_id,
        ),
        blocks=rows(
            people.blocks,
            people.blocks.c.player_id == guest_id,
            people.blocks.c.blocked_id != owner_id,
        ),
        puzzles=rows(puzzles_tried, puzzles_tried.c.player_id == guest_id),
        games_left=own_games(is_left),
        double_entries=double_entries,
        games_against_accounts=own_games(_is_against(guest_id, HAS_ACCOUNT)),
    )


def transfer(connection: Connection, guest_id: str, owner_id: str) -> Belongings:
    """It signs the guest out everywhere. Returns what was brought, and what was left."""
    counted = count(connection, guest_id, owner_id)
    is_left = _is_against(guest_id, people.players.c.id == owner_id)
    moved = update(seats).where(seats.c.player_id == guest_id, ~is_left)
    connection.execute(moved.values(player_id=owner_id))
    results.transfer_games(connection, guest_id, owner_id)
    puzzles.transfer_tries(connection, guest_id, owner_id)
    blocks.transfer(connection, guest_id, owner_id)
    challenges.transfer(connection, guest_id, owner_id)
    entries.transfer(connection, guest_id, owner_id)
    players.end_tokens(connection, guest_id)
    emit(connection, [PlayerChanged(guest_id), GamesChanged(owner_id)])
    return counted
