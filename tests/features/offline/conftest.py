import pytest

import run
from ginrummy.features.offline import runtime


@pytest.fixture(scope="session")
def runtime_folder():
    """A value for GINRUMMY_RUNTIME, with the runtime in it. `run.py test` has fetched it."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("GINRUMMY_RUNTIME", str(run.TEST_RUNTIME))
        runtime.fetch(print)
    return run.TEST_RUNTIME
