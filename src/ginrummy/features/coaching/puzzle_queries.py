"""The mistakes that are kept as puzzles."""

import secrets
from collections.abc import Collection, Iterable
from typing import NamedTuple

from sqlalchemy import Connection, Select, exists, insert, select, update

from ginrummy.bots.analysis.grades import OwnPuzzle
from ginrummy.bots.analysis.themes import Theme
from ginrummy.features.coaching.schema import mistakes, puzzles_tried
from ginrummy.store.schema.results import results


class Mistake(NamedTuple):
    id: str
    table_id: str
    seat: int
    hand: int
    move: int
    theme: Theme | None


def add_mistakes(
    connection: Connection, table_id: str, seat: int, puzzles: Iterable[OwnPuzzle]
) -> None:
    for puzzle in puzzles:
        mistake = Mistake(secrets.token_urlsafe(12), table_id, seat, *puzzle)
        connection.execute(insert(mistakes), mistake._asdict())


def add_themes(
    connection: Connection, table_id: str, seat: int, puzzles: Iterable[OwnPuzzle]
) -> None:
    """To the mistakes that were kept before there were themes."""
    for hand, move, theme in puzzles:
        kept = update(mistakes).filter_by(table_id=table_id, seat=seat, hand=hand, move=move)
        connection.execute(kept.values(theme=theme))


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
    connection: Connection, player_id: str, theme: Theme | None, but_not: Collection[str]
) -> Mistake | None:
    is_tried = exists().where(
        puzzles_tried.c.player_id == player_id, puzzles_tried.c.puzzle_id == mistakes.c.id
    )
    untried = _mistakes_of(player_id).where(~is_tried, mistakes.c.id.not_in(but_not))
    if theme:
        untried = untried.where(mistakes.c.theme == theme)
    order = results.c.at.desc(), mistakes.c.hand, mistakes.c.move
    return _first(connection, untried.order_by(*order))
