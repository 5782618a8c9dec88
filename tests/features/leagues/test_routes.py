"""Leagues over HTTP: their answers, their guards, copies, merges and the CSV."""

import csv
import io
import secrets
from concurrent.futures import ThreadPoolExecutor

import pytest

from ginrummy.features.leagues import routes
from tests.features.leagues.season import REAL, Season
from tests.support.client import HTTP, Client, refusal
from tests.support.typed import CheckedClient, routes_of

PASSWORD = "long enough"


def sign_up(client):
    client.name = f"Olive {secrets.token_hex(3)}"
    client.token = client.ok("POST", "/accounts", {"name": client.name, "password": PASSWORD})[
        "token"
    ]
    return client


@pytest.fixture(scope="module")
def olive(server):
    return sign_up(Client(server))


@pytest.fixture
def season(olive):
    return Season(olive)


def test_every_answer_is_of_its_type(server):
    checked = set()
    season, ann = Season(sign_up(CheckedClient(server, checked))), Client(server, "Annie")
    first = season.night("Ann", "Ben")
    season.night(ann, "Ben")
    assert season.ok("GET", first)["league"] == {"id": season.id, "name": "Winter"}
    season.ok("PATCH", season.path, {"name": "Spring"})
    assert season.ok("GET", first)["league"]["name"] == "Spring"
    season.ok("POST", f"{season.path}/copies", {"event": first.split("/")[-1]})
    for route in ("merges", "merges/undo"):
        season.ok("POST", f"{season.path}/{route}", season.pair("Ann", "Annie"))
    season.ok("GET", season.path)
    for client, organising in ((season, True), (ann, False)):
        own = {"id": season.id, "name": "Spring", "organising": organising}
        assert client.ok("GET", "/me/leagues") == {"leagues": [own]}
    assert checked >= routes_of(routes)


def test_only_finished_events_count_and_a_correction_shows_at_once(season):
    first = season.night("Ann Lee", "Ben")
    season.night("ann  LEE", "Cy", (120, 40))
    season.ok("POST", f"{season.open('Ben', 'Cy')}/start", {})
    assert season.table() == [(1, "Ann Lee", 2, 2, 220), (2, "Ben", 1, 0, 40), (2, "Cy", 1, 0, 40)]
    ben = season.ok("GET", first)["standings"][1]["player"]["id"]
    season.set_result(first, ben, (101, 7))
    assert season.table() == [(1, "Ann Lee", 2, 1, 127), (2, "Ben", 1, 1, 101), (3, "Cy", 1, 0, 40)]


def test_the_sites_cards_count_too_but_not_a_player_with_no_place(server, season):
    path = season.open(
        Client(server, "Ann"), Client(server, "Ben"), cards="site", format="knockout"
    )
    rows = season.ok("POST", f"{path}/start", {})["standings"]
    ben = next(row["player"]["id"] for row in rows if row["player"]["name"] == "Ben")
    assert season.ok("POST", f"{path}/remove", {"player": ben})["status"] == "finished"
    assert season.table() == [(1, "Ann", 1, 1, 0)]


def test_only_its_organiser_changes_a_league_and_a_refused_event_is_not_made(server, season):
    event, other = season.night("Ann", "Ben").split("/")[-1], sign_up(Client(server))
    pair = season.pair("Ann", "Ben")
    for method, path, body in [
        ("POST", "/events", REAL | {"league": season.id}),
        ("PATCH", season.path, {"name": "Mine"}),
        ("POST", f"{season.path}/copies", {"event": event}),
        ("POST", f"{season.path}/merges", pair),
        ("POST", f"{season.path}/merges/undo", pair),
    ]:
        assert refusal(other.ask(method, path, body)) == (403, "not-allowed"), path
    for missing in ("nowhere", "", "\0"):
        assert refusal(other.ask("POST", "/events", REAL | {"league": missing})) == (
            404,
            "not-found",
        )
    assert refusal(other.ask("POST", f"{Season(other).path}/copies", {"event": event}))[0] == 404
    assert other.ok("GET", "/me/events") == {"events": []}
    assert other.ok("POST", "/events", REAL)["league"] is None
    assert refusal(Client(server).ask("POST", "/leagues", {"name": "Mine"})) == (
        403,
        "needs-account",
    )
    for name in (" ", "x" * 61, "a\u202eb"):
        assert refusal(other.ask("POST", "/leagues", {"name": name})) == (422, "malformed")


