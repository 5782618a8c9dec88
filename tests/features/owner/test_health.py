"""The site's health in plain words, and an owner's backups."""

import sqlite3
from contextlib import closing
from datetime import UTC, datetime

import pytest

from ginrummy.features.owner.health import backups, routes
from ginrummy.features.owner.health.findings import health_of
from ginrummy.features.owner.settings import routes as settings_routes
from ginrummy.refusals import Refusal
from ginrummy.service.backups import DAILY_BACKUP
from ginrummy.service.live import outage
from tests.features.owner.owners import owner
from tests.support.client import HTTP
from tests.support.command import ginrummy
from tests.support.people import PASSWORD
from tests.support.server import Server
from tests.support.typed import CheckedClient, routes_of


@pytest.mark.usefixtures("with_backups")
def test_a_backup_is_taken_downloaded_with_the_password_and_restored(tmp_path, monkeypatch):
    def download(id, password=PASSWORD):
        return olga.ask("POST", f"/owner/backups/{id}/download", {"password": password})

    monkeypatch.setenv("GINRUMMY_RULES", "standard")
    monkeypatch.setenv("GINRUMMY_LAUNCHER", "python run.py")
    with Server(tmp_path) as server:
        olga = CheckedClient(server, checked := set())
        olga.token = owner(server, "Olga").token
        olga.ok("PATCH", "/owner/site", {"name": "Tuesday Club"})
        server.backups.touch()
        assert "couldn’t be made" in olga.ask("POST", "/owner/backups", {}).text
        server.backups.unlink()
        restore = f"python run.py restore FILE --overwrite --database {server.database}"
        none_yet = {"enabled": True, "restore_command": restore, "backups": []}
        assert olga.ok("GET", "/owner/backups") == none_yet
        [taken] = olga.ok("POST", "/owner/backups", {})["backups"]

        assert olga.ok("GET", "/owner/site")["set_by_flag"] == ["rules"]
        assert olga.ok("GET", "/owner/health")["status"] == "ok"
        assert routes_of(routes, settings_routes) <= checked

        name = taken["file_name"]
        of_another_site = name.replace("00000.1", "00000.2")[:-13] + "abcdef.backup"
        (server.backups / of_another_site).write_bytes((server.backups / name).read_bytes())
        assert olga.ok("GET", "/owner/backups")["backups"] == [taken]
        assert [download(id).status_code for id in ("0-2", name, "..%2Fsite.db")] == [404] * 3
        assert download(taken["id"], "not it").json()["error"]["code"] == "wrong-password"
        assert "No download is on record." in HTTP.get(f"{server.url}/fair").text

        answer = download(taken["id"])
        assert (answer.headers["cache-control"], len(answer.content)) == (
            "no-store",
            taken["bytes"],
        )
        last, before = olga.ok("GET", "/owner/actions")["actions"][:2]
        assert (last["action"], before["action"]) == ("download-backup", "take-backup")
        when = f"{datetime.fromtimestamp(last['at'], UTC):on %Y-%m-%d, at %H:%M} UTC"
        assert when in HTTP.get(f"{server.url}/fair").text

    (tmp_path / name).write_bytes(answer.content)
    restored = tmp_path / "restored.db"
    assert ginrummy("restore", tmp_path / name, "--database", restored).returncode == 0
    with closing(sqlite3.connect(restored)) as connection:
        assert connection.execute("SELECT * FROM site_settings").fetchall() == [
            ("name", "Tuesday Club")
        ]


@pytest.mark.anyio
async def test_a_site_without_backups_says_so(site, ann):
    assert await backups.listed(site) == []
    with pytest.raises(Refusal, match="--no-backups"):
        await backups.take(site, ann.caller)


@pytest.mark.anyio
async def test_each_failing_part_is_told_without_its_reason(site):
    assert health_of(site)["status"] == "ok"
    site.health.failed(DAILY_BACKUP, "/a/private/path", stops_play=False)
    health = health_of(site)
    assert health["status"] == "warning"
    assert health["findings"][0].startswith("The daily backup can’t be made.")

    for part in (outage.PART, "Sweeping", "Maintenance"):
        site.health.failed(part, "/a/private/path")
    health = health_of(site)
    assert (health["status"], len(health["findings"])) == ("failing", 4)
    assert "private" not in str(health)
