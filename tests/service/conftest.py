from contextlib import AsyncExitStack

import pytest
from argon2 import PasswordHasher

from ginrummy.service.people import passwords
from ginrummy.service.site import Policy
from ginrummy.service.startup import open_site
from ginrummy.store.connect import is_shared
from tests.support.people import Person


@pytest.fixture(autouse=True)
def _quick_passwords(monkeypatch):
    monkeypatch.setattr(passwords, "_HASHER", PasswordHasher(1, 8, 1))


@pytest.fixture
async def sites(engine, caplog):
    """Two servers on one PostgreSQL; on SQLite, the only server twice."""
    async with AsyncExitStack() as stack:
        policy = Policy(rate_limits=False)
        first = await stack.enter_async_context(open_site(engine, policy))
        second = (
            await stack.enter_async_context(open_site(engine, policy))
            if is_shared(engine)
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
