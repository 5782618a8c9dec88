"""Pin the code that is checked out: `python -m tests.release.pin FOLDER`."""

import json
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import ginrummy as package
from tests.features.push.push_service import PushService
from tests.release import golden, interface
from tests.release.pin_browser import browse
from tests.release.pin_site import fill
from tests.release.pinned_site import PinnedSite
from tests.release.releases import RELEASES, write_json, write_text
from tests.support.command import ginrummy
from tests.support.postgres import Postgres, programs
from tests.support.server import Server
from tests.support.waiting import until

# The columns that count from 1970. `downtime` moves with `at`, which keeps site time where it was.
WALL_CLOCK = {
    "heartbeat": ["at", "downtime"],
    "players": ["seen_at"],
    "tokens": ["made_at"],
    "tables": ["touched_at"],
    "chat": ["at"],
    "results": ["at"],
    "ratings": ["at", "settled_until"],
    "puzzles_tried": ["at"],
    "push_subscriptions": ["made_at"],
    "tournaments": ["changed_at"],
}
PAGES = [
    *("/", "/t/{table}", "/review/{table}", "/continue/CODE", "/account", "/profile"),
    *("/leaderboard", "/numbers", "/fair", "/guide", "/guide/rules", "/guide/scoring"),
    *("/guide/strategy", "/guide/questions", "/healthz", "/metrics", "/api/openapi.json"),
    *("/static/manifest.webmanifest", "/static/icons/icon-192.png", "/static/icons/icon-512.png"),
    *("/analysis", "/puzzles", "/daily", "/people", "/events", "/e/ID", "/watch", "/w/{table}"),
    *("/r/CODE", "/guide/club", "/sw.js", "/manifest.webmanifest"),
]
RECORDS = {
    "finished": "finished, Hank",
    "resigned": "resigned, helped",
    "house-rules": "finished, house rules",
}
# Seed 0, unless that game is very short or has a near tie.
SEEDS = {("beginner", "eaai"): 1}


def run(*arguments):
    done = ginrummy(*arguments)
    assert done.returncode == 0, done.stderr
    return done.stdout


def pin(release, scratch):
    release.mkdir(exist_ok=True)
    with (
        PushService() as push,
        Server(scratch, "--no-rate-limits", "--metrics", "--push-service", push.origin) as server,
    ):
        write_json(release / "browsers.json", browse(server))
        listed = fill(server, push)
        until(lambda: not ungraded_games(server))
        site = PinnedSite(server, listed)
        site.answers()  # the first look at a finished table marks its ending as seen
        answers = site.answers()
        write_json(release / "site.json", {"at": time.time(), "wall_clock": WALL_CLOCK, **listed})
        run("backup", release / "site.backup.gz", "--database", server.database)
        with closing(sqlite3.connect(server.database)) as connection:
            connection.execute("BEGIN")
            write_text(release / "sqlite.sql.gz", "\n".join(connection.iterdump()) + "\n")
        asked = {"answers": answers, "permissions": site.permissions(), "endings": site.endings()}
        write_json(release / "answers.json.gz", asked | {"winners": site.winners()})
        pin_interface(release, server, listed["tables"]["ranked"]["id"])
    pin_postgres(release)
    records = {name: answers["tables"][label]["record"] for name, label in RECORDS.items()}
    pin_records(release, records)
    pin_golden_games(release, records["finished"]["hands"][0]["bot"]["version"])


def ungraded_games(server):
    with closing(sqlite3.connect(server.database)) as connection:
        return connection.execute("SELECT 1 FROM results WHERE choices IS NULL").fetchall()


def pin_interface(release, server, table_id):
    offered = {
        "routes": interface.routes(server),
        "pages": interface.pages(server, [path.format(table=table_id) for path in PAGES]),
        "commands": interface.commands(),
        "exports": package.__all__,
        "library": interface.library(),
    }
    write_json(release / "interface.json", offered)


def pin_postgres(release):
    with Postgres() as postgres:
        database = postgres.new_database()
        run("restore", release / "site.backup.gz", "--database", database)
        command = [programs() / "pg_dump", "--inserts", "--no-owner", database]
        lines = subprocess.check_output(command, encoding="utf-8").splitlines(keepends=True)
    # The session's settings vary with the version of PostgreSQL, and only psql reads a backslash.
    unwanted = ("SET ", "SELECT pg_catalog.set_config", "\\", "--", "\n")
    kept = [line for line in lines if not line.startswith(unwanted)]
    write_text(release / "postgres.sql.gz", "".join(kept))


def pin_records(release, records):
    replays = {}
    for name, record in records.items():
        path = release / "records" / f"{name}.json"
        write_text(path, json.dumps(record) + "\n")
        replays[path.name] = {
            command: json.loads(run(command, path, "--json")) for command in ("replay", "verify")
        }
    write_json(release / "replays.json", replays)


def pin_golden_games(release, version):
    for level in golden.LEVELS:
        with golden.hank(level) as choose:
            for rules in golden.PRESETS:
                seed = SEEDS.get((level, rules), 0)
                record = golden.golden_game(choose, level, rules, version, seed).to_json()
                write_text(release / "golden" / f"{level}-{rules}.json", json.dumps(record) + "\n")
    if any(golden_files(other) == golden_files(release) for other in RELEASES if other != release):
        shutil.rmtree(release / "golden")


def golden_files(release):
    return {path.name: path.read_bytes() for path in release.glob("golden/*.json")}


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        pin(Path(sys.argv[1]).resolve(), Path(folder))
