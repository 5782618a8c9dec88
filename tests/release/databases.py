"""Loading a release's database as though it had been pinned a moment ago.

Idle ratings widen by the wall clock, and the releases deleted old rows by it, so each wall-clock
column is moved on by the time since the pinning. The rows are otherwise as the release wrote them.
"""

import json
import sqlite3
from contextlib import closing

import psycopg

from tests.release.releases import read_json, read_text, write_text
from tests.support.command import ginrummy


def restore(release, database, folder, shift):
    """Load the release's backup with today's `ginrummy restore`."""
    wall_clock, lines, moved = read_json(release / "site.json")["wall_clock"], [], []
    for line in map(json.loads, read_text(release / "site.backup.gz").splitlines()):
        if isinstance(line, list):
            for index in moved:
                if line[index] is not None:
                    line[index] += shift
        elif "table" in line:
            moved = [line["columns"].index(name) for name in wall_clock.get(line["table"], [])]
        lines.append(json.dumps(line) + "\n")
    write_text(folder / "site.backup.gz", "".join(lines))
    done = ginrummy("restore", folder / "site.backup.gz", "--database", database)
    assert done.returncode == 0, done.stderr


def recreate(release, database, shift):
    """Make the database that the release left, for today's server to upgrade as it starts."""
    updates = "".join(
        f'UPDATE "{table}" SET "{column}" = "{column}" + ({shift});'
        for table, columns in read_json(release / "site.json")["wall_clock"].items()
        for column in columns
    )
    if database.startswith("postgresql://"):
        with psycopg.connect(database) as connection:
            connection.execute(read_text(release / "postgres.sql.gz") + updates)
    else:
        with closing(sqlite3.connect(database)) as connection:
            connection.executescript(read_text(release / "sqlite.sql.gz") + updates)
