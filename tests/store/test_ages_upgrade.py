"""A release's dates are by the wall clock, so an upgrade must not take them for ages."""

import pytest

from ginrummy.features import with_hooks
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
    engine = with_hooks(connect(locate(database)))
    with writing(engine) as connection:
        upgrade(connection)
        now = heartbeat.site_time(connection)
        for table, has_lapsed in sweep.lapsed(connection, now + WEEK - HOUR).items():
            assert sweep.find(connection, table, has_lapsed) == []
        assert sweep.find(connection, tables, sweep.lapsed(connection, now + WEEK + HOUR)[tables])
    engine.dispose()
