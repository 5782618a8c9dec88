"""Damaging what a site has stored."""

import sqlite3
from contextlib import closing

from sqlalchemy import delete, func, text, update

from ginrummy.store.schema.games import entries, seats, tables


def _entry(**values):
    return lambda id: update(entries).filter_by(table_id=id, number=2).values(values)


def _setup(old, new):
    return lambda id: (
        update(tables).filter_by(id=id).values(setup=func.replace(tables.c.setup, old, new))
    )


# Each gives the statement that does it to a table which has been dealt.
KINDS = {
    "move": _entry(move="discard Zz"),
    "illegal move": _entry(move="take"),
    "seat": _entry(seat=7),
    "missing entry": lambda id: delete(entries).filter_by(table_id=id, number=2),
    "missing log": lambda id: delete(entries).filter_by(table_id=id),
    "cut set-up": _setup("}", ""),
    "rules": _setup("knock_limit", "knock_limiu"),
    "dealer": _setup('"dealer": ', '"dealer": 2'),
    "kind": lambda id: update(tables).filter_by(id=id).values(kind="privatd"),
    "missing seat": lambda id: delete(seats).filter_by(table_id=id, seat=1),
}
ON_SQLITE = {
    "time": _entry(at=text("'noon'")),
    "endless time": _entry(at=text("9e999")),
    "blob": _entry(move=text("x'00ff'")),
    "not UTF-8": _entry(move=text("CAST(x'f265616479' AS TEXT)")),
}


async def execute(site, statement):
    await site.database.write(lambda connection: connection.execute(statement).rowcount)


async def damage(sites, table_id, kind="move"):
    """While no server has the table in memory."""
    await execute(sites[0], (KINDS | ON_SQLITE)[kind](table_id))
    for site in sites:
        site.rooms._rooms.pop(table_id, None)


def add_unreadable_move(server, table_id):
    """A running server meets it when it next stores a move there."""
    with closing(sqlite3.connect(server.database, timeout=30)) as database, database:
        database.execute(
            "INSERT INTO entries SELECT ?1, coalesce(max(number), 0) + 1, 0, 'discard Zz', 0, NULL"
            " FROM entries WHERE table_id = ?1",
            [table_id],
        )
