"""A release's database under today's server: restored or upgraded, on SQLite or PostgreSQL."""

import re
import time
from contextlib import contextmanager
from itertools import cycle, product
from types import SimpleNamespace

import pytest

from tests.release import databases, interface
from tests.release.pinned_site import PinnedSite
from tests.release.releases import RELEASES, differences, read_json
from tests.support.client import Client, refusal
from tests.support.server import NO_GRADING, Server

# What a release answered wrongly, as patterns of the differences, in their order.
CORRECTED = {
    # It invited a stranger to a seat that was kept for a rematch.
    ("1.0.0", "answers"): [" > tables > waiting, rematch > preview > open was True, and is False"],
    # It let a player wait for a deleted account.
    ("1.0.0", "permissions"): [" > deleted opponent > rematch was .*, and is 'not-now'"],
}


def check(release, part, given, shift=0):
    """That part of answers.json.gz is as it was, but for what has been corrected."""
    found = differences(read_json(release / "answers.json.gz").get(part, {}), given, shift)
    patterns = CORRECTED.get((release.name, part), [])
    assert len(found) == len(patterns), found
    assert all(map(re.fullmatch, patterns, found)), found


@contextmanager
def served(request, folder, release, kind, way, prelude=""):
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
    flags = "--no-rate-limits", "--metrics"
    with Server(folder, *flags, database=database, prelude=prelude) as server:
        yield PinnedSite(server, listed), shift
    assert "Traceback" not in server.log, server.log


def _case(release, kind, way):
    return pytest.param((release, kind, way), id=f"{release.name}-{kind}-{way}")


EVERY_WAY = list(product(RELEASES, ["sqlite", "postgres"], ["restored", "upgraded"]))
# Playing is slow, so each release is played once, and they take these two ways in turn.
PLAYED = [
    (release, *way)
    for release, way in zip(RELEASES, cycle([("postgres", "restored"), ("sqlite", "upgraded")]))
]


@pytest.mark.parametrize("case", [_case(*each) for each in EVERY_WAY if each not in PLAYED])
def test_every_key_and_value_is_still_given(request, tmp_path, case):
    with served(request, tmp_path, *case, NO_GRADING) as (site, shift):
        check(case[0], "answers", site.answers(), shift)


@pytest.fixture(scope="module", params=[_case(*each) for each in PLAYED])
def played(request, tmp_path_factory):
    """The site once every table has been tried, and all that was open played to its end."""
    release = request.param[0]
    with served(request, tmp_path_factory.mktemp("release"), *request.param) as (site, shift):
        yield SimpleNamespace(
            release=release,
            site=site,
            shift=shift,
            answers=site.answers(),
            permissions=site.permissions(),
            endings=site.endings(),
            winners=site.winners(),
        )


def test_every_key_and_value_was_still_given_before_the_play(played):
    check(played.release, "answers", played.answers, played.shift)


def test_each_table_allows_what_it_did(played):
    check(played.release, "permissions", played.permissions)


def test_open_games_end_and_are_counted_and_rated_as_they_would_have_been(played):
    check(played.release, "endings", played.endings)
    for ending in played.endings.values():
        assert ending["status"] == "finished"
        assert set(ending["counted"]) == {0 if ending["setup"]["practice"] else 1}
        assert (ending["ratings"] is not None) == ending["setup"]["ranked"]


def test_open_tournaments_are_won_as_they_would_have_been(played):
    check(played.release, "winners", played.winners)


def test_hank_keeps_to_the_tutorials_script(played):
    tutorial = played.site.tables["tutorial"]
    history = played.site.clients[tutorial["players"][0]].table(tutorial["id"])["view"]["history"]
    assert [move for seat, move in history if seat == 1][:2] == ["draw", "discard Kc"]


def test_an_old_password_and_recovery_code_still_work(played):
    site, flo = played.site, played.site.players["Flo"]
    player = played.answers["players"]["Flo"]["/me"]["player"]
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
