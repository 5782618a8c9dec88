"""`ginrummy backup` and `ginrummy restore`."""

import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.backups import contents, zero_page
from tests.support.client import HTTP, Client, two_in_play
from tests.support.command import ginrummy, refused
from tests.support.server import Server
from tests.support.waiting import until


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
        too_soon = refused("restore", folder / "backup", "--database", server.database)
        assert "Stop the site, and then" in too_soon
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
