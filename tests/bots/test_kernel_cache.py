"""Hank's cache, with one small kernel in place of his own."""

import errno
import os
import shutil
import threading

import numpy as np
import pytest
from filelock import FileLock
from numba.core import caching

from ginrummy.bots.hank import compiler, kernel_cache
from ginrummy.bots.hank.model.kernels import Kernel
from tests.support.waiting import until


def doubled(numbers):
    return 2 * numbers[0]


@pytest.fixture
def start(monkeypatch, tmp_path):
    """As a new process does. It gives the kernel, not yet compiled."""
    monkeypatch.setattr(kernel_cache, "user_cache_path", lambda name: tmp_path / name)
    monkeypatch.setattr(kernel_cache, "find", kernel_cache.find.__wrapped__)

    def start():
        kernel = Kernel(doubled, (np.int64,))
        monkeypatch.setattr(compiler, "KERNELS", [kernel])
        return kernel

    return start


@pytest.fixture
def source(start):
    """Where a new process gets its working kernel from."""

    def source():
        kernel = start()
        compiler.compile_now()
        assert kernel(np.array([21])) == 42
        return "cache" if kernel.run.stats.cache_hits else "compiler"

    return source


def flip_a_bit(file):
    data = bytearray(file.read_bytes())
    data[len(data) // 3] ^= 1
    file.write_bytes(data)


DAMAGE = {
    "emptied": lambda file: file.write_bytes(b""),
    "cut": lambda file: os.truncate(file, file.stat().st_size // 2),
    "flipped": flip_a_bit,
    "deleted": os.unlink,
}


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_file_of_any_sort_is_compiled_again(source, damage):
    assert source() == "compiler"
    for pattern in ("*/*.nbc", "*/*.nbi", "filled"):
        [file] = kernel_cache.find().folder.glob(pattern)
        damage(file)
        assert compiler.needs_compiling()
        assert (source(), compiler.needs_compiling(), source()) == ("compiler", False, "cache")


def test_a_cache_that_cannot_be_made_is_done_without(source, tmp_path):
    (tmp_path / "ginrummy").touch()
    assert (source(), compiler.needs_compiling()) == ("compiler", False)


def disk_is_full(*_):
    raise OSError(errno.ENOSPC, "No space left on device")


@pytest.mark.parametrize(
    ("part", "method"),
    [
        (caching.IndexDataCacheFile, "_save_data"),
        (caching.UserProvidedCacheLocator, "ensure_cache_path"),
    ],
    ids=["at a file", "at a folder"],
)
def test_a_full_disk_does_no_harm(source, monkeypatch, part, method):
    monkeypatch.setattr(part, method, disk_is_full)
    assert (source(), source()) == ("compiler", "compiler")
    assert not list(kernel_cache.find().folder.glob("*/*"))


def test_a_worker_compiles_for_itself_if_no_other_process_does(start, monkeypatch):
    monkeypatch.setattr(compiler, "_PATIENCE_SECONDS", 0)
    kernel, others = start(), set(threading.enumerate())
    compiler.load_when_cached()
    until(lambda: set(threading.enumerate()) <= others)
    assert kernel.run is not kernel.plain
    assert not compiler.needs_compiling()


def test_an_upgrade_of_numba_is_noticed_and_removes_only_what_nothing_needs(
    source, monkeypatch, tmp_path
):
    def copy(name, installation=None, is_old=False):
        folder = shutil.copytree(first, first.with_name(f"kernels-{name}"))
        if installation:
            (folder / "installation").write_text(f'["{installation}"]')
        if is_old:
            os.utime(folder / "filled", (0, 0))
        return folder

    source()
    first, real_version = kernel_cache.find().folder, kernel_cache.version
    copy("of-a-removed-installation", tmp_path / "removed", is_old=True)
    (copy("of-an-earlier-release", is_old=True) / "installation").unlink()
    kept = {
        busy := copy("being-compiled"),
        copy("of-another-installation", tmp_path, is_old=True),
        copy("of-another-container", tmp_path / "elsewhere"),
    }
    monkeypatch.setattr(
        kernel_cache, "version", lambda name: "99" if name == "numba" else real_version(name)
    )
    assert compiler.needs_compiling()
    with FileLock(busy / "lock"):
        assert source() == "compiler"
    assert set(first.parent.iterdir()) == {*kept, kernel_cache.find().folder}