def test_a_copy_has_the_terms_and_the_typed_names_and_asking_twice_makes_one(server, season):
    terms = {
        "format": "swiss",
        "rounds": 4,
        "rules": {"target": 150},
        "about": "Hall",
        "listed": True,
    }
    path = season.open("Di\nAnn\nBen\nCy", Client(server, "Eve"), **terms)
    original = season.ok("POST", f"{path}/start", {})
    ids = {row["player"]["name"]: row["player"]["id"] for row in original["standings"]}
    season.ok("POST", f"{path}/remove", {"player": ids["Ben"]})
    season.ok("POST", f"{path}/withdraw", {"player": ids["Cy"]})

    def copy(_=None):
        body = {"event": original["id"], "starts_at": 1_800_000_000}
        return season.ok("POST", f"{season.path}/copies", body)["id"]

    with ThreadPoolExecutor() as pool:
        [made] = set(pool.map(copy, range(2)))
    shown = season.ok("GET", f"/events/{made}")
    for key in ("name", "format", "cards", "planned_rounds", "rules", "about", "listed", "league"):
        assert shown[key] == original[key], key
    assert (shown["status"], shown["starts_at"]) == ("open", 1_800_000_000)
    assert [row["player"]["name"] for row in shown["standings"]] == ["Ann", "Cy", "Di"]
    season.ok("POST", f"/events/{made}/cancel", {})
    assert copy() != made


def test_names_are_merged_and_parted_unless_they_played_on_one_night(season):
    season.night("Ann", "Ben", name="First")
    season.night("Annie", "Cy", (110, 0))
    apart = season.table()
    for _twice in range(2):
        assert len(season.merge("Annie", "Ann").json()["merges"]) == 1
    assert season.table()[0] == (1, "Ann", 2, 2, 210)
    by_way_of_ann = season.merge("Annie", "Ben")
    assert refusal(by_way_of_ann) == (409, "not-now")
    assert "“First”" in by_way_of_ann.json()["error"]["message"]
    assert refusal(season.merge("Ben", "Ben")) == (422, "malformed")
    strangers = {"players": ["no", "body"]}
    assert refusal(season.ask("POST", f"{season.path}/merges", strangers)) == (404, "not-found")
    season.ok("POST", f"{season.path}/merges/undo", season.pair("Ann", "Annie"))
    assert season.table() == apart


def test_a_merge_follows_a_guest_who_signs_in_and_outlives_the_accounts(server):
    organiser, account, guest = (
        sign_up(Client(server)),
        sign_up(Client(server)),
        Client(server, "Jo"),
    )
    season, empty = Season(organiser), Season(organiser)
    season.night("Joanna", "Ben")
    season.night(guest, "Ben")
    season.merge("Jo", "Joanna")
    guest.ok("POST", "/login", {"name": account.name, "password": PASSWORD, "bring_games": True})
    assert season.table()[0] == (1, account.name, 2, 2, 200)
    for client in (account, organiser):
        client.ok("POST", "/me/delete", {"password": PASSWORD})
    season.ok = (reader := Client(server)).ok
    assert season.table()[0] == (1, "Joanna", 2, 2, 200)
    assert refusal(reader.ask("GET", empty.path)) == (404, "not-found")


def test_the_csv_has_each_night_and_its_names_stay_text(server, season):
    season.night("=SUM(A1)", "Ben")
    season.night(Client(server, "Ben"), "=SUM(A1)", (105, 3))
    address = f"{server.url}/api{season.path}/standings.csv"
    heading, *rows = csv.reader(io.StringIO(HTTP.get(address).content.decode("utf-8-sig")))
    assert ",".join(heading) == (
        "place,name,games,wins,points,games_1,wins_1,points_1,games_2,wins_2,points_2"
    )
    assert {rows[0].pop(1), rows[2].pop(1)} == {"Ben", "Ben (2)"}
    assert [*map(",".join, rows)] == [
        "1,1,1,105,,,,1,1,105",
        "2,'=SUM(A1),2,1,103,1,1,100,1,0,3",
        "3,1,0,40,1,0,40,,,",
    ]
    german = HTTP.get(f"{address}?separator=semicolon", headers={"Accept-Language": "de"})
    assert german.content.decode("utf-8-sig").lower().startswith("platz;name;")
