"""The whole database in memory, with each table replayed from its log."""

from collections import defaultdict
from itertools import accumulate

from sqlalchemy import Connection, RowMapping, select

from ginrummy.store.migrate import present_tables
from ginrummy.store.schema import games
from ginrummy.table.log import Entry
from ginrummy.table.setup import parse_setup
from ginrummy.table.state import Table


class Stored:
    def __init__(self, connection: Connection) -> None:
        self.rows: dict[str, list[RowMapping]] = {
            name: list(connection.execute(select(table).order_by(*table.primary_key)).mappings())
            for name, table in present_tables(connection).tables.items()
            if name != games.entries.name
        }
        self.logs = defaultdict[str, list[Entry]](list)
        for row in connection.execute(select(games.entries).order_by(games.entries.c.number)):
            self.logs[row.table_id].append(Entry(*row))
        self.seated = defaultdict[str, list[str]](list)
        for seat in self.rows["seats"]:
            self.seated[seat["table_id"]].append(seat["player_id"])
        # Each table at every version, and as it ended. An illegal move in a log raises here.
        self.versions: dict[str, list[Table]] = {}
        for table in self.rows["tables"]:
            opened = Table.opened(parse_setup(table["setup"]))
            replay = accumulate(self.logs[table["id"]], Table.after, initial=opened)
            self.versions[table["id"]] = list(replay)
        self.tables = {table_id: each[-1] for table_id, each in self.versions.items()}
