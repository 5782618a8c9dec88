import os

import pytest

import run
from ginrummy.features.offline import runtime
from tests.features.offline.devices import Signal
from tests.support.command import ginrummy
from tests.support.server import FIXED_SECRETS, NO_GRADING, Server, update_bundle


@pytest.fixture(scope="session")
def runtime_folder():
    """A value for GINRUMMY_RUNTIME, with the runtime in it. `run.py test` has fetched it."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("GINRUMMY_RUNTIME", str(run.TEST_RUNTIME))
        runtime.fetch(print)
    return run.TEST_RUNTIME


@pytest.fixture(scope="session")
def exported(tmp_path_factory, runtime_folder):
    """A folder that `ginrummy export` wrote, with the Classic rules as its default."""
    update_bundle()
    folder = tmp_path_factory.mktemp("host") / "gin"
    environment = os.environ | {"GINRUMMY_RUNTIME": str(runtime_folder), "HOME": str(folder.parent)}
    done = ginrummy("export", "~/gin", "--rules", "classic", env=environment)
    assert done.stdout.endswith(f"--directory {folder}\n"), done.stderr
    return folder


@pytest.fixture(scope="module")
def site_with_runtime(tmp_path_factory, runtime_folder):
    folder = tmp_path_factory.mktemp("site")
    server = Server(folder, "--no-rate-limits", prelude=FIXED_SECRETS + NO_GRADING)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("GINRUMMY_RUNTIME", str(runtime_folder))
        server.start()
    yield server
    server.stop()
    assert "Traceback" not in server.log, server.log


@pytest.fixture
def signal(site_with_runtime):
    with Signal(site_with_runtime) as connected:
        yield connected
