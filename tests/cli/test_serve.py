import json
import os
import sqlite3
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.backups import contents, zero_page
from tests.support.client import HTTP, Client, next_message, refusal, two_in_play
from tests.support.command import ginrummy, refused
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


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    """A backup taken while serving, of a site with a game over and a game in play."""
    folder = tmp_path_factory.mktemp("saved")
    with Server(folder) as server:
        over, loser, _ = two_in_play(server)
        loser.move(over, "resign")
        loser.ok("POST", "/accounts", {"name": "Zoë", "password": "long enough"})
        table_id, mover, _ = two_in_play(server)
        mover.ok("POST", f"/tables/{table_id}/chat", {"text": "Ça va?"})
        table = mover.move(table_id)
        assert ginrummy("backup", folder / "backup", "--database", server.database).returncode == 0
    return folder / "backup", mover.token, table


def test_a_backup_goes_from_sqlite_to_postgres_and_back(saved, postgres, tmp_path):
    (backup, token, table), there, back = saved, postgres.new_database(), tmp_path / "site.db"
    assert ginrummy("restore", backup, "--database", there).returncode == 0
    command = [sys.executable, "-m", "ginrummy", "backup", "-", "--database", there]
    piped = subprocess.check_output(command, cwd=tmp_path)
    (tmp_path / "second").write_bytes(piped)
    assert ginrummy("restore", "-", "--database", back, typed=piped).returncode == 0
    assert str(back) in ginrummy("backup", tmp_path / "third", "--database", back).stdout
    assert not (tmp_path / "-").exists()
    assert contents(backup) == contents(tmp_path / "second") == contents(tmp_path / "third")
    with Server(tmp_path) as server:
        assert Client(server, token=token).table(table["id"])["view"] == table["view"]
        Client(server).ok("POST", "/login", {"name": "zoë", "password": "long enough"})


@pytest.mark.usefixtures("with_backups")
@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
def test_restore_never_overwrites_unasked_nor_with_a_damaged_backup(saved, database, tmp_path):
    backup, target = saved[0], ["--database", database]
    ginrummy("restore", backup, *target)
    assert "--overwrite" in refused("restore", backup, *target)
    (tmp_path / "short").write_bytes(backup.read_bytes()[:-12])
    assert "Nothing was changed" in refused("restore", tmp_path / "short", "--overwrite", *target)
    ginrummy("backup", tmp_path / "after", *target)
    assert contents(tmp_path / "after") == contents(backup)
    said = ginrummy("restore", backup, "--overwrite", *target).stdout
    [replaced] = (tmp_path / "backups").iterdir()
    assert str(replaced) in said


@pytest.mark.usefixtures("with_backups")
def test_a_damaged_site_is_recovered_by_the_words_of_its_message(saved, tmp_path):
    (backup, token, table), server = saved, Server(tmp_path / "the club's")
    ginrummy("restore", backup, "--database", server.database)
    with server:
        [automatic] = until(lambda: list(server.backups.glob("*.backup")))
    assert not Path(f"{server.database}-wal").exists()

    zero_page(server.database, "chat")
    with server:
        until(lambda: HTTP.get(f"{server.url}/healthz").status_code == 503)
        said = HTTP.get(f"{server.url}/healthz").json()["error"]["message"]
        outside = HTTP.get(f"{server.url}/healthz", headers={"X-Forwarded-For": "192.0.2.7"}).text
    assert "is damaged" in said
    assert automatic.name in said
    assert server.log.count(said) == 1
    assert "damaged" in outside
    assert tmp_path.name not in outside

    subprocess.run(said.partition("the newest backup: ")[2], shell=True, check=True)
    with server:
        assert Client(server, token=token).table(table["id"])["view"] == table["view"]
    assert "Traceback" not in server.log


def test_backup_overwrites_nothing_but_a_backup(server, tmp_path):
    assert "left alone" in refused("backup", server.database, "--database", server.database)
    assert "no database at" in refused("backup", tmp_path / "b", "--database", tmp_path / "none")


def test_the_host_lists_renames_bans_and_resets_while_the_site_runs(server):
    def admin(*arguments):
        return ginrummy("admin", *arguments, "--database", server.database).stdout

    account = {"name": "Rude Name", "password": "long enough"}
    rude = Client(server, token=Client(server).ok("POST", "/accounts", account)["token"])
    assert json.loads(admin("list", "RUDE", "--json"))["name"] == "Rude Name"
    admin("rename", "rude name", "Polite Name")
    with rude.socket(rude.open("person", private=True)) as socket:
        assert next_message(socket)["table"]["players"][0]["name"] == "Polite Name"
        admin("ban", "Polite Name")
        assert refusal(rude.ask("GET", "/me")) == (403, "banned")
        until(lambda: socket.close_code == 1008)
    admin("ban", "Polite Name", "--lift")

    password = admin("reset-password", "Polite Name").splitlines()[1].split()[-1]
    assert rude.ask("GET", "/me").status_code == 401
    rude.ok("POST", "/login", {"name": "Polite Name", "password": password})
