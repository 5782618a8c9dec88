import gc
import os

import pytest
from hypothesis import HealthCheck, settings

from ginrummy.bots.threads import use_one_thread
from ginrummy.features import with_hooks
from ginrummy.store.connect import connect, locate
from ginrummy.store.migrate import prepare
from tests.support.postgres import Postgres, programs
from tests.support.server import Server

pytest_plugins = ["tests.support.sites", "tests.browser.fixtures"]

use_one_thread()
gc.set_threshold(200_000)  # collecting as often as Python would takes a twentieth of the run
Server.takes_shortcuts = True
# Each backup takes a process of its own, so only the tests that are about them ask for any.
os.environ["GINRUMMY_NO_BACKUPS"] = "1"
# No server finds the runtime that its developer fetched. See `runtime_folder` for one that should.
os.environ["GINRUMMY_RUNTIME"] = os.devnull
settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """One for each file: starting it costs no more than half a minute of its idling does."""
    with Server(tmp_path_factory.mktemp("site"), "--no-rate-limits") as running:
        yield running
    assert "Traceback" not in running.log, running.log


@pytest.fixture(scope="session")
def postgres():
    if programs() is None and not os.environ.get("CI"):
        pytest.skip("PostgreSQL is not installed")
    with Postgres() as running:
        yield running


@pytest.fixture(params=["sqlite", "postgres"])
def database(request, tmp_path):
    """A `--database` value that names a new, empty one."""
    if request.param == "sqlite":
        return str(tmp_path / "site.db")
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
def engine(database):
    engine = with_hooks(connect(locate(database)))
    prepare(engine)
    yield engine
    engine.dispose()


@pytest.fixture
def with_backups(monkeypatch, tmp_path):
    monkeypatch.delenv("GINRUMMY_NO_BACKUPS")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))


@pytest.fixture
def anyio_backend():
    return "asyncio"
