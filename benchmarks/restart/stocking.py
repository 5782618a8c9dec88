"""A database of games that are well under way, written directly since playing them is slow."""

import time
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from sqlalchemy import Connection

from ginrummy.engine.rules import parse_rules
from ginrummy.engine.view import view_of
from ginrummy.features import with_hooks
from ginrummy.service.live import storage
from ginrummy.service.players import sessions
from ginrummy.service.players.guests import new_player
from ginrummy.service.tables import setups
from ginrummy.service.tables.create import add_table as add_waiting_table
from ginrummy.store import heartbeat, log, players, tables
from ginrummy.store.connect import connect, locate, writing
from ginrummy.store.migrate import prepare
from ginrummy.table.log import JOIN, READY, Entry
from ginrummy.table.meta import Seating
from ginrummy.table.setup import Setup
from ginrummy.table.state import Status, Table
from tests.support.games import greedy

MOVES = 120


class Stocked(NamedTuple):
    table_id: str
    tokens: list[str]


def stock(database: str, clocks: list[int]) -> list[Stocked]:
    """A table for each clock, as a server that was stopped cleanly would leave them."""
    engine = with_hooks(connect(locate(database)))
    prepare(engine)
    with writing(engine) as connection:
        now = heartbeat.begin(connection)
        stocked = [_add_game(connection, seconds, now) for seconds in clocks]
    engine.dispose()
    return stocked


def _add_game(connection: Connection, move_seconds: int, now: float) -> Stocked:
    setup = setups.public(parse_rules({"target": 500}), move_seconds)
    table_id, tokens = add_table(connection, setup, now)
    table, meta = storage.load(connection, table_id)
    log.append(
        connection, list(islice(greedy_entries(table_id, table, now), MOVES - table.version))
    )
    tables.summarise(connection, meta, Status.PLAYING, True, time.time())
    return Stocked(table_id, tokens)


def add_table(connection: Connection, setup: Setup, now: float) -> Stocked:
    """For two new guests."""
    first, second = pair = new_player("Ann"), new_player("Ben")
    for player in pair:
        players.add(connection, player)
    table_id = add_waiting_table(connection, Seating.PUBLIC, setup, first.id, now)
    table, meta = storage.load(connection, table_id)
    join = Entry(table_id, 1, 1, JOIN, now)
    storage.store_with_summary(connection, meta, join, table.after(join), second.id)
    return Stocked(table_id, [sessions.start(connection, player).token for player in pair])


def greedy_entries(table_id: str, table: Table, now: float) -> Iterator[Entry]:
    """To the end of the game."""
    while table.status.is_open:
        seat, game = int(table.waits_for(1)), table.game
        move = READY if game.turn is None else greedy(view_of(game, seat)).text
        entry = Entry(table_id, table.version + 1, seat, move, now)
        table = table.after(entry)
        yield entry
