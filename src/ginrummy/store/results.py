"""Finished games, and the running sums that let statistics be read at once."""

from collections.abc import Mapping
from typing import Any

from sqlalchemy import (
    Connection,
    Table,
    TextClause,
    bindparam,
    delete,
    func,
    insert,
    literal,
    select,
    text,
    update,
)

from ginrummy.store.broadcast import emit
from ginrummy.store.events import GamesChanged
from ginrummy.store.schema.people import players
from ginrummy.store.schema.results import COUNTS, results, rivalries, totals

NO_TOTALS = dict.fromkeys((*COUNTS, "streak", "best_streak"), 0)
_TOTALS_OF = select(totals).where(totals.c.player_id == bindparam("id"))


def adding_to(sums: Table) -> TextClause:
    """A statement that adds a row's values to the row with its key, or else inserts it."""
    names, keys = sums.c.keys(), sums.primary_key.columns.keys()
    added = (f"{name} = {sums.name}.{name} + excluded.{name}" for name in names if name not in keys)
    return text(
        f"INSERT INTO {sums.name} ({', '.join(names)}) VALUES (:{', :'.join(names)}) "
        f"ON CONFLICT ({', '.join(keys)}) DO UPDATE SET {', '.join(added)}"
    )


_ADD_TO_TOTALS, _ADD_TO_RIVALRY = map(adding_to, (totals, rivalries))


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


def transfer_games(connection: Connection, guest_id: str, owner_id: str) -> None:
    moved = (results.c.player_id == guest_id) & (results.c.opponent != owner_id)
    opponents = select(players.c.id).where(
        players.c.id.in_(select(results.c.opponent).where(moved))
    )
    for opponent in connection.scalars(opponents).all():
        theirs = (results.c.player_id == opponent) & (results.c.opponent == guest_id)
        connection.execute(update(results).where(theirs).values(opponent=owner_id))
        recount(connection, opponent)
    connection.execute(update(results).where(moved).values(player_id=owner_id))
    recount(connection, guest_id)
    recount(connection, owner_id)


def recount(connection: Connection, player_id: str) -> None:
    """Work the sums out afresh. `add` takes each game to be the newest, for the streaks."""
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


def is_unseen(connection: Connection, table_id: str, seat: int) -> bool:
    return bool(connection.scalar(select(results.c.unseen).filter_by(table_id=table_id, seat=seat)))


def mark_seen(connection: Connection, table_id: str, seat: int) -> None:
    seen = update(results).filter_by(table_id=table_id, seat=seat).values(unseen=False)
    emit(connection, map(GamesChanged, connection.scalars(seen.returning(results.c.player_id))))
