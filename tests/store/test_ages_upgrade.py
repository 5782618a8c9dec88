"""A release's dates are by the wall clock, so an upgrade must not take them for ages."""

import pytest

from ginrummy.store import heartbeat, sweep
from ginrummy.store.connect import connect, locate, writing
from ginrummy.store.migrate import upgrade
from ginrummy.store.schema.games import tables
from ginrummy.store.sweep import HOUR, WEEK
from tests.release import databases
from tests.release.releases import RELEASES


@pytest.mark.parametrize("years", [-10, 10])
def test_every_age_starts_again_at_the_upgrade(database, years):
    databases.recreate(RELEASES[1], database, shift=years * sweep.YEAR)
    engine = connect(locate(database))
    with writing(engine) as connection:
        upgrade(connection)
        now = heartbeat.site_time(connection)
        for table in sweep.LAPSED:
            assert sweep.find(connection, table, now + WEEK - HOUR) == []
        assert sweep.find(connection, tables, now + WEEK + HOUR)
    engine.dispose()
