"""A host's worst day, with each release's own code, on both databases. It takes a few minutes, and
needs the releases' commits, so it runs only when it is named:

python run.py test tests/release/drill.py
"""

import os
import re
import subprocess
import tarfile
import time
from contextlib import suppress
from io import BytesIO

import pytest

from tests.release import databases
from tests.release.pinned_site import PinnedSite
from tests.release.releases import differences, each_release, read_json
from tests.support.backups import damage_page, zero_page
from tests.support.client import HTTP
from tests.support.command import ginrummy, refused
from tests.support.processes import spawned
from tests.support.server import Server
from tests.support.waiting import until

COMMITS = {"1.0.0": "8d39383", "1.1.0": "14fb478"}


def source_of(release, folder):
    archive = ["git", "archive", COMMITS[release.name], "src"]
    with tarfile.open(fileobj=BytesIO(subprocess.check_output(archive))) as files:
        files.extractall(folder, filter="data")
    return folder / "src"


def records(server, listed):
    seen = PinnedSite(server, listed).answers()["tables"]
    return {label: table["record"] for label, table in seen.items()}


def follow(message):
    [command] = re.findall(r"is damaged.*the newest backup: (.*)", message)
    subprocess.run(command, shell=True, check=True)


@each_release
@pytest.mark.usefixtures("with_backups")
def test_upgrade_go_back_and_recover(request, release, database, tmp_path):
    postgres = database.startswith("postgresql") and request.getfixturevalue("postgres")
    older, listed = source_of(release, tmp_path / "older"), read_json(release / "site.json")
    shift = round(time.time() - listed["at"])
    databases.recreate(release, database, shift)

    # Nothing of today's migrates it under the release's server.
    with Server(tmp_path / "old", "--no-rate-limits", database=database, source=older) as server:
        assert "older release" in refused("admin", "list", "--database", database)
        assert " is using " in refused("serve", "--port", 0, "--database", database)

    # Upgrade.
    with Server(tmp_path, "--no-rate-limits", database=database) as server:
        before_upgrade = re.search(r"restore its backup, (.*)", server.log)[1]
        upgraded = records(server, listed)
        until(lambda: list(server.backups.glob("*-daily-*")))

    # Go back: the release restores that backup into a new database, and answers as it did.
    back = postgres.new_database() if postgres else str(tmp_path / "back.db")
    its_code = os.environ | {"PYTHONPATH": str(older)}
    done = ginrummy("restore", before_upgrade, "--database", back, start=spawned, env=its_code)
    assert done.returncode == 0, done.stderr
    with Server(tmp_path / "back", "--no-rate-limits", database=back, source=older) as server:
        pinned = read_json(release / "answers.json.gz")["answers"]
        assert differences(pinned, PinnedSite(server, listed).answers(), shift) == []

    # Damage the upgraded site, and do just what it says: as it runs, and as it fails to start.
    damage, server = damage_page if postgres else zero_page, Server(tmp_path, database=database)
    damage(database, "chat")
    with server:
        with suppress(Exception):  # a player meets the damage, unless the site finds it first
            PinnedSite(server, listed).answers()
        until(lambda: "is damaged" in HTTP.get(f"{server.url}/healthz").text)
    follow(server.log)
    damage(database, "heartbeat")
    follow(refused("serve", "--port", 0, "--database", database, "--backups", server.backups))
    with Server(tmp_path, "--no-rate-limits", database=database) as server:
        assert HTTP.get(f"{server.url}/healthz").status_code == 200
        assert records(server, listed) == upgraded
    assert "Traceback" not in server.log
