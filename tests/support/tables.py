"""Playing a table by its log alone, with no server."""

import orjson

from ginrummy import solo
from ginrummy.bots import hank
from ginrummy.bots.levels import Level
from ginrummy.engine.rules import Rules
from ginrummy.engine.view import view_of
from ginrummy.features.daily import dealing
from ginrummy.table import payload
from ginrummy.table.clocks import Moment
from ginrummy.table.log import Entry
from ginrummy.table.meta import Occupant, Seating, TableMeta
from ginrummy.table.setup import BOT_SEAT
from ginrummy.table.state import Table
from tests.support.games import greedy

ANN = Occupant("ann", "Ann", "guest", True, 0)
META = TableMeta("id", Seating.HANK, None, "id", 0, [ANN], None, [], None, {}, [], False)


def opened(seed, level=Level.CASUAL):
    return Table.opened(solo.against_hank(Rules(target=30), level, str(seed)))


def as_sent(table):
    """To seat 0."""
    common = payload.for_both(table, META)
    return orjson.loads(orjson.dumps(payload.for_seat(common, table, META, 0, Moment(0))))


def after(table, move, seat=0):
    return table.after(Entry("id", table.version + 1, seat, str(move), 0, hank.version()))


def after_hanks_move(table):
    [reply] = solo.replies([solo.turn_due(table)])
    return after(table, reply.move, BOT_SEAT)


def second_hand(first_is_void):
    """Of one daily deal. Hank's seat is played for him, to decide how the first hand ends."""
    table = after(Table.opened(dealing.setup_for("2027-01-31", "seed")), "ready my0wnCut")
    while (seat := table.game.turn) is not None:
        view = view_of(table.game, seat)
        plain = [move for move in view.legal if move.action in ("pass", "draw", "discard")]
        table = after(table, plain[0] if first_is_void else greedy(view), seat)
    return after(table, "ready")
