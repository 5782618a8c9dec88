"""Finished games, and the running sums that let statistics be read at once."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from sqlalchemy import (
    Connection,
    RowMapping,
    Table,
    TextClause,
    bindparam,
    delete,
    func,
    insert,
    literal,
    select,
    text,
    tuple_,
    update,
)

from ginrummy.store.broadcast import emit
from ginrummy.store.events import GamesChanged
from ginrummy.store.schema.games import tables
from ginrummy.store.schema.people import players
from ginrummy.store.schema.results import COUNTS, numbers, results, rivalries, totals

NO_TOTALS = dict.fromkeys((*COUNTS, "streak", "best_streak"), 0)
_WITH_NAMES = select(results, players.c.name).select_from(
    results.outerjoin(players, players.c.id == results.c.opponent)
)
_TOTALS_OF = select(totals).where(totals.c.player_id == bindparam("id"))


def _adding_to(sums: Table) -> TextClause:
    """A statement that adds a row's values to the row with its key, or else inserts it."""
    names, keys = sums.c.keys(), sums.primary_key.columns.keys()
    added = (f"{name} = {sums.name}.{name} + excluded.{name}" for name in names if name not in keys)
    return text(
        f"INSERT INTO {sums.name} ({', '.join(names)}) VALUES (:{', :'.join(names)}) "
        f"ON CONFLICT ({', '.join(keys)}) DO UPDATE SET {', '.join(added)}"
    )


_ADD_TO_TOTALS, _ADD_TO_RIVALRY, _ADD_TO_NUMBER = map(_adding_to, (totals, rivalries, numbers))


def add(connection: Connection, result: Mapping[str, Any]) -> None:
    connection.execute(insert(results), result)
    player = {"player_id": result["player_id"]}
    before = totals_of(connection, result["player_id"])
    streak = _streak_after(before["streak"], result["wins"], result["helped"])
    gains = {name: result[name] for name in COUNTS} | {
        "streak": streak - before["streak"],
        "best_streak": max(0, streak - before["best_streak"]),
    }
    connection.execute(_ADD_TO_TOTALS, player | gains)
    rival = player | {"opponent": result["opponent"]}
    connection.execute(_ADD_TO_RIVALRY, rival | {"games": 1, "wins": result["wins"]})


def _streak_after(streak: int, won: int, helped: bool) -> int:
    """A helped win neither extends it nor ends it."""
    return streak + (not helped) if won else 0


def add_numbers(connection: Connection, gains: Mapping[str, int]) -> None:
    if rows := [{"name": name, "value": gain} for name, gain in gains.items()]:
        connection.execute(_ADD_TO_NUMBER, rows)


def transfer_games(connection: Connection, guest_id: str, owner_id: str) -> None:
    moved = (results.c.player_id == guest_id) & (results.c.opponent != owner_id)
    opponents = select(players.c.id).where(
        players.c.id.in_(select(results.c.opponent).where(moved))
    )
    for opponent in connection.scalars(opponents).all():
        theirs = (results.c.player_id == opponent) & (results.c.opponent == guest_id)
        connection.execute(update(results).where(theirs).values(opponent=owner_id))
        _recount(connection, opponent)
    connection.execute(update(results).where(moved).values(player_id=owner_id))
    _recount(connection, guest_id)
    _recount(connection, owner_id)


def _recount(connection: Connection, player_id: str) -> None:
    theirs = results.c.player_id == player_id
    for sums in (totals, rivalries):
        connection.execute(delete(sums).where(sums.c.player_id == player_id))
    games = select(results.c.wins, results.c.helped).where(theirs).order_by(results.c.at)
    streaks = [0]
    for won, helped in connection.execute(games):
        streaks.append(_streak_after(streaks[-1], won, helped))
    if len(streaks) == 1:
        return
    counts = (func.sum(results.c[name]) for name in COUNTS)
    summed = select(literal(player_id), *counts, literal(streaks[-1]), literal(max(streaks)))
    connection.execute(insert(totals).from_select(list(totals.c), summed.where(theirs)))
    pair = results.c.player_id, results.c.opponent
    by_rival = select(*pair, func.count(), func.sum(results.c.wins)).where(theirs).group_by(*pair)
    connection.execute(insert(rivalries).from_select(list(rivalries.c), by_rival))


def totals_of(connection: Connection, player_id: str) -> dict[str, int]:
    row = connection.execute(_TOTALS_OF, {"id": player_id}).mappings().first()
    return {name: row[name] if row else 0 for name in NO_TOTALS}


def site_numbers(connection: Connection) -> Counter[str]:
    return Counter({row.name: row.value for row in connection.execute(select(numbers))})


def against(connection: Connection, player_id: str, opponents: list[str]) -> list[RowMapping]:
    chosen = select(rivalries).filter_by(player_id=player_id)
    return list(connection.execute(chosen.where(rivalries.c.opponent.in_(opponents))).mappings())


def rivals(
    connection: Connection, player_id: str, without: list[str], most: int
) -> list[RowMapping]:
    """The people met most often."""
    return list(
        connection.execute(
            select(players.c.name, rivalries.c.games, rivalries.c.wins)
            .select_from(rivalries.outerjoin(players, players.c.id == rivalries.c.opponent))
            .where(rivalries.c.player_id == player_id, rivalries.c.opponent.not_in(without))
            .order_by(rivalries.c.games.desc(), rivalries.c.opponent)
            .limit(most)
        ).mappings()
    )


def history(
    connection: Connection, player_id: str, before: tuple[float, str] | None, most: int
) -> list[RowMapping]:
    """A page of past games, the newest first."""
    page = (
        _WITH_NAMES.add_columns(tables.c.daily)
        .join(tables, tables.c.id == results.c.table_id)
        .where(results.c.player_id == player_id)
        .order_by(results.c.at.desc(), results.c.table_id.desc())
        .limit(most)
    )
    if before:
        page = page.where(tuple_(results.c.at, results.c.table_id) < before)
    return list(connection.execute(page).mappings())


def rating_history(connection: Connection, player_id: str, most: int) -> list[tuple[float, float]]:
    latest = (
        select(results.c.at, results.c.rating_after)
        .where(results.c.player_id == player_id, results.c.rating_after.is_not(None))
        .order_by(results.c.at.desc())
        .limit(most)
    )
    return [(at, rating) for at, rating in connection.execute(latest)][::-1]


def rated_between(
    connection: Connection, player_id: str, opponent_id: str, start: float, end: float
) -> int:
    between = (
        select(func.count())
        .select_from(results)
        .filter_by(player_id=player_id, opponent=opponent_id)
    )
    rated = between.where(results.c.rating_after.is_not(None), results.c.at.between(start, end))
    return connection.scalar(rated) or 0


def is_unseen(connection: Connection, table_id: str, seat: int) -> bool:
    return bool(connection.scalar(select(results.c.unseen).filter_by(table_id=table_id, seat=seat)))


def mark_seen(connection: Connection, table_id: str, seat: int) -> None:
    seen = update(results).filter_by(table_id=table_id, seat=seat).values(unseen=False)
    emit(connection, map(GamesChanged, connection.scalars(seen.returning(results.c.player_id))))
