from functools import reduce

import pytest

from ginrummy import solo
from ginrummy.bots.levels import Level
from ginrummy.engine.rules import Rules
from ginrummy.table.log import Entry
from ginrummy.table.state import Table


@pytest.mark.parametrize(("later", "recorded"), [("1.a", "1.a"), ("2.b", None)])
def test_hanks_version_is_null_if_it_changed_during_the_hand(later, recorded):
    log = [(0, "ready", "1.a"), (0, "pass", None), (1, "pass", later), (0, "resign", None)]
    entries = [
        Entry("t", n, seat, move, 0, version) for n, (seat, move, version) in enumerate(log, 1)
    ]
    setup = solo.against_hank(Rules(), Level.STRONG, "a seed")
    table = reduce(Table.after, entries, Table.opened(setup))
    [hand] = table.record(("Ann", "Hank")).to_json()["hands"]
    assert hand["bot"] == {"seat": 1, "level": "strong", "version": recorded}
