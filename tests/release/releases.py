"""The pinned releases: each is a folder here, named after its version."""

from pathlib import Path

import pytest

RELEASES = sorted(path for path in Path(__file__).parent.glob("[0-9]*") if path.is_dir())
each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)
