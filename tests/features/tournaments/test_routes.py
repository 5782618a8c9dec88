"""The routes of tournaments: their answers' types, their guards, and the CSV."""

import csv
import io
import secrets

import pytest

from ginrummy.features.tournaments import routes
from ginrummy.features.tournaments.entering import MOST_PLAYERS
from ginrummy.service import limits
from tests.support.client import Client, refusal
from tests.support.typed import CheckedClient, routes_of

FRIDAY = {"name": "Friday", "format": "round-robin"}


def sign_up(client):
    body = {"name": f"Olive {secrets.token_hex(3)}", "password": "long enough"}
    client.token = client.ok("POST", "/accounts", body)["token"]
    return client


@pytest.fixture(scope="module")
def olive(server):
    return sign_up(Client(server))


def test_every_answer_is_of_its_type(server):
    checked = set()
    organiser, *guests = (CheckedClient(server, checked) for _ in range(5))
    body = {"name": " Friday ", "format": " Swiss", "rounds": 3}
    event = sign_up(organiser).ok("POST", "/events", body)
    assert (event["name"], event["move_seconds"], event["status"]) == ("Friday", 60, "open")
    path = f"/events/{event['id']}"
    for guest in guests:
        guest.ok("POST", f"{path}/join", {})
    guests[0].ok("POST", f"{path}/withdraw", {})
    [[game, bye]] = organiser.ok("POST", f"{path}/start", {})["rounds"]
    assert (bye["table"], bye["players"]) == (None, [bye["winner"]])
    assert organiser.ok("POST", f"{path}/hold?brief=true", {}) == {"id": event["id"]}
    page = guests[0].ok("GET", f"{path}/page")
    assert page["head"]["held"]
    opened = [guests[0].ok("GET", f"{path}/rounds/{number}")["pairings"] for number in (0, 1, 2)]
    assert opened == [[], page["pairings"], []]
    news = guests[0].ok("GET", f"{path}/news")
    assert [each["table"] for each in news["games"]] == [game["table"]]
    organiser.ok("POST", f"{path}/results", {"round": 1, "board": 1, "winner": None})
    organiser.ok("POST", f"{path}/resume", {})
    organiser.ok("POST", f"{path}/remove", {"player": bye["winner"]})
    organiser.ok("POST", f"{path}/cancel", {})
    assert guests[0].ok("GET", path)["status"] == "cancelled"
    assert guests[0].ok("GET", f"{path}/invitation")["url"].endswith(f"/e/{event['id']}")
    listed = [client.ok("GET", "/me/events")["events"] for client in (organiser, *guests[:2])]
    assert [[each["organising"] for each in events] for events in listed] == [[True], [], [False]]

    body |= {"cards": "real", "listed": True}
    path = f"/events/{organiser.ok('POST', '/events', body)['id']}"
    organiser.ok("PATCH", path, {"starts_at": "2027-01-08T19:00Z"})
    ann, _ = organiser.ok("POST", f"{path}/entrants", {"names": "Ann\nBob"})["standings"]
    organiser.ok("PATCH", f"{path}/entrants/{ann['player']['id']}", {"name": "Anne"})
    organiser.ok("POST", f"{path}/start", {})
    organiser.ok("POST", f"{path}/rounds/1/redraw", {})
    organiser.ok(
        "POST", f"{path}/rounds/1/results", {"results": [{"board": 1, "points": [100, 7]}]}
    )
    assert guests[0].ok("GET", "/events")["events"]
    assert checked >= routes_of(routes)


def test_news_repeats_the_event_only_after_a_change_such_as_a_new_name(server, olive):
    path, ann = f"/events/{olive.ok('POST', '/events', FRIDAY)['id']}", Client(server)
    news = f"{path}/news?version={ann.ok('POST', f'{path}/join', {})['version']}"
    assert ann.ok("GET", news) == {"event": None, "games": []}
    ann.ok("PATCH", "/me", {"name": "Annie"})
    assert ann.ok("GET", news)["event"]["standings"][0]["player"]["name"] == "Annie"


def test_only_an_account_creates_one_and_only_its_organiser_runs_it(server, olive):
    path, ann = f"/events/{olive.ok('POST', '/events', FRIDAY)['id']}", Client(server)
    assert refusal(ann.ask("POST", "/events", FRIDAY)) == (403, "needs-account")
    body = {"player": "x", "round": 1, "board": 1, "winner": None}
    for action in ("start", "hold", "resume", "remove", "results", "cancel"):
        assert refusal(ann.ask("POST", f"{path}/{action}", body)) == (403, "not-allowed")
    for missing in ("none", "%00"):
        assert refusal(ann.ask("GET", f"/events/{missing}")) == (404, "not-found")


@pytest.mark.parametrize(
    "fault",
    [{"name": " "}, {"name": "x" * 61}, {"format": "league"}, {"rounds": 0}, {"rules": "poker"}],
)
def test_bad_terms_are_refused(olive, fault):
    assert refusal(olive.ask("POST", "/events", FRIDAY | fault)) == (422, "malformed")


def test_a_name_stays_text_in_the_csv(server, olive):
    path = f"/events/{olive.ok('POST', '/events', FRIDAY)['id']}"
    names = {
        "=1+1": "'=1+1",
        "@SUM(A1)": "'@SUM(A1)",
        "-2": "'-2",
        "007": "'007",
        "a;=1+1": "a;'=1+1",
        'Zoë, "Z"': 'Zoë, "Z"',
    }
    for name in names:
        Client(server, name).ok("POST", f"{path}/join", {})
    answer = olive.ask("GET", f"{path}/standings.csv")
    assert answer.headers["content-type"] == "text/csv; charset=utf-8"
    rows = csv.DictReader(io.StringIO(answer.content.decode("utf-8-sig")))
    assert [row["name"] for row in rows] == list(names.values())


def test_the_csv_tells_namesakes_apart_as_the_page_does_and_can_have_semicolons(server, olive):
    path = f"/events/{olive.ok('POST', '/events', FRIDAY)['id']}"
    for name in ("Ann", "Ann", "Ann (2)", "a,=1;b"):
        event = Client(server, name).ok("POST", f"{path}/join", {})
    assert {row["name_number"] for row in event["standings"]} == {None, 3}
    olive.ok("POST", f"{path}/start", {})
    olive.ok("POST", f"{path}/remove", {"player": event["standings"][-1]["player"]["id"]})
    answer = olive.ask("GET", f"{path}/standings.csv?separator=semicolon")
    *placed, last = csv.DictReader(io.StringIO(answer.content.decode("utf-8-sig")), delimiter=";")
    assert sorted(row["name"] for row in placed) == ["Ann", "Ann (2)", "Ann (3)"]
    assert (last["place"], last["name"], last["note"]) == ("", "a,'=1;b", "removed")
    assert refusal(olive.ask("GET", f"{path}/standings.csv?separator=x")) == (422, "malformed")


def test_the_limits_let_a_full_field_join_and_follow_from_one_address():
    polls_a_minute = 30
    assert limits.GUESTS_BY_ADDRESS.burst > MOST_PLAYERS
    assert limits.REQUESTS_BY_ADDRESS.per_minute > 2 * MOST_PLAYERS * polls_a_minute
