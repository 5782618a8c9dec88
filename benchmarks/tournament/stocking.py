"""The rounds between the first and the last, which are written straight into the database."""

import random
import secrets
import sqlite3
from contextlib import closing

from ginrummy.features.tournaments.formats import round_robin

Row = dict[str, object]


def add_rounds(database: str, last: int) -> None:
    """Each game has a winner by lot, and any table is a copy of one of the first round's."""
    rng = random.Random(1)
    with closing(sqlite3.connect(database)) as connection, connection:
        connection.row_factory = sqlite3.Row
        players = dict(connection.execute("SELECT number, player_id FROM entrants").fetchall())
        model = dict(connection.execute("SELECT * FROM pairings").fetchone())
        for number in range(2, last + 1):
            pairs = ((one, round_robin.opponent(len(players), number, one)) for one in players)
            for board, pair in enumerate((pair for pair in pairs if pair[0] < pair[1]), start=1):
                seat, points = rng.randrange(2), (rng.randrange(100), rng.randrange(100, 130))
                seated = [players[each] for each in pair]
                row = {
                    "round": number,
                    "board": board,
                    "first": pair[0],
                    "second": pair[1],
                    "winner": pair[seat],
                    "original_winner": pair[seat],
                    "first_points": points[1 - seat],
                    "second_points": points[seat],
                    "table_id": model["table_id"] and _copy(connection, model["table_id"], seated),
                }
                _insert(connection, "pairings", model | row)
        connection.execute(
            "UPDATE tournaments SET closed_rounds = ? WHERE cards = 'real'", [last - 1]
        )


def _copy(connection: sqlite3.Connection, table_id: str, seated: list[str]) -> str:
    new = secrets.token_urlsafe(12)
    table = connection.execute("SELECT * FROM tables WHERE id = ?", [table_id]).fetchone()
    _insert(connection, "tables", dict(table) | {"id": new, "series": new})
    for name in ("seats", "entries"):
        rows = connection.execute(f"SELECT * FROM {name} WHERE table_id = ?", [table_id]).fetchall()
        for row in rows:
            player = {"player_id": seated[row["seat"]]} if name == "seats" else {}
            _insert(connection, name, dict(row) | {"table_id": new} | player)
    return new


def _insert(connection: sqlite3.Connection, table: str, row: Row) -> None:
    columns, marks = ", ".join(f'"{name}"' for name in row), ", ".join("?" * len(row))
    connection.execute(f"INSERT INTO {table} ({columns}) VALUES ({marks})", [*row.values()])
