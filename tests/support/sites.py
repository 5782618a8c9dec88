"""Fixtures for a site in the test's own process, with no HTTP."""

import asyncio
import secrets
from contextlib import AsyncExitStack, closing

import pytest
from anyio.from_thread import start_blocking_portal
from argon2 import PasswordHasher

from ginrummy.features import installed, with_hooks
from ginrummy.features.coaching import grader
from ginrummy.service.health import Health
from ginrummy.service.live.hank import Hank
from ginrummy.service.players import passwords
from ginrummy.service.site import Policy
from ginrummy.service.startup import open_site
from ginrummy.store.broadcast import emit
from ginrummy.store.connect import connect, is_shared, locate, writing
from ginrummy.store.events import SettingsChanged
from ginrummy.store.migrate import prepare
from ginrummy.store.schema import metadata
from tests.support.people import Person
from tests.support.waiting import TIMEOUT

# PostgreSQL costs a test twice as much. It is for a race, for what passes between two
# processes, and for one test at least of each SQL statement.
on_both = pytest.mark.parametrize("backend", ["sqlite", "postgres"])
on_postgres = pytest.mark.parametrize("backend", ["postgres"])


def running_site(engine, policy):
    return open_site(with_hooks(engine), policy, [each.install for each in installed().values()])


async def hear_all_events(listener, sender):
    """They arrive in the order of their commits, so one more event marks the end of them."""
    heard, last = [], SettingsChanged(secrets.token_hex())
    listener.events.subscribe(SettingsChanged, heard.append)
    async with asyncio.timeout(TIMEOUT):
        while last not in heard:  # none is heard until the receiver has connected
            await sender.database.write(emit, [last])


@pytest.fixture(autouse=True)
def _graded_only_when_asked(monkeypatch):
    """Or a finished game's results would change at a moment that no test chose."""
    monkeypatch.setattr(grader, "CHECK_SECONDS", 3600)


@pytest.fixture
def _quick_passwords(monkeypatch):
    monkeypatch.setattr(passwords, "_HASHER", PasswordHasher(1, 8, 1))


def lasting_engine(database):
    engine = with_hooks(connect(locate(database)))
    prepare(engine)
    yield engine
    engine.dispose()


@pytest.fixture(scope="session")
def sqlite_engine(tmp_path_factory):
    yield from lasting_engine(str(tmp_path_factory.mktemp("service") / "site.db"))


@pytest.fixture(scope="session")
def postgres_engine(postgres):
    yield from lasting_engine(postgres.new_database())


@pytest.fixture
def backend():
    """The kind of database that `sites` run on, unless the test is marked otherwise."""
    return "sqlite"


@pytest.fixture
def site_engine(request, backend, _quick_passwords, _one_hank):
    """Emptied rather than new, which keeps its connections and its compiled statements."""
    engine = request.getfixturevalue(f"{backend}_engine")
    with writing(engine) as connection:
        for table in reversed(metadata.sorted_tables):
            connection.execute(table.delete())
    return engine


class LastingHank:
    """His workers take seconds to start, so every site shares one Hank, on a loop of his own."""

    def __init__(self, portal):
        self._portal, self._hank = portal, Hank(Health())
        self._hank.keep_workers()
        self._warming = None

    def __getattr__(self, method):
        async def call(*args):
            self._warming = self._warming or self._portal.start_task_soon(self._hank.warm_up)
            asked = self._portal.start_task_soon(getattr(self._hank, method), *args)
            return await asyncio.wrap_future(asked)

        return call

    def wake(self):
        pass

    async def stop(self):
        pass

    def close(self):
        if self._warming:
            self._warming.cancel()
        self._portal.call(self._hank.stop)


@pytest.fixture(scope="session")
def _lasting_hank():
    with start_blocking_portal() as portal, closing(LastingHank(portal)) as hank:
        yield hank


@pytest.fixture
def _one_hank(monkeypatch, _lasting_hank):
    monkeypatch.setattr("ginrummy.service.site.Hank", lambda _health: _lasting_hank)


@pytest.fixture
async def sites(site_engine, caplog):
    """Two servers on one PostgreSQL; on SQLite, the only server twice."""
    async with AsyncExitStack() as stack:
        policy = Policy(rate_limits=False)
        first = await stack.enter_async_context(running_site(site_engine, policy))
        second = (
            await stack.enter_async_context(running_site(site_engine, policy))
            if is_shared(site_engine)
            else first
        )
        yield first, second
    assert not [record for record in caplog.get_records("call") if record.exc_info]


@pytest.fixture
async def site(sites):
    return sites[0]


@pytest.fixture
async def ann(sites):
    return await Person.guest(sites[0], "Ann")


@pytest.fixture
async def ben(sites):
    return await Person.guest(sites[1], "Ben")
