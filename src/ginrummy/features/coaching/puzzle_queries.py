"""The mistakes that are kept as puzzles, and which puzzles each player has tried."""

import secrets
from collections.abc import Collection, Iterable
from typing import NamedTuple

from sqlalchemy import Connection, Select, delete, exists, insert, select, update

from ginrummy.features.coaching.schema import mistakes, puzzles_tried
from ginrummy.store.hooks import Belongings
from ginrummy.store.schema.results import results


class Mistake(NamedTuple):
    id: str
    table_id: str
    seat: int
    hand: int
    move: int


def add_mistakes(
    connection: Connection, table_id: str, seat: int, places: Iterable[tuple[int, int]]
) -> None:
    """Each place is a hand's number and a move's."""
    for place in places:
        mistake = Mistake(secrets.token_urlsafe(12), table_id, seat, *place)
        connection.execute(insert(mistakes), mistake._asdict())


def _mistakes_of(player_id: str) -> Select[*tuple[object, ...]]:
    """By way of the results, so that they go wherever the player's games do."""
    same_seat = (results.c.table_id == mistakes.c.table_id) & (results.c.seat == mistakes.c.seat)
    return select(mistakes).join(results, same_seat).where(results.c.player_id == player_id)


def _first(connection: Connection, query: Select[*tuple[object, ...]]) -> Mistake | None:
    row = connection.execute(query.limit(1)).mappings().first()
    return Mistake(**row) if row else None


def own_mistake(connection: Connection, player_id: str, mistake_id: str) -> Mistake | None:
    return _first(connection, _mistakes_of(player_id).where(mistakes.c.id == mistake_id))


def newest_untried_mistake(
    connection: Connection, player_id: str, but_not: Collection[str]
) -> Mistake | None:
    is_tried = exists().where(
        puzzles_tried.c.player_id == player_id, puzzles_tried.c.puzzle_id == mistakes.c.id
    )
    order = results.c.at.desc(), mistakes.c.hand, mistakes.c.move
    untried = _mistakes_of(player_id).where(~is_tried, mistakes.c.id.not_in(but_not))
    return _first(connection, untried.order_by(*order))


def tried(connection: Connection, player_id: str) -> dict[str, float]:
    """When the player last tried each puzzle, by its id."""
    rows = connection.execute(select(puzzles_tried).filter_by(player_id=player_id))
    return {row.puzzle_id: row.at for row in rows}


def mark_tried(connection: Connection, player_id: str, puzzle_id: str, at: float) -> None:
    key = {"player_id": player_id, "puzzle_id": puzzle_id}
    connection.execute(delete(puzzles_tried).filter_by(**key))
    connection.execute(insert(puzzles_tried), {**key, "at": at})


def count_tries(connection: Connection, guest_id: str, _owner_id: str) -> Belongings:
    return Belongings({"puzzles": len(tried(connection, guest_id))})


def transfer_tries(connection: Connection, guest_id: str, owner_id: str) -> None:
    owners = puzzles_tried.alias()
    already = select(owners.c.puzzle_id).where(owners.c.player_id == owner_id)
    guests = update(puzzles_tried).filter_by(player_id=guest_id)
    connection.execute(
        guests.where(puzzles_tried.c.puzzle_id.not_in(already)).values(player_id=owner_id)
    )
