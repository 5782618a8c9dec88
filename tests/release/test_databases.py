"""A release's database under today's server: restored or upgraded, on SQLite or PostgreSQL."""

import re
import time
from contextlib import contextmanager
from types import SimpleNamespace

import pytest

from tests.release import databases, interface
from tests.release.pinned_site import PinnedSite
from tests.release.releases import RELEASES, differences, each_release, read_json
from tests.support.client import Client, refusal
from tests.support.server import Server

# Answers of 1.0.0 that were wrong: it invited a stranger to a seat that was kept for a rematch, and
# let a player wait for a deleted account.
SEAT_IS_KEPT = " > tables > waiting, rematch > preview > open was True, and is False"
NO_REMATCH = " > deleted opponent > rematch was .*, and is 'not-now'"


@contextmanager
def served(request, folder, release, kind, way):
    """The release's site under today's server, and by how much its dates were moved."""
    database = str(folder / "site.db")
    if kind == "postgres":
        database = request.getfixturevalue("postgres").new_database()
    listed = read_json(release / "site.json")
    shift = round(time.time() - listed["at"])
    if way == "restored":
        databases.restore(release, database, folder, shift)
    else:
        databases.recreate(release, database, shift)
    with Server(folder, "--no-rate-limits", "--metrics", database=database) as server:
        yield PinnedSite(server, listed), shift
    assert "Traceback" not in server.log, server.log


@each_release
@pytest.mark.parametrize("way", ["restored", "upgraded"])
@pytest.mark.parametrize("kind", ["sqlite", "postgres"])
def test_every_key_and_value_is_still_given(request, tmp_path, release, kind, way):
    pinned = read_json(release / "answers.json.gz")["answers"]
    with served(request, tmp_path, release, kind, way) as (site, shift):
        assert differences(pinned, site.answers(), shift) == [SEAT_IS_KEPT]


# Playing is slow, so each kind of database and each way of loading gets one turn.
@pytest.fixture(
    scope="module",
    params=[
        pytest.param((release, kind, way), id=f"{release.name}-{kind}-{way}")
        for release in RELEASES
        for kind, way in [("sqlite", "upgraded"), ("postgres", "restored")]
    ],
)
def played(request, tmp_path_factory):
    """The site once every table has been tried, and every open game played to its end."""
    release = request.param[0]
    with served(request, tmp_path_factory.mktemp("release"), *request.param) as (site, _):
        yield SimpleNamespace(
            release=release,
            site=site,
            pinned=read_json(release / "answers.json.gz"),
            permissions=site.permissions(),
            endings=site.endings(),
        )


def test_each_table_allows_what_it_did(played):
    [corrected] = differences(played.pinned["permissions"], played.permissions)
    assert re.fullmatch(NO_REMATCH, corrected)


def test_open_games_end_and_are_counted_and_rated_as_they_would_have_been(played):
    assert differences(played.pinned["endings"], played.endings) == []
    for ending in played.endings.values():
        assert ending["status"] == "finished"
        assert set(ending["counted"]) == {0 if ending["setup"]["practice"] else 1}
        assert (ending["ratings"] is not None) == ending["setup"]["ranked"]


def test_hank_keeps_to_the_tutorials_script(played):
    tutorial = played.site.tables["tutorial"]
    history = played.site.clients[tutorial["players"][0]].table(tutorial["id"])["view"]["history"]
    assert [move for seat, move in history if seat == 1][:2] == ["draw", "discard Kc"]


def test_an_old_password_and_recovery_code_still_work(played):
    site, flo = played.site, played.site.players["Flo"]
    player = played.pinned["answers"]["players"]["Flo"]["/me"]["player"]
    wrong = site.visitor.ask("POST", "/login", {"name": "Flo", "password": "not her password"})
    assert refusal(wrong) == (401, "wrong-password")
    for path, body in {
        "/login": {"password": flo["password"]},
        "/recover": {"recovery_code": flo["recovery_code"], "new_password": "another secret"},
    }.items():
        token = site.visitor.ok("POST", path, {"name": "Flo", **body})["token"]
        assert (
            differences(player, Client(site.server, token=token).ok("GET", "/me")["player"]) == []
        )


def test_every_page_is_still_served(played):
    pinned = read_json(played.release / "interface.json")["pages"]
    assert interface.pages(played.site.server, pinned) == pinned
