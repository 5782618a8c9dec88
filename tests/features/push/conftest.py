from contextlib import AsyncExitStack

import pytest

from ginrummy.features.push import notifier, schedule
from ginrummy.service.site import Policy
from ginrummy.store.connect import is_shared
from tests.features.push.notifying import DAY, running
from tests.features.push.push_service import PushService


@pytest.fixture(autouse=True)
def _checked_by_hand(monkeypatch):
    """Nothing is sent but by `settled`, and then with no grace."""
    monkeypatch.setattr(notifier, "CHECK_SECONDS", DAY)
    monkeypatch.setattr(schedule, "GRACE_SECONDS", 0)
    monkeypatch.setattr(notifier, "LAST_POSTS_SECONDS", 0)


@pytest.fixture
def service():
    with PushService() as listening:
        yield listening


@pytest.fixture
def other_service():
    with PushService() as listening:
        yield listening


@pytest.fixture
def policy(service, other_service):
    return Policy(rate_limits=False, push_services=(service.origin, other_service.origin))


@pytest.fixture
async def sites(site_engine, policy, caplog):
    async with AsyncExitStack() as stack:
        count = 2 if is_shared(site_engine) else 1
        opened = [
            await stack.enter_async_context(running(site_engine, policy)) for _ in range(count)
        ]
        yield opened[0], opened[-1]
    assert not [record for record in caplog.get_records("call") if record.exc_info]
