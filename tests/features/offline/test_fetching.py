"""`ginrummy offline`, and a host who hasn't run it. `runtime_folder` makes the one real fetch."""

import gzip
import os
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Barrier

import pytest

from ginrummy.engine.errors import GinError
from ginrummy.features.offline import runtime
from ginrummy.features.offline.runtime import downloads, fetching, own_code, preparing
from ginrummy.features.offline.runtime.archives import unzipped
from tests.support.command import ginrummy, refused


@pytest.fixture(autouse=True)
def folder(monkeypatch, tmp_path):
    monkeypatch.setenv("GINRUMMY_RUNTIME", str(tmp_path / "runtime"))
    return tmp_path / "runtime"


@pytest.fixture
def with_npm(monkeypatch, tmp_path):
    """Leaves on the PATH only a Node and an npm that run this shell script, or neither."""

    def install(script):
        for name in ("npm", "node") if script else ():
            (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
            (tmp_path / name).chmod(0o755)
        monkeypatch.setenv("PATH", str(tmp_path))

    return install


@pytest.fixture
def fetched(runtime_folder, folder):
    """A copy of the real one."""
    shutil.copytree(runtime_folder / fetching.folder().name, fetching.folder())


@pytest.mark.parametrize(
    ("npm", "said"),
    [
        (None, "needs Node.js 20 or later"),
        ("echo ENOTFOUND >&2; exit 1", "Check the network and npm's registry, and run this again"),
        ("echo other > pyodide.tgz", f"not {downloads.PYODIDE_SHA256}"),
    ],
)
def test_a_fetch_that_fails_says_why_and_leaves_nothing(with_npm, folder, npm, said):
    with_npm(npm)
    assert said in refused("offline", env=dict(os.environ))
    assert not any(path.is_dir() for path in folder.iterdir())


def test_a_python_with_no_pip_is_told_how_to_get_it(with_npm, monkeypatch):
    with_npm("exit 1")
    monkeypatch.setitem(sys.modules, "pip", None)
    with pytest.raises(GinError, match="-m ensurepip"):
        runtime.fetch(print)


def test_a_folder_that_cannot_be_written_is_named(folder):
    folder.touch()
    assert f"Can't write to {folder}" in refused("offline", env=dict(os.environ))


def test_two_at_once_fetch_once_and_it_appears_only_when_whole(monkeypatch):
    def prepare(_pyodide, _numpy, partial):
        seen.append((runtime.is_fetched(), list(partial.iterdir())))

    def fetch(_):
        both.wait()
        runtime.fetch(print)
        return runtime.is_fetched()

    seen, both = [], Barrier(2)
    (fetching.folder().with_suffix(".partial") / "left by a crash").mkdir(parents=True)
    monkeypatch.setattr(downloads, "download", lambda: (b"", b""))
    monkeypatch.setattr(preparing, "prepare", prepare)
    monkeypatch.setattr(own_code, "compile_into", lambda _folder: None)
    with ThreadPoolExecutor() as pool:
        assert all(pool.map(fetch, range(2)))
    assert seen == [(False, [])]


def test_a_second_run_needs_no_network(fetched, with_npm):
    with_npm("exit 1")
    done = ginrummy("offline", env=dict(os.environ))
    assert (done.returncode, done.stdout.split()[-1]) == (0, str(fetching.folder()))


def test_a_release_with_another_recipe_does_not_use_it(fetched, monkeypatch, tmp_path):
    release = shutil.copytree(Path(fetching.__file__).parent, tmp_path / "release")
    monkeypatch.setattr(fetching, "__file__", str(release / "fetching.py"))
    monkeypatch.setattr(fetching, "_stamp", fetching._stamp.__wrapped__)
    assert runtime.is_fetched()
    pins = release / "downloads.py"
    pins.write_text(pins.read_text().replace(downloads.NUMPY, "2.7.0"))
    assert not runtime.is_fetched()


def test_an_upgrade_with_no_node_serves_the_new_code(fetched, with_npm, monkeypatch):
    before, name = runtime.files(), "ginrummy/solo/device.py"
    assert runtime.files() == before
    upgraded = own_code.sources() | {name: b"NEW = True"}
    monkeypatch.setattr(own_code, "sources", lambda: upgraded)
    with_npm(None)
    runtime.fetch(print)

    after = runtime.files()
    assert {each for each in after if after[each] != before[each]} == {"ginrummy.bin"}
    old, new = (unzipped(gzip.decompress(each["ginrummy.bin"])) for each in (before, after))
    assert (old.keys() - new.keys(), new[name]) == ({f"{name}c"}, b"NEW = True")


def test_a_host_who_lacks_it_is_told_what_to_run(server):
    assert server.log.count("ginrummy offline`") == 1
