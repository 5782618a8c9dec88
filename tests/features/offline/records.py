"""Records as a device makes them."""

import secrets

from ginrummy import solo
from ginrummy.bots.levels import Level
from ginrummy.engine.rules import parse_rules
from ginrummy.engine.view import view_of
from ginrummy.table.log import NewEntry
from ginrummy.table.moves import applied
from ginrummy.table.state import Table
from tests.support.games import greedy


def new_table(rules=None, level="beginner", seed="a device's seed"):
    rules = parse_rules({"target": 1} if rules is None else rules)
    return Table.opened(solo.against_hank(rules, Level(level), seed))


def after(table, move):
    """The player's move, and then Hank's whole turn."""
    version = solo.hanks_version() if move.startswith("ready") else None
    _, table = applied(table, "", NewEntry(0, move, version), 0)
    while turn := solo.turn_due(table):
        _, table = applied(table, "", *solo.replies([turn]), 0)
    return table


def played(table, until=lambda table: False, player=greedy):
    while table.status.is_open and not until(table):
        is_dealt = table.game.turn is not None
        table = after(table, player(view_of(table.game, 0)).text if is_dealt else "ready cut")
    return table


def record_of(table):
    return table.record(("Ann", "Hank")).to_json()


def resigned_record():
    """The quickest to make, and unlike any other."""
    return record_of(after(after(new_table(seed=secrets.token_hex()), "ready"), "resign"))
