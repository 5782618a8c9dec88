import os
import sqlite3
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.command import refused
from tests.support.processes import spawned
from tests.support.server import Server
from tests.support.waiting import until


def test_with_no_command_it_serves_from_the_data_folder_and_opens_the_browser(tmp_path):
    browser = tmp_path / "browser.py"
    browser.write_text("import sys; open(sys.argv[0] + '.txt', 'w').write(sys.argv[1])")
    variables = {
        "XDG_DATA_HOME": str(tmp_path),
        "GINRUMMY_PORT": "0",
        "BROWSER": f"{sys.executable} {browser} %s",
    }
    command = [sys.executable, "-m", "ginrummy"]
    with subprocess.Popen(
        command, env=os.environ | variables, stdout=subprocess.PIPE, text=True
    ) as process:
        try:
            address, kept_in = (process.stdout.readline().split()[-1] for _ in range(2))
            opened = Path(f"{browser}.txt")
            until(lambda: opened.exists() and opened.read_text() == address)
        finally:
            process.terminate()
    assert Path(kept_in) == tmp_path / "ginrummy" / "ginrummy.db"


def test_serve_says_what_to_do_when_it_cannot_start(server, tmp_path):
    elsewhere = ["--database", tmp_path / "other.db"]
    assert "choose another: --port" in refused("--port", server.port, *elsewhere)
    assert "Another ginrummy is using" in refused("--port", 0, "--database", server.database)
    assert "--public-url" in refused("--public-url", "example.org", *elsewhere)
    (tmp_path / "letter.txt").write_text("Dear Ann, " * 100)
    assert "not a database" in refused("--port", 0, "--database", tmp_path / "letter.txt")


def test_a_start_that_cannot_write_says_so_in_one_line(tmp_path):
    """The limit is on the size of files, so it first fails where the server begins to write."""
    pytest.importorskip("resource")
    with Server(tmp_path) as server:
        server.kill()
    no_room = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (32768, 32768))"
    said = refused("--port", 0, "--database", server.database, prelude=no_room)
    assert "The disk is full" in said


def test_a_flag_that_takes_a_list_may_be_repeated(tmp_path):
    elsewhere = ["--port", 0, "--database", tmp_path / "other.db"]
    for flag, good in [("--push-service", "https://push.example"), ("--trusted-proxy", "::1")]:
        assert flag in refused(flag, "ftp://x/y", flag, good, *elsewhere)


def test_postgres_without_its_extra_is_named():
    url = "postgresql://gin:hunter2@127.0.0.1:1/x"
    hidden = "import sys; sys.modules['psycopg'] = None"
    said = refused("--port", 0, "--database", url, prelude=hidden, start=spawned)
    assert ".[postgres]" in said
    assert "hunter2" not in said


def test_a_database_from_a_newer_release_is_refused_untouched(tmp_path):
    path = tmp_path / "newer.db"
    with sqlite3.connect(path) as connection:
        connection.execute("CREATE TABLE ginrummy_version AS SELECT '9999' AS version_num")
    before = path.read_bytes()
    assert "newer release" in refused("--port", 0, "--database", path)
    assert path.read_bytes() == before
